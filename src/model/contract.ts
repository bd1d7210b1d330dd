/** Checks the parts of a simulation, a task or a sketch, since no compiler does that for a JavaScript user. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "./codec.js";
import { MAX_TICKS } from "./limits.js";
import { refuse, refuseField, type Result } from "./problem.js";
import { nearestName, quoted, unknownName } from "./words.js";

/** Checks the value at a path, such as `seats.roles.driver`. */
type Check = (value: unknown, path: string) => Result<unknown>;

const FINE = E.right(undefined);

const expecting =
  (expected: string, accepts: (value: unknown) => boolean): Check =>
  (value, path) =>
    accepts(value) ? FINE : refuseField(path, `expected ${expected}, found ${quoted(value)}`);

const matching = ({ name, is }: c.Decoder<unknown>): Check => expecting(name, is);

const optional =
  (check: Check): Check =>
  (value, path) =>
    value === undefined ? FINE : check(value, path);

const text = matching(c.string);
const anObject = expecting("an object", c.isObject);
const aFunction = expecting("a function", (value) => typeof value === "function");
const aCodec = expecting(
  "a codec, such as codec.struct(…) makes",
  (value) => c.isObject(value) && typeof value.is === "function" && c.isObject(value.shape),
);

type Members = Readonly<Record<string, unknown>>;

/** An object whose members pass the checks that `checksFor` gives. It may have others. */
const objectWith =
  (checksFor: (value: Members) => Readonly<Record<string, Check>>): Check =>
  (value, path) =>
    c.isObject(value)
      ? E.sequenceArray(
          Object.entries(checksFor(value)).map(([key, check]) =>
            check(value[key], path === "" ? key : `${path}.${key}`),
          ),
        )
      : anObject(value, path);

const members = (checks: Readonly<Record<string, Check>>): Check => objectWith(() => checks);

const tableOf = (check: Check): Check =>
  objectWith((value) => Object.fromEntries(Object.keys(value).map((key) => [key, check])));

const listOf =
  (check: Check): Check =>
  (value, path) =>
    Array.isArray(value)
      ? E.sequenceArray(value.map((item, index) => check(item, `${path}[${index}]`)))
      : refuseField(path, `expected a list, found ${quoted(value)}`);

/** The name of one of a table's rows. */
const keyOf =
  (kind: string, table: unknown): Check =>
  (value, path) => {
    if (typeof value !== "string")
      return refuseField(path, `expected the name of a ${kind}, found ${quoted(value)}`);
    const names = c.isObject(table) ? Object.keys(table) : [];
    return names.includes(value) ? FINE : refuseField(path, unknownName(kind, value, names));
  };

const learning = optional(members({ numbers: aFunction }));

const role = objectWith(({ builtIns, default: usual }) => ({
  summary: text,
  Observation: aCodec,
  Action: aCodec,
  builtIns: tableOf(members({ summary: text, start: aFunction, act: aFunction })),
  best: optional(keyOf("built-in", builtIns)),
  simplest: optional(keyOf("built-in", builtIns)),
  default: usual === null ? () => FINE : keyOf("built-in", builtIns),
  starter: text,
  pythonStarter: optional(text),
  learning,
}));

const seats = (fields: unknown): Check =>
  members({
    roles: tableOf(role),
    list: aFunction,
    observe: aFunction,
    objection: optional(aFunction),
    scores: aFunction,
    succeeded: aFunction,
    whyFailed: optional(aFunction),
    countField: optional(keyOf("field", fields)),
    turns: optional(members({ formality: aFunction })),
  });

/** The members that have defaults. */
const DEFAULTED = {
  title: optional(text),
  rules: optional(matching(c.integer(0))),
  tickRate: optional(expecting("a number above 0", (value) => c.number().is(value) && value > 0)),
  presets: optional(tableOf(anObject)),
  outcome: optional(aFunction),
  events: optional(aFunction),
  invariants: optional(tableOf(aFunction)),
  goal: optional(aFunction),
  controls: optional(listOf(members({ label: text, keys: listOf(text) }))),
};

