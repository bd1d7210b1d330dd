/** The ways to make a failing run smaller. Each only proposes; `shrink` decides. */
import { hasParts } from "../difference.js";
import { rowsOf, type Values } from "../fields.js";
import { ticksIn, type Entry, type Message } from "../message.js";
import { ticksOf } from "../recording/lines.js";
import type { Simulation } from "../simulation.js";
import { changedFields, entriesOf, usualValue } from "./size.js";
import { bodiesIn, fieldsOf, type Trial } from "./trial.js";

/** A change to the smallest failure so far. What it leaves out stays as it is. */
export interface Edit {
  readonly fields?: Values;
  readonly seed?: number;
  readonly entries?: readonly Entry[];
  /** The most bodies that it may start with to be worth playing. */
  readonly mostBodies?: number;
}

interface Shrinking {
  readonly simulation: Simulation;
  /** The scenario that is being searched, if there is just one. Its settings are kept. */
  readonly pinned: Values | undefined;
  best(): Trial;
  hasTime(): boolean;
  /** Keeps the edit if the run still fails in the same way, and is smaller. */
  attempt(edit: Edit): Promise<boolean>;
}

type Pass = (shrinking: Shrinking) => Promise<void>;

/** Other seeds to try, when a lower count has placed everything anew. */
const OTHER_SEEDS = [1, 2];

export const scenarioIn = (trial: Trial): Values => fieldsOf(trial.opening.scenario);

const fewerBodies = (simulation: Simulation, { opening }: Trial): number =>
  bodiesIn(simulation, opening) - 1;

/** The presses of the keys that are still down after these messages. */
const heldAfter = (messages: readonly Message[]): Message[] => {
  const keys = messages.filter((message) => message.type === "key");
  return [...new Map(keys.map((each) => [each.key, each])).values()].filter(({ down }) => down);
};

const isPowerOfTwo = (count: number): boolean => (count & (count - 1)) === 0;

/** Starts afresh 1, 2, 4… messages before the end, or else where it started, with bodies listed. */
export const restart: Pass = async ({ simulation, best, attempt }) => {
  if (simulation.restate === undefined) return;
  const { messages, opening: first } = best();
  const starts = [{ at: 0, world: first.world }];
  let { world } = first;
  for (let at = 1; at < messages.length; at++) {
    world = simulation.update(world, messages[at - 1]);
    if (isPowerOfTwo(messages.length - at)) starts.push({ at, world });
  }
  for (const { at, world: there } of starts.reverse()) {
    const [fields, rest] = [fieldsOf(simulation.restate(there)), messages.slice(at)];
    const held = heldAfter(messages.slice(0, at));
    if (await attempt({ fields, entries: entriesOf(rest) })) return;
    if (held.length > 0 && (await attempt({ fields, entries: entriesOf([...held, ...rest]) })))
      return;
  }
};

/** Tries to drop a whole list, then each half, each quarter and so on down to each item. */
const thin = async (
  { hasTime }: Shrinking,
  length: () => number,
  drop: (from: number, count: number) => Promise<boolean>,
): Promise<void> => {
  for (let count = length(); count > 0; count = count === 1 ? 0 : Math.ceil(count / 2))
    for (let from = 0; from < length() && hasTime();)
      if (!(await drop(from, Math.min(count, length() - from)))) from += count;
};

/** The entries as they would be if these seats were gone, and the later ones moved up. */
const withoutSeats = (entries: readonly Entry[], from: number, count: number): Entry[] =>
  entries.flatMap((entry) => {
    if (!("seat" in entry) || entry.seat < from) return [entry];
    return entry.seat < from + count ? [] : [{ ...entry, seat: entry.seat - count }];
  });

export const dropBodies: Pass = async (shrinking) => {
  const { simulation, pinned, best, attempt } = shrinking;
  const countField = simulation.seats?.countField;
  for (const name of Object.keys(scenarioIn(best()))) {
    const items = (): readonly unknown[] => [scenarioIn(best())[name]].filter(Array.isArray).flat();
    const drop = async (from: number, count: number): Promise<boolean> => {
      const fields = { [name]: items().toSpliced(from, count) };
      // A list that is as usual may be scenery, and is worth changing only for fewer bodies.
      const isUsual = !(name in changedFields(simulation, best(), pinned));
      const mostBodies = isUsual ? fewerBodies(simulation, best()) : undefined;
      if (await attempt({ fields, mostBodies })) return true;
      // The items may hold seats, which the messages and the count of seats then have to follow.
      const seats = countField && { [countField]: Number(scenarioIn(best())[countField]) - count };
      const entries = withoutSeats(entriesOf(best().messages), from, count);
      const isSeated = best().messages.some((message) => "seat" in message);
      return (
        (!!seats || isSeated) && attempt({ fields: { ...fields, ...seats }, entries, mostBodies })
      );
    };
    await thin(shrinking, () => items().length, drop);
  }
};

/** Tries `least`, then values ever nearer to the present one, and starts over at each success. */
const lower = async (
  least: number,
  present: () => number,
  set: (value: number) => Promise<boolean>,
): Promise<void> => {
  for (let cut = present() - least; cut >= 1;)
    cut = (await set(present() - cut)) ? Math.min(cut, present() - least) : Math.floor(cut / 2);
};

export const dropMessages: Pass = async (shrinking) => {
  const { best, attempt } = shrinking;
  const entries = (): Entry[] => entriesOf(best().messages);
  if (await attempt({ entries: [ticksOf(Math.max(1, best().ticks))] })) return;
  await thin(
    shrinking,
    () => entries().length,
    (from, count) => attempt({ entries: entries().toSpliced(from, count) }),
  );
  for (let at = 0; at < entries().length && shrinking.hasTime(); at++)
    await lower(
      1,
      () => ticksIn(entries().at(at) ?? ticksOf(0)),
      (count) => attempt({ entries: entries().with(at, ticksOf(count)) }),
    );
};

export const lowerCounts: Pass = async ({ simulation, pinned, best, attempt }) => {
  for (const [name, { codec, tried, default: usual }] of Object.entries(
    rowsOf(simulation.fields),
  )) {
    if (codec.shape.kind !== "integer" || tried === undefined) continue;
    const present = (): number => Number(scenarioIn(best())[name]);
    const set = async (value: number): Promise<boolean> => {
      // A setting that someone chose is worth changing only for fewer bodies.
      const isChosen = pinned !== undefined || present() === usual;
      const mostBodies = isChosen ? fewerBodies(simulation, best()) : undefined;
      for (const seed of [best().opening.seed, ...OTHER_SEEDS])
        if (await attempt({ fields: { [name]: value }, seed, mostBodies })) return true;
      return false;
    };
    await lower(tried[0], present, set);
  }
};

const roundedTo = (decimals: number, value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_, part: unknown) =>
    typeof part === "number" ? Number(part.toFixed(decimals)) : part,
  );

/** Puts back the settings that do not matter, and rounds the bodies' numbers. */
export const tidy: Pass = async ({ simulation, pinned, best, attempt }) => {
  await attempt({ seed: 1 });
  for (const [name, value] of Object.entries(changedFields(simulation, best(), pinned))) {
    const usual = usualValue(simulation, name, pinned);
    if ((await attempt({ fields: { [name]: usual } })) || !hasParts(value)) continue;
    for (const decimals of [0, 1, 3])
      if (await attempt({ fields: { [name]: roundedTo(decimals, value) } })) break;
  }
};
