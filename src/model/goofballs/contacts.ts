/**
 * Finds which kinds of thing each body touches.
 *
 * A crowd has pairs by the square of its size, but the rules never ask for the pairs. So like
 * bodies on one spot become one pile, the piles of one kind in a small tile become one clump, and
 * only clumps go to the neighbour search. Tiles hold few piles and have few neighbours, which
 * bounds the work for each body however dense the crowd is.
 */
import { hypot, type Point } from "../maths.js";
import { forNearPairs, makeDiscs } from "../neighbours.js";
import { goofballOutline, overlap, reachOf, robotOutline, type Outline } from "./outline.js";
import { kindOf, MAX_NUMBER, type Kind, type World } from "./world.js";

/** A set of kinds, as bits. */
export type Contact = number;
export const NO_CONTACT: Contact = 0;

const BIT = { goofball: 1, SAGR: 2, DAGR: 4 } as const;

export const touches = (contact: Contact, kind: Kind): boolean => (contact & BIT[kind]) !== 0;

interface Pile {
  readonly outline: Outline;
  contact: Contact;
}

interface Clump {
  readonly bit: number;
  readonly piles: Pile[];
  /** The first pile's centre. The radius about it takes in every pile. */
  readonly centre: Point;
  radius: number;
}

const TILE = 16;

const tileKey = ({ x, y }: Point, bit: number): number =>
  (Math.floor(x / TILE) * MAX_NUMBER + Math.floor(y / TILE)) * 8 + bit;

/** Adds a body to its clump, and settles its contacts with the piles that are already there. */
const pileFor = (clumps: Map<number, Clump>, outline: Outline, bit: number): Pile => {
  const key = tileKey(outline, bit);
  const clump = clumps.get(key);
  const pile = { outline, contact: NO_CONTACT };
  if (clump === undefined) {
    clumps.set(key, { bit, piles: [pile], centre: outline, radius: reachOf(outline) });
    return pile;
  }
  for (const other of clump.piles) {
    const isSameSpot = other.outline.x === outline.x && other.outline.y === outline.y;
    if (bit === BIT.goofball ? !isSameSpot : !overlap(other.outline, outline)) continue;
    other.contact = pile.contact = bit;
    if (isSameSpot && other.outline.round === outline.round) return other;
  }
  const offset = hypot(outline.x - clump.centre.x, outline.y - clump.centre.y);
  clump.radius = Math.max(clump.radius, offset + reachOf(outline));
  clump.piles.push(pile);
  return pile;
};

const markTouched = (clump: Clump, by: Clump): void => {
  for (const pile of clump.piles)
    if (!(pile.contact & by.bit) && by.piles.some((other) => overlap(pile.outline, other.outline)))
      pile.contact |= by.bit;
};

const markBetween = (clumps: readonly Clump[]): void => {
  const discs = makeDiscs(clumps.length);
  clumps.forEach(({ centre, radius }, index) => {
    discs.x[index] = centre.x;
    discs.y[index] = centre.y;
    discs.radius[index] = radius;
  });
  forNearPairs(discs, 0, (pairs, count) => {
    for (let k = 0; k < count; k++) {
      const a = clumps[pairs[2 * k]];
      const b = clumps[pairs[2 * k + 1]];
      if (a.bit === BIT.goofball && b.bit === BIT.goofball) continue;
      markTouched(a, b);
      markTouched(b, a);
    }
  });
};

/**
 * What each goofball and robot touches, in the order of the World's lists. A robot touches all
 * that its square overlaps. Two goofballs touch only if they have the very same position.
 */
export const contactsIn = (
  world: World,
): { readonly goofballs: readonly Contact[]; readonly robots: readonly Contact[] } => {
  const clumps = new Map<number, Clump>();
  const goofballs = world.goofballs.map((each) =>
    pileFor(clumps, goofballOutline(each), BIT.goofball),
  );
  const robots = world.robots.map((each) => pileFor(clumps, robotOutline(each), BIT[kindOf(each)]));
  if (robots.length > 0) markBetween([...clumps.values()]);
  return {
    goofballs: goofballs.map((pile) => pile.contact),
    robots: robots.map((pile) => pile.contact),
  };
};
