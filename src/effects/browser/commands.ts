/** Carries out what the workbench asks for. Each command may answer with a message. */
import * as E from "fp-ts/lib/Either.js";
import { problemOf } from "../../model/problem.js";
import { foldedOn, lastKeyframe } from "../../model/recording/history.js";
import type { Simulation } from "../../model/simulation.js";
import type {
  Command,
  Msg,
  RecordingRead,
  SavedRunAction,
} from "../../model/workbench/messages.js";
import { runOf, type Run } from "../../model/workbench/run.js";
import { picture } from "../../view/picture.js";
import { download, downloadRun, pngOf, saveAs } from "./downloads.js";
import { errorNotice, orErrorNotice, storageNotice } from "./notices.js";
import { readRecordingBlob } from "./opening.js";
import { deleteRun, listRuns, readRun } from "./run-store.js";
import { shelve } from "./shelves.js";

export interface Place {
  readonly root: Element;
  readonly simulations: readonly Simulation[];
  readonly ended: (world: unknown) => void;
}

/** Packing a link takes a compressor, which most visits never need. */
const links = () => import("../../model/workbench/link.js");

const savedRuns = async (): Promise<Msg> => {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const runs = (await listRuns()).map((run) => ({ ...run, when: dates.format(run.savedAt) }));
  return { type: "savedRuns", runs };
};

/** A stored run that was left unfinished has no end line yet. Its file gets one. */
const completed = ({ simulation, header, loaded }: RecordingRead): Run => {
  const { history } = foldedOn(simulation, loaded.history, lastKeyframe(loaded.history), Infinity);
  return runOf({ id: 0, simulation, header, history, origin: "opened" });
};

const onSavedRun = async (
  place: Place,
  action: SavedRunAction,
  key: string,
): Promise<Msg | void> => {
  if (action === "delete") return deleteRun(key).then(savedRuns);
  const blob = await readRun(key);
  const read = await readRecordingBlob(place.simulations, blob, "The saved run");
  if (action === "open")
    return orErrorNotice(E.map((run: RecordingRead) => ({ ...run, isCut: false }))(read));
  // What cannot be read here, or was made by other rules, is handed over exactly as it was stored.
  return E.isRight(read) && read.right.header.rules === read.right.simulation.rules
    ? downloadRun(completed(read.right), false)
    : download(`run-${key}.jsonl`, blob);
};

const carryOut = async (place: Place, command: Command): Promise<Msg | void> => {
  switch (command.type) {
    case "chooseFile":
      return place.root.querySelector<HTMLElement>("input[type=file]")?.click();
    case "focusScene":
      return place.root.querySelector<HTMLElement>(".stage")?.focus();
    case "download":
      return (command.pick ? saveAs : download)(command.name, new Blob([command.text]));
    case "downloadRun":
      return downloadRun(command.run, command.gzip);
    case "downloadPicture": {
      const theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      const text = picture(command.simulation, command.world, command.context, theme);
      const blob = new Blob([text], { type: "image/svg+xml" });
      return download(command.name, command.format === "png" ? await pngOf(blob) : blob);
    }
    case "makeLink":
      return { type: "linkMade", fragment: (await links()).fragmentOf(command.run) };
    case "readLink": {
      const read = (await links()).parseFragment(command.fragment);
      return E.isRight(read)
        ? { type: "linkRead", link: read.right }
        : errorNotice(read.left.message);
    }
    case "copy":
      await navigator.clipboard.writeText(command.text);
      return { type: "notice", notice: { text: "Link copied.", tone: "info" } };
    case "shelve":
      return shelve(command.shelf, command.key, command.value);
    case "listRuns":
      return savedRuns();
    case "savedRun":
      return onSavedRun(place, command.action, command.key);
    case "ended":
      return place.ended(command.world);
  }
};

const failure = (command: Command, thrown: unknown): Msg => {
  if (command.type === "shelve") return storageNotice("This will be lost when you leave", thrown);
  if (command.type === "listRuns") return storageNotice("Saved runs cannot be listed", thrown);
  return errorNotice(`That did not work: ${problemOf(thrown).message}`);
};

export const perform = async (place: Place, command: Command): Promise<Msg[]> => {
  const answer = await carryOut(place, command).catch((thrown) => failure(command, thrown));
  return answer ? [answer] : [];
};
