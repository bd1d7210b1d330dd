export const TYPESCRIPT = {
  "interfaces, assertions and satisfies": {
    "pilot.ts": `
      interface Ship { readonly vy: number; angle: number }
      type Action = { turn: -1 | 0 | 1; burn: boolean };
      const LIMITS = { high: 16, low: 8 } as const satisfies Record<string, number>;
      export function act({ ship, height }: { ship: Ship; height?: number | null }): Action {
        const band: keyof typeof LIMITS = height! > 100 ? "high" : "low";
        return { turn: <Action["turn"]>Math.sign(90 - ship.angle), burn: ship.vy > LIMITS[band] } satisfies Action;
      }`,
  },
  "enums of numbers and of strings": {
    "pilot.ts": `
      enum Turn { Left = -1, None, Right }
      enum Mode { Coast = "coast", Brake = "brake" }
      const enum Flag { Fast = 1 << 0, Low = 1 << 1, Both = Fast | Low }
      export function act({ ship, height }: any) {
        const flags = (ship.vy > 9 ? Flag.Fast : 0) | (height < 150 ? Flag.Low : 0);
        const mode: Mode = flags === Flag.Both ? Mode.Brake : Mode.Coast;
        const name = Turn[Math.sign(90 - ship.angle)] as keyof typeof Turn;
        return { turn: Turn[name], burn: Object.values(Mode).indexOf(mode) === 1 };
      }`,
  },
  "an enum from another file": {
    "index.ts": `
      import { Phase, phaseAt } from "./phase.js";
      const LIMITS: Record<Phase, number> = { [Phase.High]: 16, [Phase.Low]: 8 };
      export default ({ ship, height }: any) => ({ turn: 0, burn: ship.vy > LIMITS[phaseAt(height)] });`,
    "phase.ts": `
      export enum Phase { High, Low }
      export const phaseAt = (height: number): Phase => (height > 100 ? Phase.High : Phase.Low);`,
  },
  "generics and overloads": {
    "pilot.ts": `
      const minBy = <T,>(items: readonly T[], cost: (item: T) => number): T =>
        items.reduce<T>((a, b) => (cost(b) < cost(a) ? b : a), items[0]);
      function middle(pad: { left: number; right: number }): number;
      function middle(left: number, right: number): number;
      function middle(a: any, b?: number): number { return b === undefined ? middle(a.left, a.right) : (a + b) / 2; }
      const seen = new Map<number, Array<[x: number, y: number]>>();
      export function act<O extends { ship: any; pads: any[] }>({ ship, pads }: O) {
        const x = middle(minBy<any>(pads, (pad) => Math.abs(middle(pad) - ship.x)));
        seen.set(x, [...(seen.get(x) ?? []), [ship.x, ship.y]]);
        return { turn: Math.sign(x - ship.x), burn: seen.get(x)!.length % 3 === 0 };
      }`,
  },
  "parameter properties": {
    "pilot.ts": `
      class Gain { constructor(protected readonly kp: number) {} }
      class Loop extends Gain {
        private last = 0;
        constructor(kp: number, private kd: number, public target = 11) { super(kp); }
        step(value: number): number {
          const change = value - this.last;
          this.last = value;
          return this.kp * (value - this.target) + this.kd * change;
        }
      }
      const loop = new Loop(1, 2);
      export const act = ({ ship }: { ship: { vy: number } }) => ({ turn: 0, burn: loop.step(ship.vy) > 0 });`,
  },
  "an abstract class, and fields that are only declared": {
    "pilot.ts": `
      interface Acts { act(seen: any): object }
      abstract class Pilot implements Acts {
        protected abstract readonly limit: number;
        protected gains: object = { lean: 1 };
        abstract lean(angle: number): number;
        act({ ship }: any) { return { turn: this.lean(ship.angle), burn: ship.vy > this.limit }; }
      }
      class Careful extends Pilot {
        declare protected gains: { lean: number };
        protected override readonly limit = 9;
        note?: string;
        override lean(angle: number) { return "note" in this ? Math.sign(90 - angle) * this.gains.lean : 0; }
      }
      export default new Careful();`,
  },
  "imports of types alone": {
    "index.ts": `
      import type { Observation } from "./tickfold";
      import { type Limit, limitAt } from "./limits.js";
      import { Action } from "./types.js";
      export type { Limit };
      export const act = ({ ship, height }: Observation): Action => {
        const limit: Limit = limitAt(height);
        return { turn: 0, burn: ship.vy > limit };
      };`,
    "limits.ts": `
      export type Limit = number;
      export const limitAt = (height: number): Limit => 6 + height / 25;`,
    "types.ts": `export interface Action { turn: number; burn: boolean }`,
  },
  "imports that end in .ts and .mts, and typed JSON": {
    "index.mts": `
      import { isFast } from "./speed.ts";
      import { lean } from "./lean.mts";
      import settings from "./settings.json" with { type: "json" };
      const limit: number = await Promise.resolve(settings.limit);
      export const act = ({ ship }: any) => ({ turn: lean(ship.angle), burn: isFast(ship.vy, limit) });`,
    "speed.ts": `export const isFast = (vy: number, limit: number): boolean => vy > limit;`,
    "lean.mts": `export const lean = (angle: number) => Math.sign(90 - angle) as -1 | 0 | 1;`,
    "settings.json": `{ "limit": 11 }`,
  },
  "unions, guards and declarations": {
    "pilot.ts": `
      declare const DEBUG: boolean | undefined;
      declare global { interface Math { unused?: never } }
      type State = { kind: "falling" } | { kind: "braking"; left: number };
      type Of<K> = State extends infer S ? (S extends { kind: K } ? S : never) : never;
      const isBraking = (state: State): state is Of<"braking"> => state.kind === "braking";
      function check(value: unknown): asserts value { if (!value) throw new Error("no ship"); }
      let state: State = { kind: "falling" };
      export function act(this: unknown, { ship }: { ship?: { vy: number } }) {
        check(ship);
        if (isBraking(state)) state = state.left > 0 ? { ...state, left: state.left - 1 } : { kind: "falling" };
        else if (ship.vy > 11) state = { kind: "braking", left: 2 };
        return { turn: typeof DEBUG === "undefined" ? 0 : 1, burn: isBraking(state) };
      }`,
  },
  "TypeScript written as CommonJS": {
    "index.ts": `
      const { limitAt } = require("./limits.js") as { limitAt(height: number): number };
      function act({ ship, height }: { ship: { vy: number }; height: number }) {
        return { turn: 0, burn: ship.vy > limitAt(height) };
      }
      module.exports = { act };`,
    "limits.js": `exports.limitAt = (height) => 6 + height / 25;`,
  },
};
