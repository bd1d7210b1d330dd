/** The grids of a World's walls that are kept between ticks, and checked against it before each use. */
import type { Cone } from "./cone.js";
import { hypot } from "../maths.js";
import { RADIUS, STRIDE } from "./discs.js";
import { segmentGridOf, type Floor, type SegmentGrid } from "./segment-grid.js";
import {
  FROM_X,
  FROM_Y,
  packSegments,
  RUN_X,
  RUN_Y,
  SEGMENT_STRIDE,
  type Segment,
} from "./segment.js";
import type { Sheet } from "./sheet.js";

export interface SegmentIndex {
  readonly packed: Float64Array;
  /** All else that it was made from. It serves for shorter `reaches` too, and then lists more in vain. */
  readonly measures: readonly number[];
  readonly reaches: readonly number[];
  /** A body that is wider than this looks at every segment. */
  readonly widest: number;
  /** At a body's centre, it lists the nearest segment and those that the body may meet. */
  readonly close: SegmentGrid;
  /** At the centre of the circle round a body's cone, `ahead` of its own, those that it may see. */
  readonly sight: SegmentGrid;
  readonly ahead: number;
}

/** A body that is more than this many times the smallest does not widen the grids. */
const LARGE = 3;

const widestOrdinary = ({ count, numbers }: Sheet): number => {
  let smallest = Infinity;
  let widest = 0;
  for (let id = 0; id < count; id++) {
    const radius = numbers[STRIDE * id + RADIUS];
    if (radius < smallest) smallest = radius;
    if (radius > widest) widest = radius;
  }
  return Math.min(widest, LARGE * smallest);
};

/** The smallest circle round a cone of length 1: how far ahead its centre is, and its radius. */
const circleRound = ({ edgeAhead, edgeAside }: Cone): readonly [number, number] => {
  if (edgeAhead <= 0) return [0, 1];
  const ahead = Math.min(edgeAhead, 0.5 / edgeAhead);
  return [ahead, hypot(edgeAhead - ahead, edgeAside)];
};

const isPacking = (packed: Float64Array, segments: readonly Segment[]): boolean => {
  for (let index = 0, at = 0; index < segments.length; index++, at += SEGMENT_STRIDE) {
    const { x, y, toX, toY } = segments[index];
    if (x !== packed[at + FROM_X] || toX - x !== packed[at + RUN_X]) return false;
    if (y !== packed[at + FROM_Y] || toY - y !== packed[at + RUN_Y]) return false;
  }
  return packed.length === SEGMENT_STRIDE * segments.length;
};

export const indexFor = (
  sheet: Sheet,
  segments: readonly Segment[],
  floor: Floor,
): SegmentIndex => {
  const { segmentIndex: kept, cone, contactRange, sightRange, proximityRange } = sheet;
  const widest = widestOrdinary(sheet);
  const measures = [floor.width, floor.height, cone.fieldOfView, proximityRange];
  const reaches = [widest, contactRange, sightRange];
  if (
    kept?.measures.every((each, at) => each === measures[at]) &&
    kept.reaches.every((each, at) => each >= reaches[at]) &&
    isPacking(kept.packed, segments)
  )
    return kept;
  const length = widest + proximityRange + 1;
  const [ahead, radius] = circleRound(cone);
  return (sheet.segmentIndex = {
    packed: packSegments(segments),
    measures,
    reaches,
    widest,
    close: segmentGridOf(segments, floor, widest + contactRange, widest + sightRange),
    sight: segmentGridOf(segments, floor, radius * length),
    ahead: ahead * length,
  });
};
