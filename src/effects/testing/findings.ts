/** What a search found, in words. */
import type { Simulation } from "../../model/simulation.js";
import { clipped, counted, grouped } from "../../model/words.js";
import { entryInWords } from "../../view/entry.js";
import type { Failure, Findings } from "./search.js";
import { changedFields, entriesOf } from "../../model/search/size.js";
import type { Trial } from "../../model/search/trial.js";

const MOST_LINES = 12;
const LONGEST_LINE = 160;

/** A long list keeps its end, where the failure is. */
const shortened = (lines: readonly string[]): readonly string[] =>
  lines.length <= MOST_LINES
    ? lines
    : [`… ${grouped(lines.length - MOST_LINES + 1)} more`, ...lines.slice(1 - MOST_LINES)];

const fieldInWords = ([name, value]: readonly [string, unknown]): string[] =>
  Array.isArray(value) && value.length > 0
    ? [
        `${name}:`,
        ...shortened(value.map((item) => JSON.stringify(item))).map((line) => `  ${line}`),
      ]
    : [`${name}: ${JSON.stringify(value)}`];

/** Lines under a label, in two columns. */
export const labelled = (label: string, lines: readonly string[]): string[] =>
  lines.map((line, index) => (index === 0 ? label : "").padEnd(10) + line);

const amounts = (ticks: number, messages: number): string =>
  `${counted(ticks, "tick")} and ${counted(messages, "other message")}`;

const sizeInWords = ({ bodies, messages, ticks }: Trial): string =>
  `${bodies === 0 ? "" : `${counted(bodies, "body", "bodies")}, `}${amounts(ticks, messages.length - ticks)}`;

const failureInWords = (simulation: Simulation, failure: Failure, run: number): string[] => {
  const { rule, detail, found, smallest, isCutOff } = failure;
  const fields = Object.entries(changedFields(simulation, smallest)).flatMap(fieldInWords);
  const clip = (line: string): string => clipped(line, LONGEST_LINE);
  return [
    ...labelled("FAILED", detail === undefined ? [rule] : [rule, detail]),
    ...labelled("found", [`in run ${grouped(run)}, with ${sizeInWords(found)}`]),
    ...labelled("shrunk", [
      `to ${sizeInWords(smallest)}${isCutOff ? " (a smaller run may exist)" : ""}`,
    ]),
    "",
    ...labelled("seed", [`${smallest.opening.seed}`]),
    ...labelled("scenario", fields.length === 0 ? ["the defaults"] : fields.map(clip)),
    ...labelled("messages", shortened(entriesOf(smallest.messages).map(entryInWords)).map(clip)),
  ];
};

/** The failure, or how much was tried without one. */
export const inWords = (simulation: Simulation, findings: Findings): string => {
  const { runs, ticks, messages, passedOver, failure } = findings;
  if (failure !== null) return failureInWords(simulation, failure, runs + passedOver).join("\n");
  const skipped = `${counted(passedOver, "more run")} had no seat to take, or the built-in failed there too`;
  return labelled("passed", [
    `${counted(runs, "run")} of ${simulation.id}, with ${amounts(ticks, messages)}`,
    ...(passedOver > 0 ? [skipped] : []),
  ]).join("\n");
};
