/** All that the workbench can ask the outside to do. */
import type { Ghost } from "./ghost.js";
import type { PictureFormat } from "./messages.js";
import type { Model } from "./model.js";
import type { Run } from "./run.js";
import type { Best, SavedRunAction, StoredItem } from "./storage.js";

export interface ReadBestRun extends Pick<Ghost, "label" | "source"> {
  readonly type: "readBestRun";
  readonly key: string;
  readonly best: Best;
}

/** The code that carries these out is fetched when the first is given. */
export type OnDemandCommand =
  | {
      readonly type: "downloadPicture";
      readonly name: string;
      readonly format: PictureFormat;
      readonly model: Model;
    }
  | { readonly type: "makeLink"; readonly run: Run }
  | { readonly type: "readLink"; readonly fragment: string }
  | { readonly type: "copy"; readonly text: string }
  | ReadBestRun
  | {
      readonly type: "downloadZip";
      readonly name: string;
      readonly files: Readonly<Record<string, string>>;
    }
  | { readonly type: "listRuns" }
  | { readonly type: "savedRun"; readonly action: SavedRunAction; readonly key: string };

export type Command =
  | OnDemandCommand
  | { readonly type: "loadSimulation"; readonly id: string }
  | { readonly type: "chooseFile"; readonly asGhost?: true }
  | {
      readonly type: "download";
      readonly name: string;
      readonly text: string;
      /** Lets the user pick the place, where the browser can. */
      readonly pick?: boolean;
    }
  | { readonly type: "downloadRun"; readonly run: Run; readonly gzip: boolean }
  | ({ readonly type: "store" } & StoredItem)
  | { readonly type: "keepBestRun"; readonly key: string; readonly run: Run }
  | { readonly type: "focusScene" }
  | { readonly type: "ended"; readonly world: unknown };

/** What the update of a part gives: the part as it now is, and its commands. */
export type Updated<Part> = readonly [Part, ...(readonly Command[])];
