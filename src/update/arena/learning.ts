import { ENTITY_TYPES, type EntityType } from "../../model/arena/entity-types.js";
import { directionOf } from "../../model/arena/entity.js";
import type { PlayerAction, PlayerObservation, SeenBody } from "../../model/arena/roles.js";
import type { RobotAction, RobotObservation } from "../../model/arena/roles.js";
import { FULL_BATTERY } from "../../model/arena/world.js";
import type { Learning } from "../../model/learning.js";
import { distance } from "../../model/maths.js";

/** A scenario may set a top speed or a range to 0. */
const shareOf = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

const ofType =
  (type: EntityType) =>
  (body: SeenBody): boolean =>
    body.type === type;

/** The Player is shown the nearest body of each of these kinds. */
const KINDS: Readonly<Record<string, (body: SeenBody) => boolean>> = {
  robot: ({ type, frozen }) => type === "robot" && !frozen,
  frozenRobot: ({ type, frozen }) => type === "robot" && frozen,
  superBot: ofType("superBot"),
  homeBase: ofType("homeBase"),
  rechargeStation: ofType("rechargeStation"),
  obstacle: ofType("obstacle"),
};

const nearestTo = (self: SeenBody, bodies: readonly SeenBody[]): SeenBody | undefined =>
  bodies.reduce(
    (best, each) => (distance(each, self) < distance(best, self) ? each : best),
    bodies[0],
  );

const PRESSES = [-1, 0, 1] as const;

const player: Learning<PlayerObservation, PlayerAction> = {
  names: [
    "x",
    "y",
    "headingX",
    "headingY",
    "speed",
    "battery",
    "frozen",
    ...Object.keys(KINDS).flatMap((kind) => [kind, `${kind}Ahead`, `${kind}Right`]),
  ],
  limit: 2,
  numbers: ({ self, others, width, height, topSpeed, battery }) => {
    const facing = directionOf(self.heading);
    const side = Math.max(width, height);
    const sighting = (body: SeenBody | undefined): readonly number[] => {
      if (body === undefined) return [0, 0, 0];
      const [x, y] = [(body.x - self.x) / side, (body.y - self.y) / side];
      return [1, x * facing.x + y * facing.y, y * facing.x - x * facing.y];
    };
    return [
      self.x / width,
      self.y / height,
      facing.x,
      facing.y,
      shareOf(self.speed, topSpeed),
      battery / FULL_BATTERY,
      Number(self.frozen),
    ].concat(
      ...Object.values(KINDS).map((isKind) => sighting(nearestTo(self, others.filter(isKind)))),
    );
  },
  actions: PRESSES.flatMap((throttle) => PRESSES.map((turn) => ({ turn, throttle }))),
};

const SENSED_TYPES = [...ENTITY_TYPES, "wall"];

/** 1 at a touch, falling to 0 at the edge of the range, so that "nothing" makes no jump. */
const nearness = (reading: number, range: number): number =>
  reading < 0 ? 0 : 1 - shareOf(reading, range);

const robot: Learning<RobotObservation, RobotAction> = {
  names: ["left", "right", "distress", "touch", "frozen", "isSuperBot", ...SENSED_TYPES],
  limit: 1,
  numbers: ({ readings, proximityRange, frozen, type }) => [
    nearness(readings.left, proximityRange),
    nearness(readings.right, proximityRange),
    readings.distress,
    readings.touch,
    Number(frozen),
    Number(type === "superBot"),
    ...SENSED_TYPES.map((sensed) => Number(readings.entityType === sensed)),
  ],
  actions: {
    names: ["turn", "speed"],
    from: ([turn, speed], { maxTurn, topSpeed }) => ({
      turn: turn * maxTurn,
      speed: ((speed + 1) / 2) * topSpeed,
    }),
  },
};

/** How each role looks to a learner. */
export const learning: Readonly<Record<string, Learning | undefined>> = { player, robot };
