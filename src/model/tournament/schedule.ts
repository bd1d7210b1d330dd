/** Who plays whom. Matches are made one at a time, so a long schedule takes no room. */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import { digest } from "../digest.js";
import { slugOf } from "./paths.js";
import { playersOf, seedCount } from "./plan.js";
import type { Division, Plan, Player, Shard } from "./plan.js";

export interface Match {
  /** It changes when, and only when, something changes that could change the match. */
  readonly id: string;
  readonly division: Division;
  readonly seed: number;
  /** As `--controller` flags would list them: a role's last player fills the rest of its seats. */
  readonly players: readonly Player[];
}

/** A lot for each player, so one who joins or leaves the class moves nobody else. */
const drawn = (players: readonly Player[], seed: number): Player[] =>
  players
    .map((player) => ({ player, lot: digest([seed, player.spec.name]) }))
    .sort((a, b) => Number(a.lot > b.lot) - Number(a.lot < b.lot))
    .map(({ player }) => player);

/** Those who play each other on this seed, in a circle. One too small for a table is filled up. */
const ringsOf = (plan: Plan, { tableSize }: Division, seed: number): Player[][] => {
  const { against, standIn } = plan;
  const players = playersOf(plan);
  const isApart = against !== null || tableSize === 1;
  const rings = isApart ? players.map((player) => [player]) : [drawn(players, seed)];
  const vacant = (ring: readonly Player[]): Player[] =>
    standIn === null ? [] : Array.from({ length: tableSize - ring.length }, () => standIn);
  return rings.filter((ring) => ring.length > 0).map((ring) => [...ring, ...vacant(ring)]);
};

/** A table starts at each place of the ring, so everyone in it sits in every seat exactly once. */
const tablesOf = (ring: readonly Player[], size: number): Player[][] =>
  ring.map((_, start) =>
    Array.from({ length: size }, (_, seat) => ring[(start + seat) % ring.length]),
  );

/** One scenario's matches, seed by seed. */
export function* matchesIn(plan: Plan, division: Division): Generator<Match> {
  const { version, simulation, rules, seeds, against } = plan;
  for (let seed = seeds.first; seed <= seeds.last; seed++)
    for (const ring of ringsOf(plan, division, seed))
      for (const table of tablesOf(ring, division.tableSize)) {
        const players = against && against.role !== table[0].role ? [...table, against] : table;
        const seating = players.map(({ role, hash }) => [role, hash]);
        const hash = digest([version, simulation, rules, division.path, seed, seating]);
        yield { id: `${slugOf(division.name)}-${seed}-${hash}`, division, seed, players };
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
  const named = match.players.map(({ role, source }) =>
    role === match.players[0].role ? source : `${role}=${source}`,
  );
  while (named.length > 1 && named.at(-1) === named.at(-2)) named.pop();
  return [
    `tickfold run ${simulation} --scenario ${match.division.path} --seed ${match.seed}`,
    ...named.map((name) => `--controller ${name}`),
    ...(budget === DEFAULT_BUDGETS.budget ? [] : [`--budget ${budget}`]),
    ...(matchBudget === DEFAULT_BUDGETS.matchBudget ? [] : [`--match-budget ${matchBudget}`]),
  ].join(" ");
};
