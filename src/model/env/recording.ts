/** An episode as an ordinary recording. */
import type { Message } from "../message.js";
import { historyFrom, linesAfter, recorded, START } from "../recording/history.js";
import { endOf, headerOf, keyframeOf } from "../recording/lines.js";
import type { SeatLabel } from "../seats.js";
import type { Opening, Simulation } from "../simulation.js";
import { jsonLines } from "../workbench/run-file.js";
import type { Cast } from "./episode.js";

const labelsOf = ({ seat, others }: Cast): readonly SeatLabel[] =>
  [{ seat, name: "learner" }, ...others.map(({ seat, spec }) => ({ seat, name: spec.name }))].sort(
    (a, b) => a.seat - b.seat,
  );

export const recordingText = (
  simulation: Simulation,
  opening: Opening,
  cast: Cast,
  messages: readonly Message[],
): string => {
  const history = messages.reduce(
    (past, message) => recorded(simulation, past, message),
    historyFrom(opening.world),
  );
  const lines = [
    headerOf(simulation, opening, labelsOf(cast)),
    keyframeOf(0, opening.world),
    ...linesAfter(history, START),
    endOf(simulation, history.head.tick, history.head.world),
  ];
  return jsonLines(lines).join("");
};
