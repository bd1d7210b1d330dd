/** The lander's challenges. Both are flown in the `graded` scenario, to its widest pad. */
import { DESCENT_LIMIT, standingHeight } from "../../model/lander/instruments.js";
import { middleOf, widthOf } from "../../model/lander/pads.js";
import { FOOT, tiltOf } from "../../model/lander/ship.js";
import { widestPad } from "../../model/lander/target.js";
import { TICK_RATE, type World } from "../../model/lander/world.js";
import { hypot } from "../../model/maths.js";
import type { TaskParts } from "../../model/task.js";
import { taskStarters } from "./task-starters.js";

/** How the ship stands now. */
interface Approach {
  /** Pixels from standing on the widest pad with both feet. */
  readonly distance: number;
  /** Pixels a second. */
  readonly speed: number;
  /** Degrees from upright. */
  readonly tilt: number;
  readonly landed: "no" | "on the widest pad" | "on another pad";
}

const landingOf = ({ outcome, ship, pads }: World): Approach["landed"] => {
  if (outcome?.result !== "landed") return "no";
  const { left, right } = widestPad(pads);
  return left <= ship.x && ship.x <= right ? "on the widest pad" : "on another pad";
};

const approachOf = (world: World): Approach => {
  const { ship, pads, improved } = world;
  const pad = widestPad(pads);
  const aside = Math.max(0, Math.abs(ship.x - middleOf(pad)) - (widthOf(pad) / 2 - FOOT));
  return {
    distance: hypot(aside, pad.y - standingHeight(improved) - ship.y),
    speed: hypot(ship.vx, ship.vy),
    tilt: Math.abs(tiltOf(ship)),
    landed: landingOf(world),
  };
};

const FLIGHT = {
  scenario: "graded",
  ticks: 60 * TICK_RATE,
  tally: approachOf,
  step: (_: Approach, world: World): Approach => approachOf(world),
  ...taskStarters,
};

/** The most that a ship can score without landing. */
const APPROACH_POINTS = 90;
/** Each of these, by itself, halves the score: pixels, pixels a second too fast, and degrees. */
const HALVING = { distance: 30, speed: 20, tilt: 90 };
/** For each of these pixels still to go, the ship may be a pixel a second faster. */
const PIXELS_PER_SPEED = 8;

/** 1 for no error, and a half for an error of `halving`. It never stops falling, so every gain shows. */
const share = (error: number, halving: number): number => halving / (halving + error);

const approach: TaskParts<World, Approach> = {
  id: "lander/approach",
  title: "Approach",
  goal: "Bring the ship to the widest pad within a minute. Ending nearer, slower and more upright earns up to 90, and landing there earns 100.",
  hint: "The engine pushes along the ship's nose, so lean to move sideways. Choose a sideways speed that shrinks as the pad gets nearer, and lean toward the speed that you lack.",
  ...FLIGHT,
  score: ({ distance, speed, tilt, landed }) => {
    if (landed === "on the widest pad") return 100;
    const tooFast = Math.max(0, speed - DESCENT_LIMIT - distance / PIXELS_PER_SPEED);
    return (
      APPROACH_POINTS *
      share(distance, HALVING.distance) *
      share(tooFast, HALVING.speed) *
      share(tilt, HALVING.tilt)
    );
  },
};

const LANDING_POINTS = { no: 0, "on another pad": 20, "on the widest pad": 100 };

const land: TaskParts<World, Approach> = {
  id: "lander/land",
  title: "Land",
  goal: "Land on the widest pad within a minute, upright and falling slower than 20 pixels a second. Another pad earns 20, and a crash earns nothing.",
  hint: "Fly in stages. Stay above the hills until you are over the pad and hardly drifting, then come straight down, and stand upright before you touch.",
  ...FLIGHT,
  score: ({ landed }) => LANDING_POINTS[landed],
};

export const tasks: readonly TaskParts<World>[] = [approach, land];