const checksFor = ({ fields }: Members): Readonly<Record<string, Check>> => ({
  id: expecting("a name", (value) => typeof value === "string" && value !== ""),
  fields: tableOf(members({ label: text, codec: aCodec, default: matching(c.json) })),
  World: aCodec,
  init: aFunction,
  update: aFunction,
  bounds: aFunction,
  view: aFunction,
  ...DEFAULTED,
  upgrade: optional(aFunction),
  restate: optional(aFunction),
  seats: optional(seats(fields)),
  takesPointer: optional(matching(c.boolean)),
  takesAnyKey: optional(matching(c.boolean)),
  keyIntent: optional(aFunction),
  ownPause: optional(members({ key: text, isPaused: aFunction })),
  startsAtOnce: optional(matching(c.boolean)),
  personFirst: optional(matching(c.boolean)),
  newMapFields: optional(aFunction),
  project: optional(aFunction),
  gauges: optional(aFunction),
  panel: optional(aFunction),
  verdict: optional(aFunction),
  inspection: optional(
    members({
      bodies: aFunction,
      readings: aFunction,
      behaviour: optional(aFunction),
      causes: optional(aFunction),
    }),
  ),
  ui: optional(
    members({
      update: aFunction,
      needs: optional(aFunction),
      carryOver: optional(aFunction),
      draft: optional(members({ fields: aFunction, store: aFunction, restore: aFunction })),
    }),
  ),
});

/** A misspelt member would otherwise give way to its default without a word. */
const checkSpelling = (parts: Members): Result<unknown> => {
  const known = checksFor(parts);
  const absent = Object.keys(DEFAULTED).filter((name) => parts[name] === undefined);
  const misspelt = Object.keys(parts).find(
    (name) => !Object.hasOwn(known, name) && nearestName(name, absent) !== undefined,
  );
  return misspelt === undefined ? FINE : refuseField("", unknownName("member", misspelt, absent));
};

/** Refuses a missing, malformed or misspelt member, and names it. */
export const checkParts = (parts: unknown): Result<unknown> =>
  E.flatMap(objectWith(checksFor)(parts, ""), () =>
    c.isObject(parts) ? checkSpelling(parts) : FINE,
  );

/** An object with these members and no others. */
const onlyMembers =
  (checks: Readonly<Record<string, Check>>): Check =>
  (value, path) => {
    const stray =
      c.isObject(value) && Object.keys(value).find((key) => !Object.hasOwn(checks, key));
    return stray
      ? E.left({ field: stray, message: unknownName("key", stray, Object.keys(checks)) })
      : members(checks)(value, path);
  };

const aScenario = expecting(
  "a preset's name, an object of fields, or a function of the seed",
  (value) => c.isObject(value) || ["string", "function"].includes(typeof value),
);

export const checkTaskParts = (simulation: unknown, parts: unknown): Result<unknown> => {
  if (!c.isObject(simulation) || typeof simulation.asks !== "function")
    return refuse(`expected a simulation first, such as arena, found ${quoted(simulation)}`);
  if (!c.isObject(simulation.seats))
    return refuse(`${String(simulation.id)} has no seats for controllers, so it has no tasks`);
  return onlyMembers({
    goal: text,
    score: aFunction,
    scenario: optional(aScenario),
    role: optional(keyOf("role", simulation.seats.roles)),
    ticks: optional(matching(c.integer(1, MAX_TICKS))),
    tally: () => FINE,
    step: optional(aFunction),
    done: optional(aFunction),
    id: optional(text),
    title: optional(text),
    hint: optional(text),
    starter: optional(text),
    pythonStarter: optional(text),
    learning,
  })(parts, "");
};

const Length = c.positive(1_000_000);

export const checkSketchParts = (parts: unknown): Result<unknown> =>
  onlyMembers({
    init: expecting("the first state", (value) => value !== undefined),
    draw: aFunction,
    onTick: optional(aFunction),
    onKey: optional(aFunction),
    onPointer: optional(aFunction),
    stopWhen: optional(aFunction),
    always: optional(tableOf(aFunction)),
    settings: optional(tableOf(matching(c.json))),
    size: optional(
      matching(c.union(c.tuple(Length, Length), c.struct({ width: Length, height: Length }))),
    ),
    keys: optional(listOf(text)),
    goal: optional(text),
    id: optional(text),
    title: DEFAULTED.title,
    tickRate: DEFAULTED.tickRate,
  })(parts, "");
