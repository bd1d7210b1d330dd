/** What the standings cover, so that a narrower run does not replace them unnoticed. */
import { join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import * as c from "../../model/codec.js";
import type { Plan } from "../../model/tournament/plan.js";
import { listed } from "../../model/words.js";
import { readJson, writeWhole } from "./disk.js";

const COVERAGE = "coverage.json";

const Coverage = c.struct({
  entries: c.list(c.string),
  /** Their paths, which hold a digest of their values. */
  scenarios: c.list(c.string),
  seeds: c.struct({ first: c.number(), last: c.number() }),
  /** Empty if the entries met each other. */
  against: c.string,
  budgets: c.struct({ budget: c.number(), matchBudget: c.number() }),
});

const coverageOf = (plan: Plan): c.TypeOf<typeof Coverage> => ({
  entries: plan.entries.map(({ name }) => name),
  scenarios: plan.divisions.map(({ path }) => path),
  seeds: plan.seeds,
  against: plan.against ? `${plan.against.role}=${plan.against.source}` : "",
  budgets: plan.budgets,
});

const isSubset = (some: readonly string[], all: readonly string[]): boolean =>
  some.every((each) => all.includes(each));

/** Why the folder's results are worth keeping beside this plan's. It reads on from a file's name. */
export const whyNotCovered = (out: string, plan: Plan): string | undefined => {
  const read = readJson(join(out, COVERAGE), Coverage);
  if (E.isLeft(read)) return "may have covered what this run does not";
  const [old, next] = [read.right, coverageOf(plan)];
  const isCovered = {
    entries: isSubset(old.entries, next.entries),
    "a scenario": isSubset(old.scenarios, next.scenarios),
    seeds: old.seeds.first >= next.seeds.first && old.seeds.last <= next.seeds.last,
    opponents: old.against === next.against,
    budgets:
      old.budgets.budget === next.budgets.budget &&
      old.budgets.matchBudget === next.budgets.matchBudget,
  };
  const lost = Object.entries(isCovered).flatMap(([what, is]) => (is ? [] : [what]));
  return lost.length > 0 ? `had ${listed(lost, "and")} that this run does not` : undefined;
};

export const recordCoverage = (out: string, plan: Plan): void =>
  writeWhole(out, COVERAGE, `${JSON.stringify(coverageOf(plan), null, 2)}\n`);
