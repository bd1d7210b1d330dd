/** Carries out what the workbench asks for. Each command may answer with a message. */
import type { Catalogue } from "../../model/catalogue.js";
import { problemOf } from "../../model/problem.js";
import type { Command } from "../../model/workbench/commands.js";
import type { Msg } from "../../model/workbench/messages.js";
import { recordingOf } from "../../model/workbench/run-file.js";
import { download, downloadRun, saveAs } from "./downloads.js";
import { GHOST_CHOOSER } from "./inputs.js";
import { storeItem } from "./local-store.js";
import { errorNotice, storageNotice } from "./notices.js";
import { keepBestRun } from "./run-store.js";
import { withSimulation } from "./simulations.js";

/** What the commands need of the place where the workbench is mounted. */
export interface Host {
  readonly root: Element;
  readonly catalogue: Catalogue;
  readonly onEnded: (world: unknown) => void;
}

const carryOut = async (host: Host, command: Command): Promise<Msg | void> => {
  switch (command.type) {
    case "loadSimulation":
      return withSimulation(host.catalogue, command.id, (simulation) => ({
        type: "simulationLoaded",
        simulation,
      }));
    case "chooseFile":
      return host.root
        .querySelector<HTMLElement>(command.asGhost ? GHOST_CHOOSER : "input[type=file]")
        ?.click();
    case "focusScene":
      return host.root.querySelector<HTMLElement>(".stage")?.focus();
    case "download":
      return (command.pick ? saveAs : download)(command.name, new Blob([command.text]));
    case "downloadRun":
      return downloadRun(command.run, command.gzip);
    case "store":
      return storeItem(command);
    case "keepBestRun":
      // If the storage refuses this, it refuses the run itself too, and that is reported.
      return keepBestRun(command.key, recordingOf(command.run).join("")).then(
        () => {},
        () => {},
      );
    case "ended":
      return host.onEnded(command.world);
    default:
      return (await import("./on-demand-commands.js")).carryOutOnDemand(host, command);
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
