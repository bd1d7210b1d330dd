import * as E from "fp-ts/lib/Either.js";
import { collide, frameOf, isInArea } from "../../model/cars/geometry.js";
import {
  LAYOUT_CAPACITY,
  type Bay,
  type Constants,
  type Pose,
  type Scenario,
} from "../../model/cars/scenario.js";
import type { Car, World } from "../../model/cars/world.js";
import { NO_KEYS } from "../../model/keys.js";
import type { Point } from "../../model/maths.js";
import { refuseField, type Result } from "../../model/problem.js";
import { seedRandom, withDice, type Dice } from "../../model/random.js";
import { counted } from "../../model/words.js";

/** The layouts are drawn for an area of this size, and stretch with any other. */
const PLAN = { width: 800, height: 600 };

const LAYOUTS = {
  horizontal: { left: 120, pitch: 80, columns: 8, rows: [300, 400, 500], axis: 0 },
  vertical: { left: 125, pitch: 50, columns: 12, rows: [320, 470], axis: Math.PI / 2 },
};

const GARAGE = { pitch: 30, y: 50, heading: Math.PI / 2 };

const baysOf = ({ layout, width, height }: Scenario): readonly Bay[] => {
  const { left, pitch, columns, rows, axis } = LAYOUTS[layout];
  return rows.flatMap((y) =>
    Array.from({ length: columns }, (_, column) => ({
      x: ((left + pitch * column) * width) / PLAN.width,
      y: (y * height) / PLAN.height,
      axis,
    })),
  );
};

const slotsOf = ({ cars, width }: Scenario): readonly Pose[] =>
  Array.from({ length: cars }, (_, slot) => ({
    x: width / 2 + GARAGE.pitch * (slot - (cars - 1) / 2),
    y: GARAGE.y,
    heading: GARAGE.heading,
  }));

const pickSpots = (scenario: Scenario, dice: Dice): readonly Bay[] => {
  if (scenario.ownSpots.length > 0) return scenario.ownSpots;
  const bays = baysOf(scenario);
  const picked = dice.shuffle(bays).slice(0, scenario.spots);
  return bays.filter((bay) => picked.includes(bay));
};

const pickStarts = (scenario: Scenario, dice: Dice): readonly Pose[] =>
  scenario.ownStarts.length > 0
    ? scenario.ownStarts.slice(0, scenario.cars)
    : dice.shuffle(slotsOf(scenario));

const outsideAreaRefusal = (
  name: string,
  places: readonly Point[],
  area: Constants,
): Result<never> | null => {
  const index = places.findIndex((place) => !isInArea(place, area));
  if (index < 0) return null;
  const { x, y } = places[index];
  const cause = `(${x}, ${y}) is outside the area, which is ${area.width} by ${area.height}`;
  return refuseField(`${name}[${index}]`, cause);
};

const garageRefusal = (scenario: Scenario): Result<never> | null => {
  const { cars, width, carWidth } = scenario;
  const needed = GARAGE.pitch * (cars - 1);
  if (cars > LAYOUT_CAPACITY)
    return refuseField(
      "cars",
      `the garage holds ${LAYOUT_CAPACITY}, found ${cars}; list ownStarts for more, or race a class in heats, a folder each`,
    );
  if (width < needed)
    return refuseField("width", `a garage of ${cars} cars needs ${needed}, found ${width}`);
  if (cars > 1 && carWidth >= 2 * GARAGE.pitch)
    return refuseField(
      "carWidth",
      `cars collide in the garage unless it is below ${2 * GARAGE.pitch}, found ${carWidth}`,
    );
  return null;
};

const ownStartsRefusal = (scenario: Scenario): Result<never> | null => {
  const { cars, ownStarts } = scenario;
  if (cars > ownStarts.length)
    return refuseField(
      "cars",
      `found ${cars}, but ownStarts has ${counted(ownStarts.length, "start")}; lower it, list more, or empty ownStarts to use the garage`,
    );
  const frames = ownStarts.map(frameOf);
  for (const [index, frame] of frames.entries()) {
    const other = frames.slice(0, index).findIndex((earlier) => collide(earlier, frame, scenario));
    if (other >= 0)
      return refuseField(`ownStarts[${index}]`, `a car here collides with ownStarts[${other}]`);
  }
  return outsideAreaRefusal("ownStarts", ownStarts, scenario);
};

const carAt = (start: Pose): Car => ({
  ...start,
  direction: 1,
  parkedAt: null,
  resets: 0,
  start,
  lastReset: null,
  oversteered: false,
  answer: null,
  fault: null,
});

/** The seed picks which bays are spots, and which car gets which slot. */
export const init = (scenario: Scenario, seed: number): Result<World> => {
  const {
    cars: _cars,
    spots: _spots,
    layout: _layout,
    ownSpots,
    ownStarts,
    ...constants
  } = scenario;
  const refusal =
    outsideAreaRefusal("ownSpots", ownSpots, constants) ??
    (ownStarts.length > 0 ? ownStartsRefusal(scenario) : garageRefusal(scenario));
  if (refusal !== null) return refusal;
  const [map] = withDice(seedRandom(seed), (dice) => ({
    spots: pickSpots(scenario, dice).map((bay) => ({ ...bay, takenBy: null })),
    cars: pickStarts(scenario, dice).map(carAt),
  }));
  return E.right({ turn: 0, constants, ...map, held: NO_KEYS, tapped: NO_KEYS });
};
