import * as E from "fp-ts/lib/Either.js";
import { digest, start, tap, TICK } from "tickfold";
import { arena, proximity } from "tickfold/arena";

const started = start(arena, { scenario: { robots: 12 }, seed: 7 });
if (E.isLeft(started)) throw new Error(started.left.message);

const messages = [...tap("ArrowUp"), ...Array.from({ length: 60 }, () => TICK)];
const world = messages.reduce(arena.update, started.right);

console.log(proximity(world, world.entities[1], "left"), arena.outcome(world), digest(world));
