/**
 * Contacts are found before anything moves, so nothing ever has to be pushed apart. Where two steps
 * together would close more than the gap, both are cut short in the same proportion.
 */
import { withChanges, type Entity } from "../../model/arena/entity.js";
import {
  crosses,
  distanceToEdge,
  EDGES,
  endsOf,
  lineBetween,
  passesAnEnd,
} from "../../model/arena/geometry.js";
import type { Settings, Wall } from "../../model/arena/scenario.js";
import type { Contact, World } from "../../model/arena/world.js";
import { offsetToSegment, WALL, type Survey } from "../../model/kernel/index.js";
import { clamp, hypot, unsigned, type Point } from "../../model/maths.js";

/** Lengths and scales that differ by less than this are the same. */
const EPSILON = 1e-9;
/** Two bounces in a row whose normals are more than 120° apart mean that the body is wedged. */
const WEDGED_COSINE = -0.5;

/** Something in a body's way: its direction, and the share of the step that there is room for. */
interface Block {
  readonly id: number;
  readonly normal: Point;
  readonly scale: number;
}

export interface Collisions {
  readonly contacts: Contact[];
  readonly blocks: Block[];
}

const unitVector = (x: number, y: number): Point => {
  const length = hypot(x, y);
  return length === 0 ? { x: 1, y: 0 } : { x: unsigned(x / length), y: unsigned(y / length) };
};

const closingSpeed = ({ hx, hy, speed }: Entity, x: number, y: number): number =>
  Math.max(0, (hx * x + hy * y) * speed);

const collideBodies = (
  found: Collisions,
  a: Entity,
  b: Entity,
  aimA: Entity,
  aimB: Entity,
  walls: Survey<unknown>["segmentsAtHand"],
): void => {
  const distance = hypot(b.x - a.x, b.y - a.y);
  const gap = Math.max(0, distance - (a.radius + b.radius));
  if (gap >= aimA.speed + aimB.speed + EPSILON) return;
  const normal = unitVector(b.x - a.x, b.y - a.y);
  const byA = closingSpeed(aimA, normal.x, normal.y);
  const byB = closingSpeed(aimB, -normal.x, -normal.y);
  if (byA + byB <= gap) return;
  const scale = gap / (byA + byB);
  const blocks: Block[] = [];
  if (byA > EPSILON) blocks.push({ id: a.id, normal, scale });
  if (byB > EPSILON) blocks.push({ id: b.id, normal: unitVector(a.x - b.x, a.y - b.y), scale });
  const between = walls?.of(a).find((wall) => crosses(lineBetween(a, b), wall));
  if (between === undefined) found.contacts.push({ a: a.id, b: b.id, normal });
  // Nothing is touched through a wall. Two that might meet round its end stop as if at the wall.
  else if (passesAnEnd(lineBetween(a, b), between, aimA.speed + aimB.speed))
    for (const block of blocks)
      found.contacts.push({ a: block.id, b: "wall", normal: block.normal });
  else return;
  for (const block of blocks) found.blocks.push(block);
};

/** The wall's nearest point is `distance` from the body's centre, in the direction `normal`. */
const collideWall = (found: Collisions, aim: Entity, normal: Point, distance: number): void => {
  const gap = Math.max(0, distance - aim.radius);
  const by = closingSpeed(aim, normal.x, normal.y);
  if (by <= gap) return;
  found.contacts.push({ a: aim.id, b: "wall", normal });
  if (by > EPSILON) found.blocks.push({ id: aim.id, normal, scale: gap / by });
};

const collideEdges = (found: Collisions, self: Entity, aim: Entity, size: Settings): void => {
  for (const edge of EDGES) collideWall(found, aim, edge, distanceToEdge(self, edge, size));
};

/**
 * A wall that is wholly behind the face of a nearer one is left out, since that one stops the body
 * first. So a body feels no seam where two walls meet in line.
 */
