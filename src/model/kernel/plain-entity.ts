/** How an entity is allocated, which is what a large swarm's tick spends most on. */
import type { Point } from "../maths.js";

interface Identity<Type> {
  readonly id: number;
  readonly type: Type;
  readonly radius: number;
  readonly frozen: boolean;
}

type Motion = Readonly<Record<"x" | "y" | "hx" | "hy" | "speed" | "turn", number>>;
type Built<Type> = Identity<Type> & Motion & { readonly bounce: Point | null };

function construct(
  this: Record<keyof Built<unknown>, unknown>,
  self: Identity<unknown>,
  x: number,
  y: number,
  hx: number,
  hy: number,
  speed: number,
  turn: number,
  bounce: Point | null,
): void {
  this.id = self.id;
  this.type = self.type;
  this.x = x;
  this.y = y;
  this.radius = self.radius;
  this.hx = hx;
  this.hy = hy;
  this.speed = speed;
  this.frozen = self.frozen;
  this.turn = turn;
  this.bounce = bounce;
}
construct.prototype = Object.prototype;

// V8 allocates a number anew for each object, unless its field has ever held something else. This
// specimen holds null in the heading and the speed, so a body that goes straight on can share those
// numbers with the entity that it was a tick ago.
construct.specimen = Reflect.construct(construct, [
  { id: 0, radius: 1 },
  0.5,
  0.5,
  null,
  null,
  null,
  0,
  null,
]);

/**
 * Makes every entity, as a plain object of one hidden class. An object literal would too, but V8
 * may decide from the first tick that a literal's objects live long, which halves a swarm's speed.
 * TypeScript has no type for calling a function with `new`.
 */
export const PlainEntity = construct as unknown as new <Type>(
  self: Identity<Type>,
  x: number,
  y: number,
  hx: number,
  hy: number,
  speed: number,
  turn: number,
  bounce: Point | null,
) => Built<Type>;
