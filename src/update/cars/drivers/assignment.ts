/** Who gets which spot. Every planner works this out alone, and all get the same answer. */
import { collide, frameOf } from "../../../model/cars/geometry.js";
import type { Observation } from "../../../model/cars/observation.js";
import { goalOf, turnsTo } from "./curves.js";
import type { Track } from "./traffic.js";

/** Each seat's spot, or null for a car that is parked or that others beat to every spot. */
export type Assignment = readonly (number | null)[];

/** A car keeps its spot unless a change saves this many turns, so that near ties do not flicker. */
const SWITCH_PENALTY = 4;
/** What it costs to want a spot on which another car is standing. That car may never move. */
const BLOCKED_PENALTY = 200;
/** The most rounds of swapping. */
const MAX_SWAP_ROUNDS = 4;

interface Bid {
  readonly seat: number;
  readonly spot: number;
  readonly turns: number;
}

/** By seat and spot, the turns that the car needs. Infinity for a parked car or a taken spot. */
type Arrivals = readonly (readonly number[])[];

const arrivalsOf = (
  tracks: readonly Track[],
  { spots, constants }: Observation,
  kept: Assignment,
): Arrivals => {
  const goals = spots.map((bay) => goalOf(bay, constants));
  const blockers = spots.map(({ x, y, axis }) => {
    const parked = frameOf({ x, y, heading: axis });
    return tracks.findIndex(
      ({ frame, motion }) => motion === 0 && collide(frame, parked, constants),
    );
  });
  return tracks.map(({ frame, done, motion }, seat) =>
    goals.map((goal, spot) => {
      if (done || spots[spot].taken) return Infinity;
      const turns = turnsTo(frame, motion || 1, goal);
      const isBlocked = blockers[spot] >= 0 && blockers[spot] !== seat;
      return turns + (isBlocked ? BLOCKED_PENALTY : 0) - (kept[seat] === spot ? SWITCH_PENALTY : 0);
    }),
  );
};

/** Each spot goes to the car that can be there first, unless it has a spot already. */
const awardSpots = (arrivals: Arrivals): Bid[] => {
  const bids = arrivals
    .flatMap((row, seat) => row.map((turns, spot) => ({ seat, spot, turns })))
    .filter((bid) => bid.turns < Infinity)
    .sort((a, b) => a.turns - b.turns);
  const winners: Bid[] = [];
  const seats = new Set<number>();
  const spots = new Set<number>();
  for (const bid of bids)
    if (!seats.has(bid.seat) && !spots.has(bid.spot)) {
      winners.push(bid);
      seats.add(bid.seat);
      spots.add(bid.spot);
    }
  return winners;
};

/** Two cars swap spots where that is sooner in sum, which untangles paths that would cross. */
const swapWhereSooner = (winners: readonly Bid[], arrivals: Arrivals): Bid[] => {
  const bids = [...winners];
  const bidFor = (seat: number, spot: number): Bid => ({ seat, spot, turns: arrivals[seat][spot] });
  for (let round = 0; round < MAX_SWAP_ROUNDS; round++)
    for (let one = 0; one < bids.length; one++)
      for (let two = 0; two < one; two++) {
        const a = bidFor(bids[one].seat, bids[two].spot);
        const b = bidFor(bids[two].seat, bids[one].spot);
        if (a.turns + b.turns < bids[one].turns + bids[two].turns) [bids[one], bids[two]] = [a, b];
      }
  return bids;
};

export interface SpotChoice {
  readonly assignment: Assignment;
  /** The observer's own spot. */
  readonly spot: number;
}

/**
 * When spots are scarce, nobody swaps one that it has won. A car that is left over heads for the
 * race that it loses by least: the winner may yet crash.
 */
export const assignSpots = (
  tracks: readonly Track[],
  observation: Observation,
  kept: Assignment,
): SpotChoice => {
  const arrivals = arrivalsOf(tracks, observation, kept);
  const winners = awardSpots(arrivals);
  const isScarce = winners.length < tracks.filter((track) => !track.done).length;
  const bids = isScarce ? winners : swapWhereSooner(winners, arrivals);
  const assignment = tracks.map((_, seat) => bids.find((bid) => bid.seat === seat)?.spot ?? null);
  const lag = ({ spot, turns }: Bid): number => arrivals[observation.seat][spot] - turns;
  const closest = bids.reduce((best, bid) => (lag(bid) < lag(best) ? bid : best));
  return { assignment, spot: assignment[observation.seat] ?? closest.spot };
};
