/** The commands that a visit which only plays never gives. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { OnDemandCommand } from "../../model/workbench/commands.js";
import type { Msg } from "../../model/workbench/messages.js";
import { copyLink } from "./clipboard.js";
import type { Host } from "./commands.js";
import { errorNotice } from "./notices.js";
import { withSimulation } from "./simulations.js";

// These are large, so each is fetched on first use.
const ghosts = () => import("./ghosts.js");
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

export const carryOutOnDemand = async (
  host: Host,
  command: OnDemandCommand,
): Promise<Msg | void> => {
  switch (command.type) {
    case "downloadPicture":
      return (await pictures()).downloadPicture(command);
    case "makeLink":
      return { type: "linkMade", fragment: (await links()).fragmentOf(command.run) };
    case "readLink":
      return readLink(host.catalogue, command.fragment);
    case "copy":
      return copyLink(host.root, command.text);
    case "readBestRun":
      return (await ghosts()).readBestGhost(host.catalogue, command);
    case "downloadZip":
      return (await import("./zip.js")).downloadZip(command.name, command.files);
    case "listRuns":
      return (await savedRuns()).listSavedRuns();
    case "savedRun":
      return (await savedRuns()).actOnSavedRun(host.catalogue, command.action, command.key);
    default:
      // A command may give no answer, so without this a missing case would compile.
      return command satisfies never;
  }
};
