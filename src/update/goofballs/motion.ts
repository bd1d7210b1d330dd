// These run for every body on every tick, so they name each field: a spread is several times slower.
import { detector } from "../../model/goofballs/detection.js";
import { HEIGHT, isInArena, WIDTH } from "../../model/goofballs/world.js";
import type { LiveGoofball, LiveRobot, World } from "../../model/goofballs/world.js";
import { modulo, unsigned, type Point } from "../../model/maths.js";

/** A chasing SAGR's speed on each axis, in pixels a tick. */
const CHASE_SPEED = 8;

const aimAt = ({ id, x, y, smart, fuel }: LiveRobot, target: Point): LiveRobot => {
  const vx = CHASE_SPEED * Math.sign(target.x - x);
  const vy = CHASE_SPEED * Math.sign(target.y - y);
  return { id, x, y, vx, vy, smart, fuel };
};

/** Each SAGR heads for the nearest goofball that it detects. Detecting none, it flies on. */
export const steer = (world: World): World => {
  if (!world.robots.some(({ smart }) => smart)) return world;
  const detect = detector(world.goofballs);
  const robots = world.robots.map((robot) => {
    const target = robot.smart ? detect(robot) : null;
    return target === null ? robot : aimAt(robot, target);
  });
  return { ...world, robots };
};

/** Where a perfect bounce between walls at 0 and `wall` leaves something bound for `aim`. */
const positionAfterBounce = (aim: number, wall: number): number =>
  wall - Math.abs(wall - modulo(aim, 2 * wall));

/** Each wall that is crossed reverses the velocity. To land on one is not yet to cross it. */
const velocityAfterBounce = (velocity: number, aim: number, wall: number): number => {
  const crossings = Math.ceil(Math.max(-aim, aim - wall) / wall);
  return crossings % 2 === 0 ? velocity : unsigned(-velocity);
};

const moveGoofball = ({ id, x, y, vx, vy, stealthy, grab }: LiveGoofball): LiveGoofball => ({
  id,
  x: positionAfterBounce(x + vx, WIDTH),
  y: positionAfterBounce(y + vy, HEIGHT),
  vx: velocityAfterBounce(vx, x + vx, WIDTH),
  vy: velocityAfterBounce(vy, y + vy, HEIGHT),
  stealthy,
  grab,
});

const moveRobot = ({ id, x, y, vx, vy, smart, fuel }: LiveRobot): LiveRobot => ({
  id,
  x: x + vx,
  y: y + vy,
  vx,
  vy,
  smart,
  fuel: fuel === null ? null : fuel - 1,
});

const staysInPlay = (robot: LiveRobot): boolean =>
  isInArena(robot) && (robot.fuel === null || robot.fuel > 0);

/** Robots and unselected goofballs move. A robot that leaves the arena or runs dry is gone. */
export const move = (world: World): World => ({
  ...world,
  goofballs: world.goofballs.map((each) => (each.grab === null ? moveGoofball(each) : each)),
  robots: world.robots.map(moveRobot).filter(staysInPlay),
});
