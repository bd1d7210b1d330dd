/** All that the workbench can be told. */
import type { Notes } from "../answer.js";
import type { Values } from "../fields.js";
import type { Intent } from "../intent.js";
import type { Launch } from "../launch.js";
import type { Point } from "../maths.js";
import type { Message } from "../message.js";
import type { Loaded } from "../recording/history.js";
import type { Subject } from "../recording/parse.js";
import type { Simulation } from "../simulation.js";
import type { CameraMsg } from "./camera.js";
import type { ChallengeMsg } from "./challenges.js";
import type { ClipMsg } from "./clip.js";
import type { CodeMsg, Relaunch, RequestedSpec } from "./code.js";
import type { Notice } from "./dialog.js";
import type { DraftsRead } from "./drafts.js";
import type { GhostMsg } from "./ghost.js";
import type { InspectorMsg } from "./inspector.js";
import type { Link } from "./link.js";
import type { Panel } from "./panels.js";
import type { StorageMsg } from "./storage.js";

/** How an address's fragment starts if it holds a link. */
export const LINK_PREFIX = "#run=";

/** The buttons that work before the on-demand code has been fetched. */
export type PlayButton =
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
  | "quit"
  | "watchBuiltIn"
  | "playYourself"
  | "zoomIn"
  | "zoomOut"
  | "zoomFit"
  | "open"
  | "help"
  | "closeDialog"
  | "closeNotice"
  | "closeEnding";

export type Button =
  | PlayButton
  | "recompute"
  | "share"
  | "copyLink"
  | "watchLink"
  | "tryLink"
  | "applySettings"
  | "saveSettings"
  | "discardSettings"
  | "makeClip"
  | "cancelClip"
  | "openGhost"
  | "runCode"
  | "downloadCode"
  | "challenges"
  | "leaveChallenge"
  | "scoreChallenge"
  | "scoreLadder"
  | "stopScoring"
  | "handIn";

export type Export = "recording" | "gzip" | "scenario";
export type PictureFormat = "svg" | "png";

/** A pointer on the stage, in pixels from its corner. */
export interface Touch extends Point {
  readonly type: "touch";
  readonly phase: "down" | "move" | "up";
  readonly id: number;
}

export type Msg =
  // For one part of the model alone.
  | CameraMsg
  | ChallengeMsg
  | ClipMsg
  | CodeMsg
  | GhostMsg
  | InspectorMsg
  | StorageMsg
  // From a simulation's view. It is a user's code, so `update` checks that this is an Intent.
  | { readonly type: "intent"; readonly intent: unknown }
  // From the clock and the seat loop.
  | { readonly type: "frame"; readonly elapsedMs: number }
  | { readonly type: "played"; readonly message: Message; readonly notes?: Notes }
  | { readonly type: "loopFailed"; readonly text: string }
  // From the keyboard, the pointer and the window.
  | { readonly type: "keyboard"; readonly key: string; readonly down: boolean }
  | { readonly type: "focusLost" }
  | Touch
  // From the page's own controls.
  | { readonly type: "press"; readonly button: Button }
  | { readonly type: "simulation"; readonly id: string }
  | { readonly type: "preset"; readonly name: string }
  | { readonly type: "panel"; readonly panel: Panel }
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "speed"; readonly index: number }
  | { readonly type: "branch"; readonly id: number }
  | { readonly type: "draft"; readonly field: string; readonly text: string }
  | { readonly type: "seat"; readonly seats: readonly number[]; readonly spec: RequestedSpec }
  | { readonly type: "export"; readonly what: Export }
  | { readonly type: "picture"; readonly format: PictureFormat }
  // From the network, files, storage and the address bar.
  | { readonly type: "onDemandSettled" }
  | { readonly type: "simulationLoaded"; readonly simulation: Simulation }
  | { readonly type: "launch"; readonly simulation: Simulation; readonly launch: Launch }
  | Relaunch
  | { readonly type: "address"; readonly fragment: string }
  | { readonly type: "handInFile"; readonly name: string; readonly files: readonly SourceFile[] }
  | { readonly type: "controllerFile"; readonly name: string; readonly text: string }
  | ScenarioRead
  | DraftsRead
  | RecordingRead
  | { readonly type: "linkRead"; readonly simulation: Simulation; readonly link: Link }
  | { readonly type: "linkMade"; readonly fragment: string | null }
  | { readonly type: "runSaved" }
  | { readonly type: "notice"; readonly notice: Notice };

export interface ScenarioRead {
  readonly type: "scenarioFile";
  readonly name: string;
  /** The simulation that it belongs to. */
  readonly simulation: Simulation;
  readonly fields: Values;
  /** Whether these are all the fields, or only the one that a simulation's own kind of file fills. */
  readonly isWhole: boolean;
  readonly seed?: number;
  /** What to tell the user once it is on show. */
  readonly remark: string;
}

export interface RecordingRead extends Subject {
  readonly type: "recording";
  readonly name: string;
  readonly loaded: Loaded;
  readonly isCut: boolean;
  /** The tick to show first. */
  readonly tick: number;
}

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}
