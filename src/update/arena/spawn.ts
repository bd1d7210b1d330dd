import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";
import {
  flawOf,
  flawOfMembers,
  forCrowdedPairs,
  memberOf,
  type Member,
} from "../../model/arena/cast.js";
import { ENTITY_TYPES, TYPE_TABLE, type EntityType } from "../../model/arena/entity-types.js";
import { withChanges, directionOf, isFixture, type Entity } from "../../model/arena/entity.js";
import { wallTestFor } from "../../model/arena/geometry.js";
import { gridOf, mazeWalls } from "../../model/arena/maze.js";
import {
  MAX_WALLS,
  settingsOf,
  USUAL_CORRIDOR,
  type Placement,
  type Scenario,
} from "../../model/arena/scenario.js";
import { FULL_BATTERY, type World } from "../../model/arena/world.js";
import { NO_KEYS } from "../../model/keys.js";
import { MAX_ENTITIES } from "../../model/limits.js";
import { refuseField, type Result } from "../../model/problem.js";
import { seedRandom, withDice, type Dice } from "../../model/random.js";
import { counted, grouped } from "../../model/words.js";

/** Bodies start this far apart if there is room, so that nothing collides in the first ticks. */
const ELBOW_ROOM = 40;
const ROUNDS_WITH_ELBOW_ROOM = 12;
/** Discs dropped at random jam at about 55% of the floor, and take ever longer to get there. */
const MAX_COVER = 0.5;
/** Placing gives up after this many bodies have been looked at, which takes under a second. */
const MOST_PLACINGS = 3_000_000;

/** A maze's corridors are at least this many times the largest radius. */
const CORRIDOR_RADII = 2.5;

const countOf = (type: EntityType, scenario: Scenario): number => {
  const { countField } = TYPE_TABLE[type];
  return countField === null ? 0 : scenario[countField];
};

const tooCrowded = (cast: readonly Member[], { width, height, walls }: Scenario): Result<never> =>
  refuseField(
    "robots",
    `${counted(cast.length, "body", "bodies")} do not fit in ${width} × ${height}${walls ? " among its walls" : ""}; ` +
      "use fewer robots or obstacles, smaller ones, or a larger arena",
  );

/** Drops every body at random, then drops again those in another's way or on a wall, until none is. */
const scatter = (unplaced: readonly Member[], scenario: Scenario, dice: Dice): Result<Member[]> => {
  const { width, height } = scenario;
  const cover = unplaced.reduce((sum, { radius }) => sum + Math.PI * radius * radius, 0);
  const isTooWide = unplaced.some(({ radius }) => 2 * radius > Math.min(width, height));
  if (isTooWide || cover > MAX_COVER * width * height) return tooCrowded(unplaced, scenario);

  const cast = [...unplaced];
  const isOnWall = wallTestFor(cast, scenario);
  let loose = new Set(cast.keys());
  for (let round = 0; loose.size > 0; round++) {
    if (round * (cast.length + 100) > MOST_PLACINGS) return tooCrowded(cast, scenario);
    for (const index of [...loose].sort((a, b) => a - b)) {
      const { type, radius, speed, frozen } = cast[index];
      const x = dice.between(radius, width - radius);
      const y = dice.between(radius, height - radius);
      const heading = isFixture({ type }) ? 0 : dice.between(0, 360);
      cast[index] = { type, x, y, radius, heading, speed, frozen };
    }
    const dropped = loose;
    loose = new Set([...dropped].filter((index) => isOnWall(cast[index])));
    const room =
      round < ROUNDS_WITH_ELBOW_ROOM ? Math.min(ELBOW_ROOM, 3 * scenario.robotRadius) : 0;
    forCrowdedPairs(cast, room, (a, b) => {
      // A large body has fewer places to go, so the smaller is dropped again. Of two that are the
      // same size, it is one that was dropped in this round.
      if (cast[a].radius !== cast[b].radius) loose.add(cast[a].radius < cast[b].radius ? a : b);
      else loose.add(dropped.has(b) ? b : a);
    });
  }
  return E.right(cast);
};

const castByCounts = (scenario: Scenario, dice: Dice): Result<readonly Member[]> => {
  const total = ENTITY_TYPES.reduce((sum, type) => sum + countOf(type, scenario), 0);
  if (total > MAX_ENTITIES)
    return refuseField(
      "robots",
      `${grouped(total)} bodies in all is past the limit of ${grouped(MAX_ENTITIES)} entities`,
    );
  const unplaced = ENTITY_TYPES.flatMap((type) =>
    Array<Member>(countOf(type, scenario)).fill(memberOf({ type, x: 0, y: 0 }, scenario)),
  );
  const { maze, corridorWidth = USUAL_CORRIDOR } = scenario;
  const needed = unplaced.reduce((most, { radius }) => Math.max(most, CORRIDOR_RADII * radius), 0);
  if (maze && corridorWidth < needed)
    return refuseField("corridorWidth", `the widest body needs at least ${needed}`);
  const flaw = flawOfMembers(unplaced, scenario);
  if (O.isNone(flaw)) return scatter(unplaced, scenario, dice);
  const { type } = unplaced[flaw.value.index];
  return refuseField(TYPE_TABLE[type].speedField ?? "robotSpeed", flaw.value.cause);
};

const castByHand = (given: readonly Placement[], scenario: Scenario): Result<readonly Member[]> => {
  const cast = given.map((placement) => memberOf(placement, scenario));
  const flaw = flawOf(cast, scenario);
  return O.isNone(flaw)
    ? E.right(cast)
    : refuseField(`entities[${flaw.value.index}]`, flaw.value.cause);
};

const entityOf = ({ type, x, y, radius, heading, speed, frozen }: Member, id: number): Entity => {
  const { x: hx, y: hy } = directionOf(heading);
  return withChanges({ id, type, x, y, radius, hx, hy, speed, frozen, turn: 0, bounce: null });
};

/** The scenario with its maze, if it has one, among its walls. */
const withMaze = (scenario: Scenario, dice: Dice): Result<Scenario> => {
  if (!scenario.maze) return E.right(scenario);
  const [{ columns, rows }, { walls = [] }] = [gridOf(scenario), scenario];
  if (columns === 1 || rows === 1) return E.right(scenario);
  return (columns - 1) * (rows - 1) + walls.length > MAX_WALLS
    ? refuseField(
        "corridorWidth",
        `this maze is past the limit of ${grouped(MAX_WALLS)} walls; widen it`,
      )
    : E.right({ ...scenario, walls: [...walls, ...mazeWalls(scenario, dice)] });
};

export const init = (given: Scenario, seed: number): Result<World> => {
  const [scene, random] = withDice(seedRandom(seed), (dice) =>
    E.flatMap(withMaze(given, dice), (scenario) =>
      E.map((members: readonly Member[]) => ({ scenario, members }))(
        scenario.entities === null
          ? castByCounts(scenario, dice)
          : castByHand(scenario.entities, scenario),
      ),
    ),
  );
  return pipe(
    scene,
    E.map(({ scenario, members }) => ({
      tick: 0,
      settings: settingsOf(scenario),
      entities: members.map(entityOf),
      contacts: [],
      battery: FULL_BATTERY,
      player: { frozenFor: 0, immuneFor: 0, feeFreeFor: 0, resumeSpeed: 0 },
      held: NO_KEYS,
      orders: [],
      abandoned: [],
      random,
      outcome: null,
    })),
  );
};
