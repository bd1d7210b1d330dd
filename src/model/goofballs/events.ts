import { counted } from "../words.js";
import { survivors } from "./survivors.js";
import { nameOf, type Debris, type World } from "./world.js";

/** Past this many in a tick, events of a kind are counted rather than named. */
const MOST_NAMED = 3;

export const fateOf = ({ id, by }: Debris): string =>
  `Goofball ${id} destroyed by ${by === "goofball" ? "another goofball" : `a ${by}`}`;

const describeOrCount = <A>(
  items: readonly A[],
  name: (item: A) => string,
  verb: string,
): string[] =>
  items.length > MOST_NAMED ? [`${counted(items.length, "goofball")} ${verb}`] : items.map(name);

export const events = (before: World, after: World): readonly string[] => {
  const damaged = survivors(before.goofballs, after.goofballs).filter(
    ([was, now]) => was.stealthy && !now.stealthy,
  );
  const destroyed = after.debris.filter(({ age }) => age === 0);
  return [
    ...describeOrCount(damaged, ([was]) => `${nameOf(was)} damaged by a SAGR`, "damaged"),
    ...describeOrCount(destroyed, fateOf, "destroyed"),
  ];
};
