/** All that the workbench can ask the outside to do. */
import type { ViewContext } from "../presentation.js";
import type { Simulation } from "../simulation.js";
import type { Run } from "./run.js";
import type { SavedRunAction, StoredItem } from "./storage.js";

export type Command =
  | { readonly type: "loadSimulation"; readonly id: string }
  | { readonly type: "chooseFile" }
  | {
      readonly type: "download";
      readonly name: string;
      readonly text: string;
      /** Lets the user pick the place, where the browser can. */
      readonly pick?: boolean;
    }
  | { readonly type: "downloadRun"; readonly run: Run; readonly gzip: boolean }
  | {
      readonly type: "downloadPicture";
      readonly name: string;
      readonly format: "svg" | "png";
      readonly simulation: Simulation;
      readonly world: unknown;
      readonly context: ViewContext<unknown, unknown>;
    }
  | { readonly type: "makeLink"; readonly run: Run }
  | { readonly type: "readLink"; readonly fragment: string }
  | { readonly type: "copy"; readonly text: string }
  | ({ readonly type: "store" } & StoredItem)
  | { readonly type: "listRuns" }
  | { readonly type: "savedRun"; readonly action: SavedRunAction; readonly key: string }
  | { readonly type: "focusScene" }
  | { readonly type: "ended"; readonly world: unknown };

/** What the update of a part gives: the part as it now is, and its commands. */
export type Updated<Part> = readonly [Part, ...(readonly Command[])];
