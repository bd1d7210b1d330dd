/** Keeping a simulation's `ui`, and what is typed in Settings, in step with the run on show. */
import { firstDifference } from "../../model/difference.js";
import { editedFields, storedUi } from "../../model/workbench/drafts.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { carriedUi, isEditing } from "../../model/workbench/run.js";
import { tellUi } from "./intents.js";

export const restoreUi = (model: Model, stored: unknown, resumes: boolean): Model => {
  const draft = model.run.simulation.ui?.draft;
  return draft === undefined || stored === null
    ? model
    : tellUi(model, draft.restore(stored, resumes));
};

/** A run that the user did not ask for, such as the command line's, leaves their editor open. */
export const goOnEditing = (before: Model, after: Model): Model =>
  isEditing(before.run) && before.run.simulation === after.run.simulation
    ? restoreUi(after, storedUi(before.run), true)
    : after;

const DRAFT_KEPT = "What you were editing is kept, under Status.";

const hidesDraft = ({ run: before }: Model, { run: after }: Model): boolean =>
  !isEditing(after) &&
  Object.entries(editedFields(before)).some(
    ([name, value]) => firstDifference(after.header.scenario[name], value) !== null,
  );

/** Says where a draft went that another run has hidden, and treats a rewind as the jump that it is. */
export const afterJump = (before: Model, after: Model): Model => {
  const { run, timeline, notice } = after;
  if (run.simulation !== before.run.simulation) return after;
  if (run.id !== before.run.id)
    return hidesDraft(before, after)
      ? withNotice(after, `${notice?.text ?? ""} ${DRAFT_KEPT}`.trim(), notice?.tone)
      : after;
  const hasJumped =
    run.history === before.run.history && timeline.cursor.world !== before.timeline.cursor.world;
  const ui = hasJumped && !isEditing(run) ? carriedUi(run, run.ui) : run.ui;
  return ui === run.ui ? after : { ...after, run: { ...run, ui } };
};
