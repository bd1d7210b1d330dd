/** Adding messages to the head of the run. */
import * as O from "fp-ts/lib/Option.js";
import type { Notes } from "../../model/answer.js";
import { appended } from "../../model/log.js";
import type { Message } from "../../model/message.js";
import { recorded, releases } from "../../model/recording/history.js";
import { commanding, noticing, type Model } from "../../model/workbench/model.js";
import { bestKey, isFinished, isLive, personsCall } from "../../model/workbench/queries.js";
import { isFull, MOST_NOTES, type Run } from "../../model/workbench/run.js";
import { MY_CODE } from "../../model/workbench/seating.js";
import { withMarks } from "./marks.js";

const FULL =
  "This run is as long as the page can hold. Save it, restart, or go on from an earlier tick.";

const withNotes = (run: Run, message: Message, notes: Notes | undefined): Run => {
  if (notes === undefined || !("seat" in message) || run.notesHeld > MOST_NOTES) return run;
  const entry = { ...notes, tick: run.history.head.tick, seat: message.seat };
  const notesHeld = run.notesHeld + 1 + notes.log.length + notes.drawings.length;
  return { ...run, notes: appended(run.notes, entry), notesHeld };
};

const withFault = (run: Run, message: Message): Run =>
  message.type === "fault"
    ? { ...run, faults: [...run.faults, { tick: run.history.head.tick, message }] }
    : run;

const withEnding = (model: Model): Model => {
  const { run, shelves } = model;
  const feat = run.simulation.verdict?.(run.history.head.world, {}).feat;
  const key = bestKey(run);
  const ended: Model = { ...model, mode: "paused", due: 0, ending: { isBest: false } };
  if (!run.unaided || feat === undefined || feat.value <= (shelves.bests[key]?.value ?? -Infinity))
    return ended;
  const bests = { ...shelves.bests, [key]: feat };
  return commanding(
    { ...ended, ending: { isBest: true }, shelves: { ...shelves, bests } },
    { type: "shelve", shelf: "bests", key, value: feat },
  );
};

/** Nobody wants to watch the rest of a game whose own code has not even started. */
const failsToLoad = ({ specs, history }: Run, message: Message): boolean =>
  message.type === "fault" &&
  message.reason === "crash" &&
  history.head.tick === 0 &&
  specs.get(message.seat)?.name === MY_CODE;

const added = (model: Model, message: Message, notes?: Notes): Model => {
  if (!isLive(model)) return model;
  const { simulation, history: before, marks, marking } = model.run;
  if (message.type === "tick" && isFull(before))
    return noticing({ ...model, mode: "paused", due: 0 }, FULL, "error");
  const history = recorded(simulation, before, message);
  const found = marking ? marks : withMarks(simulation, marks, before.head, history.head, message);
  const run = withNotes(
    withFault({ ...model.run, history, marks: found }, message),
    message,
    notes,
  );
  const due = message.type === "tick" ? model.due - 1 : model.due;
  const next = { ...model, run, cursor: history.head, due };
  if (isFinished(run)) return withEnding(next);
  return failsToLoad(run, message) ? { ...next, mode: "paused", due: 0 } : next;
};

/** In a game of turns, answers for the person any call that needs no thought. */
export const withFormalities = (model: Model): Model => {
  const turns = model.run.simulation.seats?.turns;
  if (turns === undefined) return model;
  const action = O.flatMap(personsCall(model.run), (call) => turns.formality(call));
  return O.isSome(action) ? added(model, { type: "act", seat: 0, action: action.value }) : model;
};

/** Folds a message into the World and records it. In the past, or after the end, it does nothing. */
export const played = (model: Model, message: Message, notes?: Notes): Model =>
  withFormalities(added(model, message, notes));

/** Lets go of every held key and of the pointer. */
export const released = (model: Model): Model =>
  isLive(model)
    ? releases(model.run.history).reduce((next, input) => added(next, input), model)
    : model;
