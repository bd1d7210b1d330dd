/** The flight in figures: the gauges over the scene, and the inspector's readings. */
import {
  canStop,
  fuelOf,
  heightOf,
  isSlowEnough,
  isSteadyEnough,
  isUpright,
} from "../../model/lander/instruments.js";
import { FLAME_TIP, tiltOf } from "../../model/lander/ship.js";
import type { World } from "../../model/lander/world.js";
import type { Gauge, Inspection } from "../../model/presentation.js";

const LOW_FUEL = 0.2;
const SHIP_ID = 0;

/** How full the tank is, from 0 to 1, or null where fuel never runs out. */
export const tankOf = ({ tank, burned }: World): { level: number; isLow: boolean } | null => {
  if (tank === null) return null;
  const level = burned >= tank ? 0 : 1 - burned / tank;
  return { level, isLow: level < LOW_FUEL };
};

/** Rounded down, so that a speed just under a limit never reads as the limit. */
export const speedText = (speed: number): string =>
  (Math.floor(Math.abs(speed) * 10 + 1e-9) / 10).toFixed(1);

/** As wide as a digit. Padding with it keeps the row of gauges still while the figures change. */
const FIGURE_SPACE = "\u2007";

/** A mark as well as a colour says whether a reading is safe. */
const safetyGauge = (label: string, reading: string, width: number, isSafe: boolean): Gauge => ({
  label,
  text: `${reading} ${isSafe ? "✓" : "✗"}`.padEnd(width, FIGURE_SPACE),
  tone: isSafe ? "good" : "bad",
});

/** `arrows` are those for a negative reading and for a positive one. */
const withArrow = (value: number, figure: string, arrows: string): string =>
  Math.abs(value) < 0.1 ? figure : `${arrows[value < 0 ? 0 : 1]} ${figure}`;

export const gauges = (world: World): readonly Gauge[] => {
  const { ship } = world;
  const [tilt, tank] = [tiltOf(ship), tankOf(world)];
  const flight = [
    safetyGauge("Height", heightOf(world)?.toFixed(0) ?? "∞", 5, canStop(world)),
    safetyGauge("Vertical", withArrow(ship.vy, speedText(ship.vy), "↑↓"), 8, isSlowEnough(ship)),
    safetyGauge("Sideways", withArrow(ship.vx, speedText(ship.vx), "←→"), 8, isSteadyEnough(world)),
    safetyGauge("Tilt", withArrow(tilt, `${Math.abs(tilt)}°`, "←→"), 8, isUpright(ship)),
  ];
  if (tank === null) return flight;
  const fuel = safetyGauge("Fuel", `${fuelOf(world)?.toFixed(1)} s`, 8, !tank.isLow);
  return [...flight, { ...fuel, level: tank.level }];
};

export const inspection: Inspection<World> = {
  bodies: ({ ship, asteroids }) => [
    { id: SHIP_ID, name: "Ship", x: ship.x, y: ship.y, radius: FLAME_TIP },
    ...asteroids.map(({ id, x, y, radius }) => ({ id, name: `Asteroid ${id}`, x, y, radius })),
  ],
  readings: (world, id): Record<string, number | string> => {
    const body = id === SHIP_ID ? world.ship : world.asteroids.find((each) => each.id === id);
    if (body === undefined) return {};
    const motion = { x: body.x, y: body.y, vx: body.vx, vy: body.vy };
    if ("radius" in body) return { ...motion, radius: body.radius };
    return {
      height: heightOf(world) ?? "no ground",
      ...motion,
      angle: body.angle,
      engine: body.burning ? "burning" : "off",
      fuel: fuelOf(world) ?? "unlimited",
    };
  },
};
