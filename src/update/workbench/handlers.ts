/** How a message finds its handler, and what follows each one. */
import { problemOf } from "../../model/problem.js";
import type { Button, Msg } from "../../model/workbench/messages.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { PAUSED } from "../../model/workbench/timeline.js";
import { afterJump } from "./drafts.js";
import { followCursor } from "./parts/inspector.js";
import { startIfEager } from "./pauses.js";

type Step = (model: Model) => Model;
type MsgType = Exclude<Msg["type"], "press">;
type MsgOf<Type extends MsgType> = Msg & { readonly type: Type };

/** What each message does. A press is looked up by its button, in `Buttons`. */
export type Handlers = { readonly [Type in MsgType]: (model: Model, msg: MsgOf<Type>) => Model };
export type Buttons = Readonly<Record<Button, Step>>;

const bound = <Type extends MsgType>(
  handler: Partial<Handlers>[Type],
  msg: MsgOf<Type>,
): Step | undefined => handler && ((model) => handler(model, msg));

/** What a message does, if these tables have it. */
export const stepFor = (
  handlers: Partial<Handlers>,
  buttons: Partial<Buttons>,
  msg: Msg,
): Step | undefined =>
  msg.type === "press" ? buttons[msg.button] : bound<MsgType>(handlers[msg.type], msg);

const withTrails = (model: Model): Model => {
  const { run, timeline, panel } = model;
  const inspector = followCursor(model.inspector, run, timeline.cursor, panel === "inspect");
  return inspector === model.inspector ? model : { ...model, inspector };
};

/** Our simulations never throw, but one in the making may. That must not cost its author the run. */
const stopAfterThrow = (model: Model, thrown: unknown): Model =>
  withNotice(
    {
      ...model,
      run: { ...model.run, searchedTo: null },
      timeline: { ...model.timeline, playback: PAUSED },
      dialog: model.dialog?.type === "loading" ? null : model.dialog,
    },
    `Something went wrong, and the run is paused: ${problemOf(thrown).message}`,
    "error",
  );

export const applyStep = (model: Model, step: Step | undefined): Model => {
  try {
    return step ? withTrails(startIfEager(afterJump(model, step(model)))) : model;
  } catch (thrown) {
    return stopAfterThrow(model, thrown);
  }
};

export const withoutCommands = (model: Model): Model =>
  model.commands.length === 0 ? model : { ...model, commands: [] };
