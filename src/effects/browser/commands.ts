/** Carries out what the workbench asks for. Each command may answer with a message. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { problemOf } from "../../model/problem.js";
import { foldedOn, lastKeyframe } from "../../model/recording/history.js";
import type { Command } from "../../model/workbench/commands.js";
import type { Msg, RecordingRead } from "../../model/workbench/messages.js";
import { runOf, type Run } from "../../model/workbench/run.js";
import type { SavedRunAction } from "../../model/workbench/storage.js";
import { picture } from "../../view/picture.js";
import { download, downloadRun, pngOf, saveAs } from "./downloads.js";
import { storeItem } from "./local-store.js";
import { errorNotice, orErrorNotice, storageNotice } from "./notices.js";
import { readRecordingBlob } from "./opening.js";
import { deleteRun, listRuns, readRun } from "./run-store.js";
import { withSimulation } from "./simulations.js";

/** What the commands need of the place where the workbench is mounted. */
export interface Host {
  readonly root: Element;
  readonly catalogue: Catalogue;
  readonly onEnded: (world: unknown) => void;
}

/** Packing a link takes a compressor, which most visits never need. */
const links = () => import("../../model/workbench/link.js");

const readLink = async (catalogue: Catalogue, fragment: string): Promise<Msg> => {
  const read = (await links()).parseFragment(fragment);
  if (E.isLeft(read)) return errorNotice(read.left.message);
  const link = read.right;
  return withSimulation(catalogue, link.simulation, (simulation) => ({
    type: "linkRead",
    simulation,
    link,
  }));
};

const savedRuns = async (): Promise<Msg> => {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const runs = (await listRuns()).map((run) => ({ ...run, when: dates.format(run.savedAt) }));
  return { type: "savedRuns", runs };
};

/** A stored run that was left unfinished has no end line yet. Its file gets one. */
const foldToHead = ({ simulation, header, loaded }: RecordingRead): Run => {
  const { history } = foldedOn(simulation, loaded.history, lastKeyframe(loaded.history), Infinity);
  return runOf({ id: 0, simulation, header, history, origin: "opened" });
};

const onSavedRun = async (host: Host, action: SavedRunAction, key: string): Promise<Msg | void> => {
  if (action === "delete") return deleteRun(key).then(savedRuns);
  const blob = await readRun(key);
  const read = await readRecordingBlob(host.catalogue, blob, "The saved run");
  if (action === "open")
    return orErrorNotice(E.map((run: RecordingRead) => ({ ...run, isCut: false }))(read));
  // What cannot be read here, or was made by other rules, is handed over exactly as it was stored.
  return E.isRight(read) && read.right.header.rules === read.right.simulation.rules
    ? downloadRun(foldToHead(read.right), false)
    : download(`run-${key}.jsonl`, blob);
};

const carryOut = async (host: Host, command: Command): Promise<Msg | void> => {
  switch (command.type) {
    case "loadSimulation":
      return withSimulation(host.catalogue, command.id, (simulation) => ({
        type: "simulationLoaded",
        simulation,
      }));
    case "chooseFile":
      return host.root.querySelector<HTMLElement>("input[type=file]")?.click();
    case "focusScene":
      return host.root.querySelector<HTMLElement>(".stage")?.focus();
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
    case "readLink":
      return readLink(host.catalogue, command.fragment);
    case "copy":
      await navigator.clipboard.writeText(command.text);
      return { type: "notice", notice: { text: "Link copied.", tone: "info" } };
    case "store":
      return storeItem(command);
    case "listRuns":
      return savedRuns();
    case "savedRun":
      return onSavedRun(host, command.action, command.key);
    case "ended":
      return host.onEnded(command.world);
  }
};

const failureNotice = (command: Command, thrown: unknown): Msg => {
  if (command.type === "store") return storageNotice("This will be lost when you leave", thrown);
  if (command.type === "listRuns") return storageNotice("Saved runs cannot be listed", thrown);
  return errorNotice(`That did not work: ${problemOf(thrown).message}`);
};

export const perform = async (host: Host, command: Command): Promise<Msg[]> => {
  const answer = await carryOut(host, command).catch((thrown) => failureNotice(command, thrown));
  return answer ? [answer] : [];
};
