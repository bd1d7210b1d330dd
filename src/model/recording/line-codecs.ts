/** The shapes of a recording's lines, and what a reader says of its versions. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { MAX_TICKS } from "../limits.js";
import { Entry } from "../message.js";
import { refuse, type Result } from "../problem.js";
import { Seed } from "../random.js";
import { SeatLabel } from "../seats.js";
import type { Simulation } from "../simulation.js";
import { grouped } from "../words.js";

/** The version of the envelope. Each simulation has a `rules` version of its own. */
const FORMAT = 1;

export const HEADER_FIELDS = {
  tickfold: c.choice(FORMAT),
  simulation: c.string,
  rules: c.integer(0),
  seed: Seed,
  scenario: c.dictionary(c.json),
};

export const Header = c.struct(HEADER_FIELDS, { controllers: c.list(SeatLabel) });
export type Header = c.TypeOf<typeof Header>;

const Tick = c.integer(0, MAX_TICKS);

const Keyframe = c.struct({ type: c.choice("keyframe"), tick: Tick, world: c.json });
export type Keyframe = c.TypeOf<typeof Keyframe>;

const End = c.struct({
  type: c.choice("end"),
  tick: Tick,
  outcome: c.json,
  digest: c.string,
  world: c.json,
});
export type End = c.TypeOf<typeof End>;

export const placeInWords = ({ type, tick }: Keyframe | End, line: number): string =>
  `the ${type} of tick ${grouped(tick)} (line ${line})`;

/** Any line after the header. */
export const Line = c.union(Entry, Keyframe, End);
export type Line = c.TypeOf<typeof Line>;

/** Looks at the version alone, since a newer format may have changed all the rest. */
export const checkFormat = (value: unknown, what: string): Result<unknown> => {
  if (!c.isObject(value) || value.tickfold === undefined)
    return refuse(`not a ${what}: it does not start with a "tickfold" header`);
  return typeof value.tickfold === "number" && value.tickfold > FORMAT
    ? refuse(
        `this ${what} has format version ${value.tickfold}, and this Tickfold reads up to ` +
          `version ${FORMAT}; open it with a newer Tickfold`,
      )
    : E.right(value);
};

/** What to tell someone who opens a run that other rules made, or null if today's did. */
export const otherRulesNote = ({ id, rules }: Simulation, made: number): string | null =>
  made === rules
    ? null
    : `made under other rules (${id} rules ${made}; this Tickfold has ${rules})`;
