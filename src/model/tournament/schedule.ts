/** Who plays whom. Matches are made one at a time, so a long schedule takes no room. */
import { matchOf, type Match, type StoredRequest } from "../batch/match.js";
import { seedCount } from "../batch/seeds.js";
import { digest } from "../digest.js";
import { requestsOf, type Division, type Plan } from "./plan.js";

/** A lot for each entry, so one who joins or leaves the class moves nobody else. */
const inOrderOfLots = (requests: readonly StoredRequest[], seed: number): StoredRequest[] =>
  requests
    .map((request) => ({ request, lot: digest([seed, request.spec.name]) }))
    .sort((a, b) => Number(a.lot > b.lot) - Number(a.lot < b.lot))
    .map(({ request }) => request);

/** Those who play each other on this seed, in a circle. One too small for a table is filled up. */
const ringsOf = (plan: Plan, { tableSize }: Division, seed: number): StoredRequest[][] => {
  const { against, standIn } = plan;
  const requests = requestsOf(plan);
  const isApart = against !== null || tableSize === 1;
  const rings = isApart ? requests.map((request) => [request]) : [inOrderOfLots(requests, seed)];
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
  const { version, subject, role, seeds, against } = plan;
  // An opponent in the entries' own role has its seats in the ring, except in a task.
  const others = against && (against.role !== role || subject.isTask) ? [against] : [];
  for (let seed = seeds.first; seed <= seeds.last; seed++)
    for (const ring of ringsOf(plan, division, seed))
      for (const table of tablesOf(ring, division.tableSize))
        yield matchOf(version, division, seed, [...table, ...others]);
}

export function* matchesOf(plan: Plan): Generator<Match> {
  for (const division of plan.divisions) yield* matchesIn(plan, division);
}

export const matchCount = (plan: Plan): number =>
  seedCount(plan.seeds) *
  plan.divisions.reduce((sum, division) => sum + ringsOf(plan, division, 0).flat().length, 0);
