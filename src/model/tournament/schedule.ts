/** Who plays whom. Matches are made one at a time, so a long schedule takes no room. */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import { digest } from "../digest.js";
import { slugOf } from "./paths.js";
import { requestsOf, seedCount } from "./plan.js";
import type { Division, Plan, StoredRequest, Shard } from "./plan.js";

export interface Match {
  /** It changes when, and only when, something changes that could change the match. */
  readonly id: string;
  readonly division: Division;
  readonly seed: number;
  /** As `--controller` flags would list them: a role's last request fills the rest of its seats. */
  readonly requests: readonly StoredRequest[];
}

/** A lot for each entry, so one who joins or leaves the class moves nobody else. */
const drawn = (requests: readonly StoredRequest[], seed: number): StoredRequest[] =>
  requests
    .map((request) => ({ request, lot: digest([seed, request.spec.name]) }))
    .sort((a, b) => Number(a.lot > b.lot) - Number(a.lot < b.lot))
    .map(({ request }) => request);

/** Those who play each other on this seed, in a circle. One too small for a table is filled up. */
const ringsOf = (plan: Plan, { tableSize }: Division, seed: number): StoredRequest[][] => {
  const { against, standIn } = plan;
  const requests = requestsOf(plan);
  const isApart = against !== null || tableSize === 1;
  const rings = isApart ? requests.map((request) => [request]) : [drawn(requests, seed)];
  const vacant = (ring: readonly StoredRequest[]): StoredRequest[] =>
    standIn === null ? [] : Array.from({ length: tableSize - ring.length }, () => standIn);
  return rings.filter((ring) => ring.length > 0).map((ring) => [...ring, ...vacant(ring)]);
};

/** A table starts at each place of the ring, so everyone in it sits in every seat exactly once. */
const tablesOf = (ring: readonly StoredRequest[], size: number): StoredRequest[][] =>
  ring.map((_, start) =>
    Array.from({ length: size }, (_, seat) => ring[(start + seat) % ring.length]),
  );

/** One scenario's matches, seed by seed. */
export function* matchesIn(plan: Plan, division: Division): Generator<Match> {
  const { version, simulation, rules, seeds, against } = plan;
  for (let seed = seeds.first; seed <= seeds.last; seed++)
    for (const ring of ringsOf(plan, division, seed))
      for (const table of tablesOf(ring, division.tableSize)) {
        const requests = against && against.role !== table[0].role ? [...table, against] : table;
        const seating = requests.map(({ role, hash }) => [role, hash]);
        const hash = digest([version, simulation, rules, division.path, seed, seating]);
        yield { id: `${slugOf(division.name)}-${seed}-${hash}`, division, seed, requests };
      }
}

/** Shards take turns through the schedule, so each gets its share of the slow matches. */
export function* matchesOf(plan: Plan, { index, count }: Shard): Generator<Match> {
  let place = 0;
  for (const division of plan.divisions)
    for (const match of matchesIn(plan, division)) if (place++ % count === index - 1) yield match;
}

export const matchCount = (plan: Plan): number =>
  seedCount(plan.seeds) *
  plan.divisions.reduce((sum, division) => sum + ringsOf(plan, division, 0).flat().length, 0);

/** The command that plays a match again, from inside the tournament's folder. */
export const rerunCommand = ({ simulation, budgets }: Plan, match: Match): string => {
  const { budget, matchBudget } = budgets;
  const named = match.requests.map(({ role, source }) =>
    role === match.requests[0].role ? source : `${role}=${source}`,
  );
  while (named.length > 1 && named.at(-1) === named.at(-2)) named.pop();
  return [
    `tickfold run ${simulation} --scenario ${match.division.path} --seed ${match.seed}`,
    ...named.map((name) => `--controller ${name}`),
    ...(budget === DEFAULT_BUDGETS.budget ? [] : [`--budget ${budget}`]),
    ...(matchBudget === DEFAULT_BUDGETS.matchBudget ? [] : [`--match-budget ${matchBudget}`]),
  ].join(" ");
};
