/**
 * Finds which kinds of thing each body touches.
 *
 * A crowd has pairs by the square of its size, but the rules never ask for the pairs. So like
 * bodies on one spot become one pile, the piles of one kind in a small tile become one clump, and
 * only clumps go to the neighbour search. Tiles hold few piles and have few neighbours, which
 * bounds the work for each body however dense the crowd is.
 */
import type { Point } from "../maths.js";
import { forNearPairs } from "../kernel/index.js";
import { extentOf } from "./extent.js";
import {
  goofballOutline,
  overlap,
  enclosingRadius,
  robotOutline,
  type Outline,
} from "./outline.js";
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
}

/** Small enough that any two robots in a tile overlap. */
const TILE = 12;

const tileKey = ({ x, y }: Point, bit: number): number =>
  (Math.floor(x / TILE) * MAX_NUMBER + Math.floor(y / TILE)) * 8 + bit;

/** Adds a body to its clump, and settles its contacts with the piles that are already there. */
const pileFor = (clumps: Map<number, Clump>, outline: Outline, bit: number): Pile => {
  const key = tileKey(outline, bit);
  const clump = clumps.get(key);
  const pile = { outline, contact: NO_CONTACT };
  if (clump === undefined) {
    clumps.set(key, { bit, piles: [pile] });
    return pile;
  }
  for (const other of clump.piles) {
    const isSameSpot = other.outline.x === outline.x && other.outline.y === outline.y;
    if (isSameSpot || bit !== BIT.goofball) other.contact = pile.contact = bit;
    if (isSameSpot && other.outline.round === outline.round) return other;
  }
  clump.piles.push(pile);
  return pile;
};

/** An outline that takes in the whole clump. */
const coverOf = ({ piles }: Clump): Outline => {
  if (piles.length === 1) return piles[0].outline;
  const { low, high } = extentOf(piles.map((pile) => pile.outline));
  const widest = piles.reduce((most, pile) => Math.max(most, pile.outline.half), 0);
  const half = widest + Math.max(high.x - low.x, high.y - low.y) / 2;
  return { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2, half, round: false };
};

const markTouched = (clump: Clump, by: Clump, cover: Outline): void => {
  for (const pile of clump.piles) {
    if (pile.contact & by.bit || !overlap(pile.outline, cover)) continue;
    if (by.piles.some((other) => overlap(pile.outline, other.outline))) pile.contact |= by.bit;
  }
};

const markBetween = (clumps: readonly Clump[]): void => {
  const covers = clumps.map(coverOf);
  const discs = covers.map((cover) => ({ x: cover.x, y: cover.y, radius: enclosingRadius(cover) }));
  forNearPairs(discs, 0, (a, b) => {
    const areGoofballs = clumps[a].bit === BIT.goofball && clumps[b].bit === BIT.goofball;
    if (areGoofballs || !overlap(covers[a], covers[b])) return;
    markTouched(clumps[a], clumps[b], covers[b]);
    markTouched(clumps[b], clumps[a], covers[a]);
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
