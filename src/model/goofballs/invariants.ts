import type { Point } from "../maths.js";
import type { Invariants } from "../simulation.js";
import { contactsIn, touches } from "./contacts.js";
import { containsPoint } from "./outline.js";
import { survivors } from "./survivors.js";
import { isInArena, type World } from "./world.js";

type Check = Invariants<World>[string];

const onTicks =
  (check: (world: World, previous: World) => boolean): Check =>
  (world, previous, message) =>
    message.type !== "tick" || check(world, previous);

const hasNotMoved = ([was, now]: readonly [Point, Point]): boolean =>
  was.x === now.x && was.y === now.y;

const isOldestFirst = (bodies: readonly { readonly id: number }[]): boolean =>
  bodies.every(({ id }, index) => index === 0 || bodies[index - 1].id < id);

export const invariants: Invariants<World> = {
  "a running tick leaves every robot and unselected goofball in the arena": onTicks(
    ({ paused, goofballs, robots }) =>
      paused ||
      (robots.every(isInArena) && goofballs.every((each) => each.grab !== null || isInArena(each))),
  ),

  "a paused tick moves nothing and burns no fuel": onTicks(
    ({ paused, goofballs, robots }, previous) =>
      !paused ||
      (survivors(previous.goofballs, goofballs).every(hasNotMoved) &&
        survivors(previous.robots, robots).every(
          (pair) => hasNotMoved(pair) && pair[0].fuel === pair[1].fuel,
        )),
  ),

  "after a tick no two goofballs share a position": onTicks(
    ({ goofballs }) => new Set(goofballs.map(({ x, y }) => `${x},${y}`)).size === goofballs.length,
  ),

  "after a tick no two robots overlap": onTicks((world) =>
    contactsIn(world).robots.every((each) => !touches(each, "SAGR") && !touches(each, "DAGR")),
  ),

  "a tick keeps an unselected goofball's speed on each axis": onTicks((world, previous) =>
    survivors(previous.goofballs, world.goofballs).every(
      ([was, now]) =>
        was.grab !== null ||
        (Math.abs(was.vx) === Math.abs(now.vx) && Math.abs(was.vy) === Math.abs(now.vy)),
    ),
  ),

  "every destroyed goofball leaves debris": onTicks(
    ({ goofballs, debris }, previous) =>
      debris.filter(({ age }) => age === 0).length === previous.goofballs.length - goofballs.length,
  ),

  "only a tick removes anything": (world, previous, message) =>
    message.type === "tick" ||
    (world.goofballs.length >= previous.goofballs.length &&
      world.robots.length >= previous.robots.length),

  "a DAGR's velocity never changes": (world, previous) =>
    survivors(previous.robots, world.robots).every(
      ([was, now]) => was.smart || (was.vx === now.vx && was.vy === now.vy),
    ),

  "a selected goofball's outline holds the mouse": ({ goofballs, mouse }) =>
    goofballs.every((each) => each.grab === null || (mouse !== null && containsPoint(each, mouse))),

  "the lists run from oldest to newest": ({ goofballs, robots }) =>
    isOldestFirst(goofballs) && isOldestFirst(robots),
};
