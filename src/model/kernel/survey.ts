/** Measures what every body has around it, all at once, and finds what may meet in the next tick. */
import { coneOf } from "./cone.js";
import { RADIUS, STRIDE, X, Y } from "./discs.js";
import { measureFar, measureFarCalls } from "./measure-far.js";
import { measurePairs } from "./measure-pairs.js";
import { measureSegments, type SegmentsAtHand } from "./measure-segments.js";
import { measureWalls } from "./measure-walls.js";
import { listPairs, listPairsIfFew } from "./pair-list.js";
import { lenderOf } from "./scratch.js";
import type { Segment } from "./segment.js";
import {
  CALLS,
  HEARS,
  HX,
  HY,
  LEFT_REACH,
  makeSheet,
  NEAREST_GAP,
  RIGHT_REACH,
  TOUCHED,
  type Body,
  type Sheet,
} from "./sheet.js";

type Settings = Readonly<
  Record<
    "width" | "height" | "fieldOfView" | "proximityRange" | "typeRange" | "distressRange",
    number
  > & { walls?: readonly Segment[] }
>;

/** As much of a World as a survey looks at. A body's id is its index. */
interface Surveyable<B, S> {
  readonly entities: readonly B[];
  readonly contacts: readonly { readonly a: number; readonly b: number | "wall" }[];
  readonly settings: S;
}

/** What the kernel cannot know of a body by itself. */
interface Traits<B, S> {
  readonly isCalling: (body: B) => boolean;
  /** The most that a body can move in a tick. */
  readonly topSpeedOf: (body: B, settings: S) => number;
}

/** What one body has around it. */
export interface Measurements<Type> {
  /**
   * How far from its centre each half of its cone first meets a body or a wall. If nothing is
   * within `proximityRange` of its rim, this is some distance beyond that, or Infinity.
   */
  readonly leftReach: number;
  readonly rightReach: number;
  /** What has the smallest gap within `typeRange`. A tie goes to the lower id, and walls last. */
  readonly nearestType: Type | "wall" | "none";
  /** Whether another body calls within `distressRange`, centre to centre. */
  readonly hearsCall: boolean;
  readonly isTouched: boolean;
}

/** What was found in one World. No later call changes it. */
export interface Survey<Type> {
  /**
   * Ids, two by two, of the things that are close enough to meet in the coming tick: the lower and
   * the higher, or a body's and `WALL`. The pairs are in no set order.
   */
  readonly mayMeet: readonly number[];
  /** Null if the World has no walls but the four round it. */
  readonly segmentsAtHand: SegmentsAtHand | null;
  measurementsOf(id: number): Measurements<Type>;
}

/** About how many ticks one search for neighbours serves. More would find too many in vain. */
const TICKS_A_SEARCH = 12;

/** Calls that carry this many times further than any body sees are not worth listing pairs for. */
const FAR_CALL = 4;

/** Writes the World into the sheet, over all that the last survey left but its list of pairs. */
const fillSheet = <B extends Body, S extends Settings>(
  sheet: Sheet<B["type"]>,
  { entities, contacts, settings }: Surveyable<B, S>,
  { isCalling, topSpeedOf }: Traits<B, S>,
): void => {
  const { numbers, nearest, types, flags } = sheet;
  const { proximityRange, typeRange, distressRange } = settings;
  sheet.fillings++;
  const count = (sheet.count = entities.length);
  let topSpeed = 0;
  let smallest = Infinity;
  let allFlags = 0;
  for (let id = 0; id < count; id++) {
    const self = entities[id];
    const at = STRIDE * id;
    numbers[at + X] = self.x;
    numbers[at + Y] = self.y;
    numbers[at + RADIUS] = self.radius;
    numbers[at + HX] = self.hx;
    numbers[at + HY] = self.hy;
    numbers[at + LEFT_REACH] = numbers[at + RIGHT_REACH] = Infinity;
    numbers[at + NEAREST_GAP] = typeRange;
    nearest[id] = count + 1;
    if (types[id] !== self.type) types[id] = self.type;
    allFlags |= flags[id] = isCalling(self) ? CALLS : 0;
    const speed = topSpeedOf(self, settings);
    if (speed > topSpeed) topSpeed = speed;
    if (self.radius < smallest) smallest = self.radius;
  }
  types[count] = "wall";
  types[count + 1] = "none";
  for (const { a, b } of contacts) {
    flags[a] |= TOUCHED;
    if (b !== "wall") flags[b] |= TOUCHED;
  }
  sheet.cone = coneOf(settings.fieldOfView);
  sheet.proximityRange = proximityRange;
  sheet.distressRange = distressRange;
  sheet.contactRange = 2 * topSpeed + 1e-6;
  sheet.callRange = allFlags & CALLS ? distressRange - 2 * smallest : 0;
  sheet.sightRange = Math.max(proximityRange, typeRange, sheet.contactRange);
};

