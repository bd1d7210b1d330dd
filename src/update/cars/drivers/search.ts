/** Hybrid A* in space and time, over the game's own moves, with Dubins curves as its guide. */
import { advance, canPark, type Frame } from "../../../model/cars/geometry.js";
import type { Action } from "../../../model/cars/world.js";
import {
  movesAlong,
  shortestCurve,
  type Curve,
  type Gear,
  type Goal,
  type Move,
} from "./curves.js";
import { HORIZON, isClear, type Forecast } from "./forecast.js";

/** The most nodes that one search expands. It is bounded by work, never by the clock. */
const MAX_NODES = 60;
/** One branch of the search steers the same way, or waits, for this many turns. */
const BRANCH_TURNS = 4;
/** The weight of the estimate. Above 1, the search gives up a little length to finish sooner. */
const ESTIMATE_WEIGHT = 1.5;

/** One turn of a plan, and where it leaves the car. */
export interface Step {
  readonly action: Action;
  readonly to: Frame;
}

interface Node {
  readonly frame: Frame;
  readonly gear: Gear;
  /** The whole plan from the root. Its length is the time. */
  readonly steps: readonly Step[];
  readonly curve: Curve;
  readonly cost: number;
}

const stepOf = ({ angle, to }: Move): Step => ({ action: { type: "move", angle }, to });

export const gearChange = (direction: Gear, to: Frame): Step => ({
  action: { type: "changeDirection", direction },
  to,
});

const opposite = (gear: Gear): Gear => (gear === 1 ? -1 : 1);

const nodeOf = (frame: Frame, gear: Gear, steps: readonly Step[], goal: Goal): Node => {
  const curve = shortestCurve(frame, gear, goal);
  return { frame, gear, steps, curve, cost: steps.length + ESTIMATE_WEIGHT * curve.turns };
};

/** Nodes in one cell count as one. Time tells them apart only while the traffic moves. */
const cellOf = ({ frame, gear, steps }: Node, { constants: { step, turnLimit } }: Goal): string =>
  [
    Math.round(frame.x / (2 * step)),
    Math.round(frame.y / (2 * step)),
    Math.round(frame.heading / (2 * turnLimit)),
    gear,
    Math.floor(Math.min(steps.length, HORIZON) / BRANCH_TURNS),
  ].join();

/** Left, straight on, right, a wait, and a change of direction: those of them that are clear. */
const branchesOf = ({ frame, gear, steps }: Node, goal: Goal, forecast: Forecast): Node[] => {
  const { step, turnLimit } = goal.constants;
  const drive = (angle: number): Step[] => {
    const leg: Step[] = [];
    let to = frame;
    while (leg.length < BRANCH_TURNS && !canPark(to, goal.bay, goal.constants)) {
      to = advance(to, angle, gear * step);
      leg.push(stepOf({ angle, to }));
    }
    return leg;
  };
  const legs: readonly (readonly [Step[], Gear])[] = [
    [drive(0), gear],
    [drive(turnLimit), gear],
    [drive(-turnLimit), gear],
    [Array<Step>(BRANCH_TURNS).fill({ action: null, to: frame }), gear],
    [[gearChange(opposite(gear), frame)], opposite(gear)],
  ];
  return legs
    .filter(([leg]) => leg.every(({ to }, at) => isClear(forecast, to, steps.length + at + 1, 1)))
    .map(([leg, next]) => nodeOf(leg[leg.length - 1].to, next, steps.concat(leg), goal));
};

/** The node's plan and then its curve, if that is clear and ends on the square. */
const completePlan = (
  { frame, gear, steps, curve }: Node,
  goal: Goal,
  forecast: Forecast,
): Step[] | null => {
  const plan = [...steps];
  for (const move of movesAlong(curve, frame, gear, goal)) {
    plan.push(stepOf(move));
    if (!isClear(forecast, move.to, plan.length, 1)) return null;
  }
  return canPark(plan.at(-1)?.to ?? frame, goal.bay, goal.constants) ? plan : null;
};

/**
 * A plan that ends in the bay. From each node it tries the curve straight there. If it runs out of
 * nodes, it returns the start of the way that came nearest.
 */
export const searchPlan = (
  from: Frame,
  gear: Gear,
  goal: Goal,
  forecast: Forecast,
): readonly Step[] => {
  const open: Node[] = [];
  const seen = new Set<string>();
  const add = (node: Node): void => {
    const cell = cellOf(node, goal);
    if (seen.has(cell)) return;
    seen.add(cell);
    // The list runs from dearest to cheapest, and a new node mostly belongs near its end.
    open.splice(open.findLastIndex((each) => each.cost > node.cost) + 1, 0, node);
  };
  const root = nodeOf(from, gear, [], goal);
  add(root);
  // Otherwise a clear curve in the present gear would win, however long it was.
  add(nodeOf(from, opposite(gear), [gearChange(opposite(gear), from)], goal));
  let nearest = root;
  for (let expanded = 0; expanded < MAX_NODES; expanded++) {
    const node = open.pop();
    if (node === undefined) break;
    const plan = completePlan(node, goal, forecast);
    if (plan !== null) return plan;
    if (nearest === root || node.curve.turns < nearest.curve.turns) nearest = node;
    branchesOf(node, goal, forecast).forEach(add);
  }
  return nearest.steps;
};
