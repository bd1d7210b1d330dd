export const MODULES = {
  "an export list that renames": {
    "pilot.js": `
      const SAFE_SPEED = 12;
      function fly({ ship, height }) {
        return { turn: 0, burn: ship.vy > SAFE_SPEED + height / 20 };
      }
      export { fly as act, SAFE_SPEED };`,
  },
  "a default function with no name": {
    "pilot.mjs": `
      let turns = 0;
      export default function ({ ship }) {
        turns += 1;
        return { turn: turns < 4 ? 1 : 0, burn: ship.vy > 10 };
      }`,
  },
  "default, named and renamed imports": {
    "index.js": `
      import tooFast, { LIMIT as limit, lean } from "./rules.js";
      export const act = ({ ship }) => ({ turn: lean(ship), burn: tooFast(ship, limit) });`,
    "rules.js": `
      export const LIMIT = 11, UPRIGHT = 90;
      export const lean = ({ angle }) => Math.sign(UPRIGHT - angle);
      export default (ship, limit) => ship.vy > limit;`,
  },
  "a namespace whose keys come in order": {
    "index.js": `
      import * as phases from "./phases.js";
      const names = Object.keys(phases);
      let turns = 0;
      export const act = (seen) => phases[names[turns++ % names.length]](seen);`,
    "phases.js": `
      export const steer = ({ ship }) => ({ turn: ship.vx > 0 ? -1 : 1, burn: false });
      export const brake = () => ({ turn: 0, burn: true });
      export const coast = () => ({ turn: 0, burn: false });`,
  },
  "a live binding": {
    "index.js": `
      import { burns, countBurn } from "./tank.js";
      export function act({ ship }) {
        const burn = ship.vy > 5 && burns < 12;
        if (burn) countBurn();
        return { turn: burns % 2, burn };
      }`,
    "tank.js": `
      export let burns = 0;
      export function countBurn() { burns++; }`,
  },
  "a phase that replaces itself": {
    "pilot.js": `
      const descend = ({ ship }) => ({ turn: 0, burn: ship.vy > 10 });
      let turns = 0;
      let phase = () => {
        if (++turns === 5) phase = descend;
        return { turn: -1, burn: true };
      };
      export const act = (seen) => phase(seen);`,
  },
  "a cycle that leans on hoisting": {
    "index.js": `
      import { LIMIT } from "./limits.js";
      export function margin() { return 4; }
      export const act = ({ ship }) => ({ turn: 0, burn: ship.vy > LIMIT });`,
    "limits.js": `
      import { margin } from "./index.js";
      export const LIMIT = 15 - margin();`,
  },
  "states that import each other": {
    "index.js": `
      import { falling } from "./states/falling.js";
      let state = falling;
      export function act({ ship }) {
        state = state.next(ship);
        return state.action;
      }`,
    "states/falling.js": `
      import { braking } from "./braking.js";
      export const falling = { action: { turn: 0, burn: false }, next: (s) => (s.vy > 12 ? braking : falling) };`,
    "states/braking.js": `
      import { falling } from "../states/falling.js";
      export const braking = { action: { turn: 0, burn: true }, next: (s) => (s.vy < 9 ? falling : braking) };`,
  },
  "a barrel of re-exports": {
    "index.js": `export { default as act } from "./lib/pilot.js";`,
    "lib/pilot.js": `
      import { clamp, gains, speedOf } from "./index.js";
      export default ({ ship }) => ({ turn: clamp(Math.round(-ship.vx * gains.side)), burn: speedOf(ship) > 14 });`,
    "lib/index.js": `
      export * from "./maths.js";
      export * as gains from "./gains.js";
      export { length as speedOf } from "./maths.js";`,
    "lib/maths.js": `
      export const clamp = (n) => Math.max(-1, Math.min(1, n));
      export const length = ({ vx, vy }) => Math.hypot(vx, vy);`,
    "lib/gains.js": `export const side = 0.2;`,
  },
  "imports for their effects, which run first and once": {
    "index.js": `
      import { rules } from "./registry.js";
      rules.push(() => ({ turn: 0, burn: false }));
      import "./brake.js";
      import "./level.js";
      import "./brake.js";
      export const act = ({ ship }) => rules.map((rule) => rule(ship)).find(Boolean);`,
    "registry.js": `export const rules = [];`,
    "brake.js": `
      import { rules } from "./registry.js";
      rules.push((ship) => ship.vy > 12 && { turn: rules.length - 3, burn: true });`,
    "level.js": `
      import { rules } from "./registry.js";
      rules.push((ship) => ship.angle !== 90 && { turn: ship.angle > 90 ? -1 : 1, burn: false });`,
  },
  "a strategy chosen by a dynamic import": {
    "index.js": `
      const STRATEGY = "careful";
      const { default: decide } = await import(\`./strategies/\${STRATEGY}.js\`);
      export const act = ({ ship }) => ({ turn: 0, burn: decide(ship) });`,
    "strategies/careful.js": `export default (ship) => ship.vy > 9;`,
    "strategies/bold.js": `export default (ship) => ship.vy > 900;`,
  },
  "an optional file that is not there": {
    "pilot.js": `
      let limit = 900;
      try {
        ({ limit } = await import("./my-settings.js"));
      } catch {
        limit = 11;
      }
      export const act = ({ ship }) => ({ turn: 0, burn: ship.vy > limit });`,
  },
  "top-level await in an imported file": {
    "index.js": `
      import { table } from "./table.js";
      const [low, high] = table;
      export const act = ({ ship, height }) => ({ turn: 0, burn: ship.vy > (height < 100 ? low : high) });`,
    "table.js": `
      const limitAt = async (height) => 6 + height / 20;
      export const table = await Promise.all([40, 200].map(limitAt));`,
  },
  "trained weights in JSON": {
    "index.js": `
      import model from "./data/weights.json" with { type: "json" };
      export function act({ ship, height }) {
        const sum = [ship.vy, height].reduce((total, x, i) => total + x * model.weights[i], model.bias);
        return { turn: 0, burn: sum > 0 };
      }`,
    "data/weights.json": `{ "weights": [1.0, -2.5e-2], "bias": -8, "note": "génération 40" }`,
  },
  "JSON by a dynamic import": {
    "index.mjs": `
      const { default: plan } = await import("./plan.json", { with: { type: "json" } });
      let turns = 0;
      export function act() {
        const [turn, burn] = plan[turns++ % plan.length];
        return { turn, burn };
      }`,
    "plan.json": `[[1, false], [0, true], [-1, true], [0, false]]`,
  },
  "import.meta": {
    "timid.js": `
      const name = import.meta.url.split("/").at(-1);
      const limit = { "timid.js": 9, "brave.js": 18 }[name];
      export function act({ ship }) {
        return { turn: 0, burn: ship.vy > limit };
      }`,
  },
  "a module that has its own require, module and exports": {
    "pilot.js": `
      const module = { limit: 11 };
      const exports = [];
      const require = (holds, what) => holds || exports.push(what);
      export function act({ ship }) {
        exports.length = 0;
        require(ship.vy < module.limit, "slower");
        return { turn: 0, burn: exports.includes("slower") };
      }`,
  },
  "a module, which is strict": {
    "pilot.js": `
      const settings = Object.freeze({ limit: 11 });
      let isLocked = false;
      try { settings.limit = 900; } catch (error) { isLocked = error instanceof TypeError; }
      const isModule = this === undefined && typeof module === "undefined";
      export const act = ({ ship }) => ({ turn: 0, burn: isLocked && isModule && ship.vy > settings.limit });`,
  },
};
