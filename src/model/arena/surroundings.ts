import { finderOf } from "../kernel/index.js";
import type { Entity } from "./entity.js";
import type { World } from "./world.js";

/** What a sensor looks at: a World, with a quick way to find the bodies near one. */
export interface Surroundings {
  readonly world: World;
  readonly find: (self: Entity, gap: number) => Entity[];
}

export const surroundingsOf = (world: World): Surroundings => ({
  world,
  find: finderOf(world.entities),
});

/** The other bodies whose rims are at most `gap` from that of `self`, lowest id first. */
export const bodiesWithin = ({ find }: Surroundings, self: Entity, gap: number): Entity[] =>
  find(self, gap)
    .filter((other) => other.id !== self.id)
    .sort((a, b) => a.id - b.id);