const collideWalls = (
  found: Collisions,
  self: Entity,
  aim: Entity,
  walls: readonly Wall[],
): void => {
  const faces = walls.map((wall) => {
    const { x, y } = offsetToSegment(self, wall);
    return { wall, normal: unitVector(x, y), distance: hypot(x, y) };
  });
  const exposed: typeof faces = [];
  for (const face of faces.sort((p, q) => p.distance - q.distance)) {
    const isHidden = exposed.some(({ normal, distance }) =>
      endsOf(face.wall).every(
        ({ x, y }) => (x - self.x) * normal.x + (y - self.y) * normal.y >= distance - EPSILON,
      ),
    );
    if (isHidden) continue;
    exposed.push(face);
    collideWall(found, aim, face.normal, face.distance);
  }
};

const sortKey = ({ b }: Contact): number => (b === "wall" ? Number.MAX_SAFE_INTEGER : b);

/** What stands in the way of each body's aim. The result is sorted, since `mayMeet` is not. */
export const collide = (
  { entities, settings }: World,
  aims: readonly Entity[],
  { mayMeet, segmentsAtHand }: Survey<unknown>,
): Collisions => {
  const found: Collisions = { contacts: [], blocks: [] };
  for (let k = 0; k < mayMeet.length; k += 2) {
    const a = mayMeet[k];
    const b = mayMeet[k + 1];
    if (b === WALL) collideEdges(found, entities[a], aims[a], settings);
    else collideBodies(found, entities[a], entities[b], aims[a], aims[b], segmentsAtHand);
  }
  if (segmentsAtHand !== null)
    for (const id of segmentsAtHand.mayMeet)
      collideWalls(found, entities[id], aims[id], segmentsAtHand.of(entities[id]));
  if (found.contacts.length > 1) {
    found.contacts.sort((p, q) => p.a - q.a || sortKey(p) - sortKey(q));
    found.blocks.sort(
      (p, q) =>
        p.id - q.id || p.scale - q.scale || p.normal.x - q.normal.x || p.normal.y - q.normal.y,
    );
  }
  return found;
};

/** The normal component flips, and the tangential one stays. */
const mirrorHeading = ({ hx, hy }: Entity, normal: Point): Point => {
  const into = hx * normal.x + hy * normal.y;
  return unitVector(hx - 2 * into * normal.x, hy - 2 * into * normal.y);
};

/** Along the gap between two surfaces: towards its wider end, or forwards if they are parallel. */
const headingOutOfWedge = ({ hx, hy }: Entity, normal: Point, earlier: Point): Point => {
  const along = unitVector(earlier.y - normal.y, normal.x - earlier.x);
  const widening = -(along.x * (normal.x + earlier.x) + along.y * (normal.y + earlier.y));
  const lean = Math.abs(widening) > EPSILON ? widening : along.x * hx + along.y * hy;
  return lean < 0 ? unitVector(-along.x, -along.y) : along;
};

/** A body moves as far as its tightest block allows, and bounces off that block. */
const bounceOff = (self: Entity, aim: Entity, blocks: readonly Block[], size: Settings): Entity => {
  const { scale } = blocks[0];
  const tied = blocks.filter((block) => block.scale - scale <= EPSILON);
  const normal = unitVector(
    tied.reduce((sum, block) => sum + block.normal.x, 0),
    tied.reduce((sum, block) => sum + block.normal.y, 0),
  );
  const { bounce: earlier, radius } = self;
  const heading =
    earlier !== null && earlier.x * normal.x + earlier.y * normal.y < WEDGED_COSINE
      ? headingOutOfWedge(aim, normal, earlier)
      : mirrorHeading(aim, normal);
  return withChanges(aim, {
    x: clamp(self.x + aim.hx * aim.speed * scale, radius, size.width - radius),
    y: clamp(self.y + aim.hy * aim.speed * scale, radius, size.height - radius),
    hx: heading.x,
    hy: heading.y,
    turn: 0,
    bounce: normal,
  });
};

/** Replaces the aim of each blocked body by where it ends up. */
export const bounceAll = (world: World, aims: Entity[], blocks: readonly Block[]): void => {
  for (let from = 0, to = 0; from < blocks.length; from = to) {
    const { id } = blocks[from];
    while (to < blocks.length && blocks[to].id === id) to++;
    aims[id] = bounceOff(world.entities[id], aims[id], blocks.slice(from, to), world.settings);
  }
};
