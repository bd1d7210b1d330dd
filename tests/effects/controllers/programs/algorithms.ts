export const ALGORITHMS = {
  "two PID loops": {
    "pilot.js": `
      const pid = (kp, ki, kd) => {
        let sum = 0, last = 0;
        return (error) => {
          sum += error * 0.05;
          const out = kp * error + ki * sum + (kd * (error - last)) / 0.05;
          last = error;
          return out;
        };
      };
      const [down, across] = [pid(1, 0.1, 0.02), pid(0.4, 0, 0.3)];
      export function act({ ship, pads, height }) {
        const wanted = 90 + Math.max(-30, Math.min(30, across(pads[0].left - ship.x)));
        return { turn: Math.sign(Math.round((wanted - ship.angle) / 10)), burn: down(ship.vy - 5 - height / 20) > 0 };
      }`,
  },
  "a state machine in a table": {
    "pilot.js": `
      const STATES = {
        cruise: { until: ({ height }) => height < 150, next: "brake", act: ({ ship }) => [Math.sign(ship.vx), false] },
        brake: { until: ({ ship }) => ship.vy < 10, next: "settle", act: () => [0, true] },
        settle: { until: ({ ship }) => ship.vy > 12, next: "brake", act: () => [0, false] },
      };
      let state = "cruise";
      export function act(seen) {
        if (STATES[state].until(seen)) state = STATES[state].next;
        const [turn, burn] = STATES[state].act(seen);
        return { turn, burn };
      }`,
  },
  "a behaviour tree": {
    "pilot.js": `
      const all = (...steps) => (board) => steps.every((step) => step(board));
      const any = (...steps) => (board) => steps.some((step) => step(board));
      const set = (key, value) => ({ action }) => ((action[key] = value), true);
      const tree = any(
        all(({ ship }) => ship.angle > 100, set("turn", -1)),
        all(({ ship }) => ship.angle < 80, set("turn", 1)),
        all(({ ship }) => ship.vy > 11, set("burn", true)),
      );
      export function act({ ship }) {
        const action = { turn: 0, burn: false };
        tree({ ship, action });
        return action;
      }`,
  },
  "a search of every sequence of burns": {
    "pilot.js": `
      export function act({ ship, height, gravity, thrust }) {
        const best = (vy, left, depth) => {
          if (depth === 0) return { cost: Math.abs(vy - 4 - left / 15) };
          const [coast, fire] = [false, true].map((burn) => {
            const next = vy + (gravity + (burn ? thrust : 0)) * 0.2;
            return { burn, cost: best(next, left - next * 0.2, depth - 1).cost + (burn ? 0.1 : 0) };
          });
          return fire.cost < coast.cost ? fire : coast;
        };
        return { turn: 0, burn: best(ship.vy, height, 6).burn };
      }`,
  },
  "a breadth-first search of a grid": {
    "pilot.js": `
      export function act({ ship, pads, asteroids }) {
        const cell = (x, y) => Math.floor(x / 64) + "," + Math.floor(y / 64);
        const closed = new Set(asteroids.map(({ x, y }) => cell(x, y)));
        const queue = [{ x: ship.x, y: ship.y, first: null }];
        while (queue.length) {
          const { x, y, first } = queue.shift();
          if (cell(x, y) === cell(pads[0].left, pads[0].y)) return { turn: first ?? 0, burn: closed.size % 2 === 0 };
          if (closed.has(cell(x, y)) || x < 0 || x > 640 || y > 480) continue;
          closed.add(cell(x, y));
          for (const way of [0, -1, 1]) queue.push({ x: x + way * 64, y: y + (way ? 0 : 64), first: first ?? way });
        }
        return { turn: 0, burn: true };
      }`,
  },
  "a tree of nodes that point back, made anew each turn": {
    "pilot.js": `
      function grow(parent, vy, depth) {
        const node = { parent, vy, notes: new Array(40).fill(vy), children: [] };
        if (depth > 0) node.children = [grow(node, vy + 0.5, depth - 1), grow(node, vy - 0.5, depth - 1)];
        return node;
      }
      const leaves = (node) => (node.children.length ? node.children.flatMap(leaves) : [node]);
      export function act({ ship }) {
        const root = grow(null, ship.vy, 9);
        let node = leaves(root).reduce((a, b) => (Math.abs(b.vy - 8) < Math.abs(a.vy - 8) ? b : a));
        while (node.parent !== root) node = node.parent;
        return { turn: 0, burn: node.vy < root.vy };
      }`,
  },
  "a recursion that is 800 calls deep": {
    "pilot.js": `
      const speedAfter = (steps, vy, gravity) =>
        steps === 0 ? vy : speedAfter(steps - 1, vy + gravity / 1600, gravity);
      export function act({ ship, gravity }) {
        return { turn: 0, burn: speedAfter(800, ship.vy, gravity) > 16 };
      }`,
  },
  "a small neural net": {
    "index.js": `
      import { LAYERS } from "./net.js";
      const layer = (inputs, rows) =>
        rows.map(([bias, ...weights]) => Math.tanh(weights.reduce((sum, w, i) => sum + w * inputs[i], bias)));
      export function act({ ship, height }) {
        const [lean, push] = LAYERS.reduce(layer, [ship.vx / 10, ship.vy / 10, height / 200]);
        return { turn: Math.round(lean), burn: 1 / (1 + Math.exp(-push)) > 0.5 };
      }`,
    "net.js": `
      export const LAYERS = [
        [[0.02, -1.31, 0.05, 0.11], [-0.83, 0.07, 1.12, -0.54], [0.3, 0.21, -0.4, 0.9]],
        [[0.01, 1.7, 0.1, -0.2], [0.05, -0.03, 1.9, -0.25]],
      ];`,
  },
  "Q-learning during the flight": {
    "pilot.js": `
      const q = {};
      let last;
      export function act({ ship, height }) {
        const state = \`\${Math.round(ship.vy / 5)}:\${Math.round(height / 80)}\`;
        const values = (q[state] ??= [0, 0]);
        if (last) last.values[last.choice] += 0.3 * (-Math.abs(ship.vy - 8) + 0.9 * Math.max(...values) - last.values[last.choice]);
        last = { values, choice: values.indexOf(Math.max(...values)) };
        return { turn: 0, burn: Boolean(last.choice) };
      }`,
  },
  "steering by a field of forces": {
    "pilot.js": `
      export function act({ ship, pads, asteroids }) {
        let [fx, fy] = [(pads[1].left - ship.x) / 50 - ship.vx / 5, (8 - ship.vy) / 3];
        asteroids.forEach(({ x, y }) => {
          const away = Math.atan2(ship.y - y, ship.x - x), push = 900 / Math.pow(Math.hypot(ship.x - x, ship.y - y), 2);
          fx += Math.cos(away) * push;
          fy += Math.sin(away) * push;
        });
        const wanted = 90 + (Math.atan(fx) * 180) / Math.PI / 3;
        return { turn: Math.abs(wanted - ship.angle) < 5 ? 0 : wanted > ship.angle ? 1 : -1, burn: fy < 0 };
      }`,
  },
};