/** Leaves every body's measurements in the sheet, and adds what may meet to `mayMeet`. */
const measureAll = <B extends Body, S extends Settings>(
  sheet: Sheet<B["type"]>,
  world: Surveyable<B, S>,
  traits: Traits<B, S>,
  mayMeet: number[],
): SegmentsAtHand | null => {
  fillSheet(sheet, world, traits);
  const { pairList, sightRange, callRange, contactRange } = sheet;
  const { entities, settings } = world;
  measureWalls(sheet, settings, mayMeet);
  const atHand = settings.walls ? measureSegments(sheet, settings.walls, settings) : null;
  const pairRange =
    callRange > FAR_CALL * sightRange ? sightRange : Math.max(sightRange, callRange);
  const areFew = listPairsIfFew(pairList, sheet, pairRange, (TICKS_A_SEARCH * contactRange) / 2);
  if (areFew) measurePairs(sheet, pairRange, mayMeet);
  else {
    listPairs(pairList, sheet, contactRange);
    measurePairs(sheet, contactRange, mayMeet);
    measureFar(sheet, entities);
  }
  if (!areFew || callRange > pairRange) measureFarCalls(sheet, entities, traits.isCalling);
  return atHand;
};

/**
 * A survey reads from the shared sheet, since copying that out makes a tick a quarter slower. If it
 * is still in use after a later survey has filled that sheet, it measures again on one of its own.
 */
class SurveyOnSheet<B extends Body, S extends Settings> implements Survey<B["type"]> {
  readonly mayMeet: number[] = [];
  readonly segmentsAtHand: SegmentsAtHand | null;
  private readonly world: Surveyable<B, S>;
  private readonly traits: Traits<B, S>;
  private sheet: Sheet<B["type"]>;
  private fillings: number;

  constructor(sheet: Sheet<B["type"]>, world: Surveyable<B, S>, traits: Traits<B, S>) {
    this.segmentsAtHand = measureAll(sheet, world, traits, this.mayMeet);
    this.world = world;
    this.traits = traits;
    this.sheet = sheet;
    this.fillings = sheet.fillings;
  }

  private moveToOwnSheet(): void {
    const own = makeSheet<B["type"]>(this.world.entities.length);
    measureAll(own, this.world, this.traits, []);
    this.sheet = own;
    this.fillings = own.fillings;
  }

  measurementsOf(id: number): Measurements<B["type"]> {
    if (this.sheet.fillings !== this.fillings) this.moveToOwnSheet();
    const { numbers, nearest, types, flags } = this.sheet;
    return {
      leftReach: numbers[STRIDE * id + LEFT_REACH],
      rightReach: numbers[STRIDE * id + RIGHT_REACH],
      nearestType: types[nearest[id]],
      hearsCall: (flags[id] & HEARS) !== 0,
      isTouched: (flags[id] & TOUCHED) !== 0,
    };
  }
}

/** The function that surveys Worlds whose bodies have these traits. */
export const surveyorOf = <B extends Body, S extends Settings>(
  traits: Traits<B, S>,
): ((world: Surveyable<B, S>) => Survey<B["type"]>) => {
  const sheets = lenderOf(makeSheet<B["type"]>);
  return (world) => {
    const sheet = sheets.borrow(world.entities.length);
    const survey = new SurveyOnSheet(sheet, world, traits);
    sheets.giveBack(sheet);
    return survey;
  };
};
