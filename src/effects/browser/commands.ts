/** Carries out what the workbench asks for. Each command may answer with a message. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { problemOf } from "../../model/problem.js";
import type { Command } from "../../model/workbench/commands.js";
import type { Msg } from "../../model/workbench/messages.js";
import { copyLink } from "./clipboard.js";
import { download, downloadRun, saveAs } from "./downloads.js";
import { storeItem } from "./local-store.js";
import { errorNotice, storageNotice } from "./notices.js";
import { withSimulation } from "./simulations.js";

/** What the commands need of the place where the workbench is mounted. */
export interface Host {
  readonly root: Element;
  readonly catalogue: Catalogue;
  readonly onEnded: (world: unknown) => void;
}

// Most visits need none of these, so each is fetched on first use.
const links = () => import("../../model/workbench/link.js");
const pictures = () => import("./pictures.js");
const savedRuns = () => import("./saved-runs.js");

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
    case "downloadPicture":
      return (await pictures()).downloadPicture(command);
    case "makeLink":
      return { type: "linkMade", fragment: (await links()).fragmentOf(command.run) };
    case "readLink":
      return readLink(host.catalogue, command.fragment);
    case "copy":
      return copyLink(host.root, command.text);
    case "store":
      return storeItem(command);
    case "listRuns":
      return (await savedRuns()).listSavedRuns();
    case "savedRun":
      return (await savedRuns()).actOnSavedRun(host.catalogue, command.action, command.key);
    case "ended":
      return host.onEnded(command.world);
    default:
      // A command may give no answer, so without this a missing case would compile.
      return command satisfies never;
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
