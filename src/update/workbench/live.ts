/** Adding messages to the head of the run. */
import * as O from "fp-ts/lib/Option.js";
import type { Notes } from "../../model/answer.js";
import { ticksIn, type Message } from "../../model/message.js";
import { releases } from "../../model/recording/history.js";
import { namesOf } from "../../model/seats.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { isLive } from "../../model/workbench/queries.js";
import {
  bestKey,
  hasController,
  isFinished,
  isFull,
  personsCall,
  runsPanelSource,
  type Run,
} from "../../model/workbench/run.js";
import { updateRun } from "./parts/run.js";
import { tellStorage, tellTimeline } from "./tell.js";

const FULL =
  "This run is as long as the page can hold. Save it, restart, or go on from an earlier tick.";

const keepIfBest = (model: Model): Model => {
  const { run, storage } = model;
  const names = namesOf(run.header.controllers);
  const best = run.simulation.verdict?.(run.history.head.world, names).feat;
  if (run.credit !== "unaided" || best === undefined) return model;
  const key = bestKey(run);
  if (best.value <= (storage.bests[key]?.value ?? -Infinity)) return model;
  const next = tellStorage(
    { ...model, run: { ...run, credit: "newBest" } },
    { type: "newBest", key, best },
  );
  return withCommand(next, { type: "keepBestRun", key, run });
};

/** Nobody wants to watch the rest of a game whose own code has not even started. */
const failsToLoad = (run: Run, message: Message): boolean =>
  message.type === "fault" &&
  message.reason === "crash" &&
  run.history.head.tick === 0 &&
  runsPanelSource(run, message.seat);

/** Keys would steer the first seat, and its controller would get the credit or the blame. */
const meddles = (run: Run, message: Message): boolean =>
  message.type === "key" &&
  message.down &&
  message.key !== run.simulation.ownPause?.key &&
  hasController(run, 0);

const addMessage = (model: Model, message: Message, notes?: Notes): Model => {
  if (!isLive(model) || meddles(model.run, message)) return model;
  if (message.type === "tick" && isFull(model.run.history))
    return withNotice(tellTimeline(model, { type: "pause" }), FULL, "error");
  const run = updateRun(model.run, message, notes);
  const next = tellTimeline({ ...model, run }, { type: "grown", ticks: ticksIn(message) });
  if (isFinished(run)) return keepIfBest(tellTimeline(next, { type: "finished" }));
  return failsToLoad(run, message) ? tellTimeline(next, { type: "pause" }) : next;
};

/** In a game of turns, answers for the person any call that needs no thought. */
export const answerFormality = (model: Model): Model => {
  const turns = model.run.simulation.seats?.turns;
  // A run that is catching up has the old run's answers to send.
  if (turns === undefined || model.catchUp !== null) return model;
  const action = O.flatMap(personsCall(model.run), (call) => turns.formality(call));
  return O.isSome(action)
    ? addMessage(model, { type: "act", seat: 0, action: action.value })
    : model;
};

/** Folds a message into the World and records it. In the past, or after the end, it does nothing. */
export const recordMessage = (model: Model, message: Message, notes?: Notes): Model =>
  answerFormality(addMessage(model, message, notes));

/** Lets go of every held key and of the pointer. */
export const releaseInputs = (model: Model): Model =>
  isLive(model)
    ? releases(model.run.history).reduce((next, input) => addMessage(next, input), model)
    : model;
