/** The built-in Player. It cuts off the Robot that it can reach soonest, and recharges in time. */
import { TYPE_TABLE } from "../../model/arena/entity-types.js";
import { directionOf } from "../../model/arena/entity.js";
import { gapBetween } from "../../model/arena/geometry.js";
import type { PlayerAction, PlayerObservation, SeenBody } from "../../model/arena/roles.js";
import { offsetToSegment } from "../../model/kernel/index.js";
import { atan2, clamp, degrees, hypot, type Point } from "../../model/maths.js";
import type { BuiltIn } from "../../model/seats.js";
import { pressFor, shortestTurn } from "../../model/turning.js";
import { PRESS_DEGREES } from "./player.js";
import { chartOf, isInSight, routeTo, type Chart } from "./routes.js";

/** Battery for each unit of the way to the station, with a margin for detours, and a reserve. */
const CHARGE_PER_UNIT = 0.04;
const RESERVE = 14;
/** It looks this many ticks ahead for things to keep clear of, and by this much. */
const HORIZON = 24;
const CLEARANCE = 8;
/** A Robot further off than this many ticks will have turned by then, so it is led no more. */
const LONGEST_LEAD = 45;

const DETOURS = [0, 15, -15, 30, -30, 50, -50, 70, -70, 90, -90, 120, -120, 150, -150];

const velocityOf = ({ heading, speed }: SeenBody): Point => {
  const { x, y } = directionOf(heading);
  return { x: x * speed, y: y * speed };
};

interface Goal extends Point {
  readonly ticks: number;
}

/** Where and about when the Player can meet a body that keeps its course. */
const interception = (body: SeenBody, seen: PlayerObservation): Goal => {
  const { self, topSpeed, width, height } = seen;
  const velocity = velocityOf(body);
  let goal = { x: body.x, y: body.y, ticks: 0 };
  for (let pass = 0; pass < 4; pass++) {
    const gap = hypot(goal.x - self.x, goal.y - self.y) - self.radius - body.radius;
    const ticks = Math.max(0, gap) / Math.max(topSpeed, 0.1);
    const lead = Math.min(ticks, LONGEST_LEAD);
    goal = {
      x: clamp(body.x + velocity.x * lead, self.radius, width - self.radius),
      y: clamp(body.y + velocity.y * lead, self.radius, height - self.radius),
      ticks,
    };
  }
  return goal;
};

/** Among walls, the goal is the next corner on the way, unless the body can be reached directly. */
const soonest = (
  bodies: readonly SeenBody[],
  seen: PlayerObservation,
  chart: Chart | null,
): Goal | undefined => {
  const goals = bodies.map((body) => interception(body, seen));
  const [direct] = goals
    .filter((goal, index) => isInSight(seen, goal) && isInSight(seen, bodies[index]))
    .sort((a, b) => a.ticks - b.ticks);
  const route = direct === undefined && chart !== null && routeTo(chart, seen, bodies);
  return route
    ? { ...route, ticks: route.length / Math.max(seen.topSpeed, 0.1) }
    : (direct ?? goals[0]);
};

const goalOf = (seen: PlayerObservation, chart: Chart | null): Goal | undefined => {
  const { others, battery, topSpeed } = seen;
  const prey = soonest(
    others.filter(({ type, frozen }) => type === "robot" && !frozen),
    seen,
    chart,
  );
  const station = soonest(
    others.filter(({ type }) => type === "rechargeStation"),
    seen,
    chart,
  );
  const isLow = station && battery < RESERVE + station.ticks * topSpeed * CHARGE_PER_UNIT;
  return isLow ? station : (prey ?? station);
};

/** Whether going this way at top speed passes clear of a body, for the ticks that matter. */
const passes = (
  seen: PlayerObservation,
  heading: number,
  ticks: number,
  body: SeenBody,
): boolean => {
  const { self, topSpeed } = seen;
  const [own, other] = [velocityOf({ ...self, heading, speed: topSpeed }), velocityOf(body)];
  const [dx, dy, vx, vy] = [body.x - self.x, body.y - self.y, own.x - other.x, own.y - other.y];
  const approach = dx * vx + dy * vy;
  if (approach <= 0) return true;
  const when = Math.min(ticks, approach / (vx * vx + vy * vy));
  return hypot(dx - vx * when, dy - vy * when) > self.radius + body.radius + CLEARANCE;
};

/**
 * Whatever would cost the Player, or is only in its way. Robots and stations are what it is after,
 * but between walls it could not bounce its way past a frozen Robot.
 */
const isHazard = ({ type, frozen }: SeenBody, { walls }: PlayerObservation): boolean =>
  type === "robot" ? frozen && walls !== undefined : TYPE_TABLE[type].onPlayer !== "recharge";

/** Each wall is steered round as if its nearest point were an obstacle. */
const nearestWallPoints = ({ self, walls = [] }: PlayerObservation): SeenBody[] =>
  walls.map((wall) => {
    const { x, y } = offsetToSegment(self, wall);
    return { ...self, type: "obstacle", x: self.x + x, y: self.y + y, radius: 0, speed: 0 };
  });

const decide = (seen: PlayerObservation, chart: Chart | null): PlayerAction => {
  const { self, others, topSpeed } = seen;
  const goal = goalOf(seen, chart);
  if (goal === undefined) return { turn: 0, throttle: -1 };
  const hazards = [...others, ...nearestWallPoints(seen)].filter(
    (body) => isHazard(body, seen) && gapBetween(self, body) < 2 * HORIZON * topSpeed,
  );
  const isClear = (heading: number, ticks: number): boolean =>
    hazards.every((hazard) => passes(seen, heading, ticks, hazard));

  const bearing = degrees(atan2(goal.y - self.y, goal.x - self.x));
  const ticks = Math.min(HORIZON, goal.ticks + 2);
  const course = bearing + (DETOURS.find((detour) => isClear(bearing + detour, ticks)) ?? 0);
  const error = shortestTurn(self.heading, course);
  const turn = pressFor(error, PRESS_DEGREES);
  const mustBrake = turn !== 0 && (Math.abs(error) > 90 || !isClear(self.heading, 4));
  return { turn, throttle: mustBrake ? -1 : 1 };
};

/** Walls never move, so it charts them once. Without walls it remembers nothing. */
export const pilot: BuiltIn<PlayerObservation, PlayerAction, Chart | null> = {
  summary: "Cuts off the nearest Robot, steers round obstacles and walls, and recharges in time.",
  start: () => null,
  act: (known, seen) => {
    const chart = seen.walls === undefined ? null : (known ?? chartOf(seen));
    return [chart, decide(seen, chart)];
  },
};
