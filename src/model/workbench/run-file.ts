/** A run as the lines of a recording. */
import { firstMoment, linesAfter, START } from "../recording/history.js";
import { endOf, keyframeOf } from "../recording/lines.js";
import type { Run } from "./run.js";

export const fileStem = ({ header }: Run): string => `${header.simulation}-seed-${header.seed}`;

export const jsonLines = (values: Iterable<unknown>): string[] =>
  Array.from(values, (value) => `${JSON.stringify(value)}\n`);

export const openingLines = ({ header, history }: Run): unknown[] => [
  header,
  keyframeOf(0, firstMoment(history).world),
];

export const endLine = ({ simulation, history: { head } }: Run): unknown =>
  endOf(simulation, head.tick, head.world);

/** The whole run as the lines of a recording. */
export const recordingOf = (run: Run): string[] => {
  const lines = [...linesAfter(run.history, START)];
  // The end line holds the last World, so a keyframe just above it would only repeat it.
  if (lines.at(-1)?.type === "keyframe") lines.pop();
  return jsonLines([...openingLines(run), ...lines, endLine(run)]);
};
