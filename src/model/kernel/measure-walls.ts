/** Measures each body against the four walls round the arena. */
import { wallReach } from "./cone.js";
import { RADIUS, STRIDE, X, Y } from "./discs.js";
import {
  HX,
  HY,
  keepLeast,
  LEFT_REACH,
  NEAREST_GAP,
  RIGHT_REACH,
  WALL,
  type Sheet,
} from "./sheet.js";

/** The wall is `distance` from the body's centre, in the unit direction (`x`, `y`). */
const measureWall = (sheet: Sheet, id: number, x: number, y: number, distance: number): void => {
  const { numbers, nearest, cone } = sheet;
  const self = STRIDE * id;
  const gap = distance - numbers[self + RADIUS];
  if (gap <= numbers[self + NEAREST_GAP]) {
    numbers[self + NEAREST_GAP] = gap;
    nearest[id] = sheet.count;
  }
  const ahead = x * numbers[self + HX] + y * numbers[self + HY];
  const aside = y * numbers[self + HX] - x * numbers[self + HY];
  keepLeast(numbers, self + LEFT_REACH, wallReach(cone, ahead, -aside, distance));
  keepLeast(numbers, self + RIGHT_REACH, wallReach(cone, ahead, aside, distance));
};

/**
 * Measures the walls within range of each body, and adds to `mayMeet` the bodies that may meet
 * one. It must come before the bodies are measured, since they win a tie for the nearest.
 */
export const measureWalls = (
  sheet: Sheet,
  { width, height }: { readonly width: number; readonly height: number },
  mayMeet: number[],
): void => {
  const { count, numbers, sightRange } = sheet;
  for (let id = 0; id < count; id++) {
    const radius = numbers[STRIDE * id + RADIUS];
    const reach = radius + sightRange + 1;
    const west = numbers[STRIDE * id + X];
    const north = numbers[STRIDE * id + Y];
    const east = width - west;
    const south = height - north;
    if (!(west < reach || north < reach || east < reach || south < reach)) continue;
    if (west < reach) measureWall(sheet, id, -1, 0, west);
    if (north < reach) measureWall(sheet, id, 0, -1, north);
    if (east < reach) measureWall(sheet, id, 1, 0, east);
    if (south < reach) measureWall(sheet, id, 0, 1, south);
    const touching = radius + sheet.contactRange;
    if (west <= touching || north <= touching || east <= touching || south <= touching)
      mayMeet.push(id, WALL);
  }
};
