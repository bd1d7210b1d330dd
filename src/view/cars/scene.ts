import { advance, frameOf } from "../../model/cars/geometry.js";
import { nextFrame, pendingAction } from "../../model/cars/moves.js";
import type { Ui } from "../../model/cars/ui.js";
import type { Pose } from "../../model/cars/scenario.js";
import { isDriven, isFree, type Car, type World } from "../../model/cars/world.js";
import { degrees, type Box, type Point } from "../../model/maths.js";
import type { ViewContext } from "../../model/presentation.js";
import { short, svg, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour } from "../palette.js";
import { board, boardBox } from "./board.js";
import {
  carShape,
  crashShape,
  label,
  lookOf,
  markColour,
  outlineShape,
  paintOf,
  slotShape,
  spotShape,
} from "./shapes.js";
import { driverName, isPerson } from "./standings.js";

export type Context = ViewContext<World, Ui>;

const MARGIN = 12;
/** The turns for which the mark of a reset stays on the floor. */
const CRASH_TURNS = 15;
/** A longer game's trails skip turns, so that drawing them costs no more. */
const MOST_TRAIL_POINTS = 500;

/** The World's y runs up, and the scene's down. */
export const project = (world: World, { x, y }: Point): Point => ({
  x,
  y: world.constants.height - y,
});

export const bounds = (world: World): Box => {
  const { x, width, height } = boardBox(world);
  return { x: -MARGIN, y: -MARGIN, width: x + width + 2 * MARGIN, height: height + 2 * MARGIN };
};

const onScreen = (world: World, point: Point): { x: number; y: number } => {
  const { x, y } = project(world, point);
  return { x: short(x), y: short(y) };
};

const drawnAt = (world: World, pose: Pose, shapes: readonly VNode[]): VNode => {
  const { x, y } = onScreen(world, pose);
  const transform = `translate(${x} ${y}) rotate(${short(-degrees(pose.heading))})`;
  return svg("g", { transform }, shapes);
};

/** A car's path so far. The pen lifts where the car was reset. */
const trail = (past: readonly World[], seat: number): VNode => {
  const stride = Math.ceil(past.length / MOST_TRAIL_POINTS);
  const shown = past.filter((_, at) => at % stride === 0 || at === past.length - 1);
  const strokes = shown.map((world, at) => {
    const { x, y } = onScreen(world, world.cars[seat]);
    const goesOn = at > 0 && shown[at - 1].cars[seat].resets === world.cars[seat].resets;
    return `${goesOn ? "L" : "M"}${x} ${y}`;
  });
  return svg("path", { d: strokes.join(""), stroke: paintOf(seat) });
};

const trails = (world: World, past: readonly World[]): VNode =>
  svg(
    "g",
    { "data-overlay": "trail", fill: "none", "stroke-width": 2, opacity: 0.6 },
    world.cars.map((_, seat) => trail(past, seat)),
  );

const nextMoves = (ahead: World): VNode =>
  svg(
    "g",
    { "data-overlay": "next" },
    ahead.cars.map((car, seat) => {
      const next = nextFrame(car, pendingAction(ahead, seat), ahead.constants);
      return isDriven(car) && drawnAt(ahead, next, outlineShape(ahead.constants));
    }),
  );

/** A cross where the car was, and a line to the start that it went back to. Both fade. */
const crash = (world: World, { lastReset, start }: Car): VNode | null => {
  if (lastReset === null || world.turn - lastReset.turn >= CRASH_TURNS) return null;
  const from = onScreen(world, lastReset.cause.at);
  const to = onScreen(world, start);
  return svg("g", { opacity: short(1 - (world.turn - lastReset.turn) / CRASH_TURNS) }, [
    svg("path", {
      d: `M${from.x} ${from.y}L${to.x} ${to.y}`,
      stroke: colour("red"),
      "stroke-dasharray": "3 5",
    }),
    svg("g", { transform: `translate(${from.x} ${from.y})` }, crashShape(8)),
  ]);
};

/** Text in a car's colour, with an edge that keeps it clear of what lies under it. */
const tag = (text: string, size: number, at: Point, seat: number): VNode =>
  label(text, short(size), {
    ...at,
    fill: paintOf(seat),
    stroke: colour("ground"),
    "stroke-width": short(size / 4),
    "paint-order": "stroke",
  });

/** The number is on the boot, and stays upright. One too large for the boot follows behind. */
const carNumber = (world: World, car: Car, seat: number, scale: number): VNode => {
  const { carLength, carWidth } = world.constants;
  const size = legibleSize(0.62 * carWidth, scale);
  const behind = (distance: number): Point => onScreen(world, advance(frameOf(car), 0, -distance));
  return size <= 0.9 * carWidth
    ? label(String(seat), short(size), {
        ...behind(0.28 * carLength),
        fill: markColour(lookOf(car)),
      })
    : tag(String(seat), size, behind((carLength + size) / 2), seat);
};

const carBody = (world: World, car: Car, seat: number): VNode =>
  svg("g", { "data-car": seat }, [
    drawnAt(world, car, carShape(world.constants, paintOf(seat), lookOf(car))),
  ]);

/** A person's car and the selected one carry their names. More would hide the garage. */
const nameTag = (
  world: World,
  { names, selection, camera }: Context,
  seat: number,
): VNode | null => {
  if (seat !== selection && !isPerson(world, names, seat)) return null;
  const { x, y } = onScreen(world, world.cars[seat]);
  const size = legibleSize(17, camera.scale);
  const above = { x, y: short(y - world.constants.carLength / 2 - size) };
  return tag(driverName(world, names, seat), size, above, seat);
};

export const view = (world: World, context: Context): VNode => {
  const { constants, cars, spots } = world;
  const { width, height } = constants;
  return svg("g", {}, [
    svg("rect", {
      width,
      height,
      fill: colour("ground"),
      stroke: colour("stone"),
      "stroke-width": 2,
    }),
    svg(
      "g",
      {},
      cars.map((car) => drawnAt(world, car.start, slotShape(constants))),
    ),
    svg(
      "g",
      {},
      spots.map((spot) =>
        drawnAt(world, { ...spot, heading: spot.axis }, spotShape(constants, isFree(spot))),
      ),
    ),
    svg("g", {}, [context.ui.trail && trails(world, context.past)]),
    svg(
      "g",
      {},
      cars.map((car) => crash(world, car)),
    ),
    svg(
      "g",
      {},
      cars.map((car, seat) => carBody(world, car, seat)),
    ),
    svg(
      "g",
      {},
      cars.map((car, seat) => carNumber(world, car, seat, context.camera.scale)),
    ),
    svg("g", {}, [context.ui.next && nextMoves(context.ahead)]),
    svg(
      "g",
      {},
      cars.map((_, seat) => nameTag(world, context, seat)),
    ),
    board(world, context.names, context.camera.scale),
  ]);
};
