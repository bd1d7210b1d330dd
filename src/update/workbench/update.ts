import * as E from "fp-ts/lib/Either.js";
import type { Launch } from "../../model/launch.js";
import { problemOf } from "../../model/problem.js";
import { findSimulation } from "../../model/simulation.js";
import type { Msg, Panel } from "../../model/workbench/messages.js";
import { commanding, noticing, type Model } from "../../model/workbench/model.js";
import { isGameKey } from "../../model/workbench/queries.js";
import { shortcutFor } from "../../model/workbench/shortcuts.js";
import { returnedTo } from "./branches.js";
import { BUTTONS } from "./buttons.js";
import { reseated, withSeating, written } from "./code.js";
import { exported, linked, openedText } from "./files.js";
import { looked, stageCentre, touched } from "./gestures.js";
import { intended, offered } from "./intents.js";
import { played, released } from "./live.js";
import { addressed, loadedFurther, offeredLink, openedRecording } from "./loading.js";
import { markedFurther } from "./marks.js";
import { focused, onNewMap, started } from "./runs.js";
import { drafted } from "./settings.js";
import { afterFrame, atSpeed, interrupted, resumed, sought } from "./timeline.js";
import { withTrails } from "./trails.js";

const onFrame = (model: Model, elapsedMs: number): Model => {
  if (model.loading !== null) return loadedFurther(model);
  const isMarking = model.run.marking !== null && model.seeking === null;
  return afterFrame(isMarking ? { ...model, run: markedFurther(model.run) } : model, elapsedMs);
};

const isUnclaimed = ({ mode, run, choices }: Model): boolean =>
  mode === "ready" && run.history.head.tick === 0 && run.specs.has(0) && !choices.has(0);

const onKey = (model: Model, key: string, down: boolean): Model => {
  if (isGameKey(model, key)) {
    // Whoever starts a game with an arrow means to drive, whichever built-in has the seat by default.
    const takesSeat = down && key !== " " && isUnclaimed(model);
    return offered(takesSeat ? reseated(model, [0], "") : model, { type: "key", key, down });
  }
  const button = shortcutFor(key);
  if (!down) return model;
  if (button !== undefined) return BUTTONS[button](model);
  return model.mode === "ready" && key.length === 1 ? resumed(model) : model;
};

const onPanel = (model: Model, panel: Panel): Model =>
  panel === "runs" ? commanding({ ...model, panel }, { type: "listRuns" }) : { ...model, panel };

/** A later Launch means that a controller's file was saved, so it reruns at once. */
const onLaunch = (model: Model, launch: Launch): Model => {
  if (launch.simulation === undefined) return model;
  const simulation = findSimulation(model.simulations, launch.simulation);
  if (E.isLeft(simulation)) return noticing(model, simulation.left.message, "error");
  const seating = launch.seating ?? [];
  const isRerun = [...model.run.specs.values()].some(({ type }) => type === "script");
  const fresh =
    launch.seed === undefined
      ? onNewMap(model, simulation.right, launch.scenario)
      : started(model, simulation.right, launch);
  if (seating.length === 0) return fresh;
  // One author wants the log and the errors in sight. A whole class wants the scene.
  const authors = new Set(
    seating.flatMap(({ spec: { type, name } }) => (type === "script" ? [name] : [])),
  );
  const seated = withSeating(fresh, seating);
  return isRerun
    ? resumed(seated)
    : { ...seated, panel: authors.size === 1 ? "code" : seated.panel };
};

const react = (model: Model, msg: Msg): Model => {
  switch (msg.type) {
    case "played":
      return played(model, msg.message, msg.notes);
    case "frame":
      return onFrame(model, msg.elapsedMs);
    case "press":
      return BUTTONS[msg.button](model);
    case "keyboard":
      return onKey(model, msg.key, msg.down);
    case "focusLost":
      return released(model);
    case "touch":
      return touched(model, msg);
    case "wheel":
      return looked(model, msg.at, msg.at, msg.factor);
    case "pan": {
      const centre = stageCentre(model);
      return looked(model, { x: centre.x + msg.x, y: centre.y + msg.y }, centre, 1);
    }
    case "resized":
      return { ...model, stage: msg.stage };
    case "simulation":
      return focused(addressed(model, `#${msg.id}`));
    case "address":
      return addressed(model, msg.fragment);
    case "preset":
      return focused(onNewMap(model, model.run.simulation, msg.name));
    case "panel":
      return onPanel(model, msg.panel);
    case "seek":
      return sought(model, msg.tick);
    case "speed":
      return atSpeed(model, msg.index);
    case "branch":
      return returnedTo(model, msg.id);
    case "select":
      return { ...model, selection: msg.id };
    case "unfold": {
      const { [msg.path]: _closed, ...others } = model.unfolded;
      return {
        ...model,
        unfolded: msg.page === null ? others : { ...others, [msg.path]: msg.page },
      };
    }
    case "draft":
      return drafted(model, msg.field, msg.text);
    case "role":
      return { ...model, role: msg.role };
    case "source":
      return written(model, msg.text);
    case "seat":
      return reseated(model, msg.seats, msg.choice);
    case "export":
      return exported(model, msg.what);
    case "savedRun":
      // Deleting cannot be undone, so it takes a second press.
      return msg.action === "delete" && model.doomed !== msg.key
        ? { ...model, doomed: msg.key }
        : commanding({ ...model, doomed: null }, msg);
    case "runSaved":
      return model.panel === "runs" ? commanding(model, { type: "listRuns" }) : model;
    case "savedRuns":
      return { ...model, savedRuns: msg.runs };
    case "launch":
      return onLaunch(model, msg.launch);
    case "textFile":
      return openedText(model, msg.name, msg.text);
    case "recording":
      return openedRecording(model, msg);
    case "linkRead":
      return offeredLink(model, msg.link);
    case "linkMade":
      return linked(model, msg.fragment);
    case "loopFailed":
      return noticing(interrupted(model), `The run is paused: ${msg.text}`, "error");
    case "notice":
      return { ...model, notice: msg.notice };
    default:
      return intended(model, msg);
  }
};

/** Ours never throw, but a simulation in the making may. That must not cost its author the run. */
const stopped = (model: Model, thrown: unknown): Model =>
  noticing(
    {
      ...model,
      mode: "paused",
      due: 0,
      seeking: null,
      loading: null,
      run: { ...model.run, marking: null },
    },
    `Something went wrong, and the run is paused: ${problemOf(thrown).message}`,
    "error",
  );

export const update = (previous: Model, msg: Msg): Model => {
  const model = previous.commands.length === 0 ? previous : { ...previous, commands: [] };
  try {
    return withTrails(react(model, msg));
  } catch (thrown) {
    return stopped(model, thrown);
  }
};
