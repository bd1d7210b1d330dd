/** All that the workbench can be told, and all that it can ask the outside to do. */
import type { Notes } from "../answer.js";
import type { Launch } from "../launch.js";
import type { Point } from "../maths.js";
import type { Message } from "../message.js";
import type { Intent, ViewContext } from "../presentation.js";
import type { Loaded } from "../recording/history.js";
import type { Subject } from "../recording/parse.js";
import type { Simulation } from "../simulation.js";
import type { Size } from "./camera.js";
import type { Link } from "./link.js";
import type { Run } from "./run.js";
import type { SavedRun, Shelves } from "./stored.js";

/** How an address's fragment starts if it holds a link. */
export const LINK_PREFIX = "#run=";

export type Panel = "status" | "settings" | "inspect" | "code" | "runs";

export type Button =
  | Extract<Intent, { type: "press" }>["button"]
  | "back"
  | "toStart"
  | "toEnd"
  | "previousMark"
  | "nextMark"
  | "slower"
  | "faster"
  | "rewind"
  | "takeOver"
  | "rerun"
  | "recompute"
  | "quit"
  | "watchBuiltIn"
  | "playYourself"
  | "zoomIn"
  | "zoomOut"
  | "zoomFit"
  | "open"
  | "share"
  | "help"
  | "closeDialog"
  | "closeNotice"
  | "closeEnding"
  | "copyLink"
  | "watchLink"
  | "tryLink"
  | "applySettings"
  | "runCode"
  | "resetCode"
  | "earlierCode";

export type Export = "recording" | "gzip" | "scenario" | "svg" | "png" | "code";

/** A pointer on the stage, in pixels from its corner. */
export interface Touch extends Point {
  readonly type: "touch";
  readonly phase: "down" | "move" | "up";
  readonly id: number;
}

export type Msg =
  | Exclude<Intent<unknown>, { type: "press" }>
  | { readonly type: "press"; readonly button: Button }
  // From the clock and the seat loop.
  | { readonly type: "frame"; readonly elapsedMs: number }
  | { readonly type: "played"; readonly message: Message; readonly notes?: Notes }
  | { readonly type: "loopFailed"; readonly text: string }
  // From the keyboard, the pointer and the window.
  | { readonly type: "keyboard"; readonly key: string; readonly down: boolean }
  | { readonly type: "pan"; readonly x: number; readonly y: number }
  | { readonly type: "focusLost" }
  | Touch
  | { readonly type: "wheel"; readonly at: Point; readonly factor: number }
  | { readonly type: "resized"; readonly stage: Size }
  // From the page's own controls.
  | { readonly type: "simulation"; readonly id: string }
  | { readonly type: "preset"; readonly name: string }
  | { readonly type: "panel"; readonly panel: Panel }
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "speed"; readonly index: number }
  | { readonly type: "branch"; readonly id: number }
  | { readonly type: "select"; readonly id: number | null }
  | { readonly type: "unfold"; readonly path: string; readonly page: number | null }
  | { readonly type: "draft"; readonly field: string; readonly text: string }
  | { readonly type: "role"; readonly role: string }
  | { readonly type: "source"; readonly text: string }
  | { readonly type: "seat"; readonly seats: readonly number[]; readonly choice: string }
  | { readonly type: "export"; readonly what: Export }
  | { readonly type: "savedRun"; readonly action: SavedRunAction; readonly key: string }
  // From files, storage and the address bar.
  | { readonly type: "launch"; readonly launch: Launch }
  | { readonly type: "address"; readonly fragment: string }
  | { readonly type: "textFile"; readonly name: string; readonly text: string }
  | RecordingRead
  | { readonly type: "linkRead"; readonly link: Link }
  | { readonly type: "linkMade"; readonly fragment: string | null }
  | { readonly type: "runSaved" }
  | { readonly type: "savedRuns"; readonly runs: readonly DatedRun[] }
  | { readonly type: "notice"; readonly notice: Notice };

export interface RecordingRead extends Subject {
  readonly type: "recording";
  readonly name: string;
  readonly loaded: Loaded;
  readonly isCut: boolean;
  /** The tick to show first. */
  readonly tick: number;
}

export interface Notice {
  readonly text: string;
  readonly tone: "info" | "error";
}

export type DatedRun = SavedRun & { readonly when: string };
export type SavedRunAction = "open" | "download" | "delete";

export type Command =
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
  | {
      readonly type: "shelve";
      readonly shelf: keyof Shelves;
      readonly key: string;
      readonly value: unknown;
    }
  | { readonly type: "listRuns" }
  | { readonly type: "savedRun"; readonly action: SavedRunAction; readonly key: string }
  | { readonly type: "focusScene" }
  | { readonly type: "ended"; readonly world: unknown };
