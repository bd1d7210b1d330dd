import * as E from "fp-ts/lib/Either.js";
import { storedRequest } from "../../../src/model/batch/match.js";
import { DEFAULT_BUDGETS } from "../../../src/model/controllers/budget.js";
import { matchesIn } from "../../../src/model/tournament/schedule.js";
import { standingsOf } from "../../../src/model/tournament/standings.js";

export const builtIn = (name, role = "driver") => storedRequest(role, { type: "builtIn", name });

export const entry = (name, text = "", budgets = DEFAULT_BUDGETS) => {
  const script = { entry: "index.js", files: { "index.js": text } };
  return {
    name,
    request: E.right(storedRequest("driver", { type: "script", name, script, ...budgets })),
  };
};

export const CARS = {
  id: "cars",
  name: "cars",
  source: "cars",
  rules: 1,
  usualRole: "driver",
  hasBuiltInRules: true,
};

export const unreadable = (name, message) => ({ name, request: E.left({ message }) });

export const classOf = (size) => Array.from({ length: size }, (_, at) => entry(`entry ${at}`));

export const planOf = (entries, tableSize, more = {}) => ({
  version: "1",
  subject: CARS,
  role: "driver",
  divisions: [
    {
      name: "classic",
      scenario: {},
      path: "scenarios/s.json",
      subject: more.subject ?? CARS,
      tableSize,
    },
  ],
  seeds: { first: 1, last: 3 },
  budgets: DEFAULT_BUDGETS,
  entries,
  against: null,
  standIn: more.against ?? builtIn("planner"),
  ...more,
});

export const scheduleOf = (plan) => [...matchesIn(plan, plan.divisions[0])];

/** The standings if `how(name, seed, seat)` gives each seat's score and any fault. */
export const standingsIf = (plan, how) => {
  const results = scheduleOf(plan).map((match) => {
    const seats = match.requests.map(({ spec: { name } }, seat) => {
      const told = how(name, match.seed, seat);
      return { seat, name, succeeded: told.score > 0, ...told };
    });
    const result = { seed: match.seed, ticks: 9, outcome: "over", digest: "0", seats, rerun: "" };
    return { match, result };
  });
  return standingsOf(plan, plan.divisions[0], results, () => undefined);
};
