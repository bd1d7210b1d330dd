export const BUILT_INS = {
  "Map and Set": {
    "pilot.js": `
      const visits = new Map(), braked = new Set();
      export function act({ ship }) {
        const band = Math.floor(ship.y / 25);
        visits.set(band, (visits.get(band) ?? 0) + 1);
        if (visits.size > 3) visits.delete(visits.keys().next().value);
        const burn = !braked.has(band);
        braked.add(band);
        return { turn: ([...visits.values()].reduce((a, b) => a + b) % 3) - 1, burn };
      }`,
  },
  "WeakMap, WeakRef and symbols": {
    "pilot.js": `
      const CALM = Symbol("calm"), URGENT = Symbol.for("urgent");
      const modes = { [CALM]: { limit: 16 }, [URGENT]: { limit: 8 } };
      const uses = new WeakMap(), calm = new WeakRef(modes[CALM]);
      export function act({ ship, height }) {
        const mode = height < 100 ? modes[Symbol.for("urgent")] : calm.deref();
        uses.set(mode, (uses.get(mode) || 0) + 1);
        return { turn: uses.get(mode) % 2, burn: ship.vy > mode.limit };
      }`,
  },
  "typed arrays that round, wrap and clamp": {
    "pilot.js": `
      const ring = new Float32Array(4), phase = new Uint8Array(1), level = new Uint8ClampedArray(1);
      const bytes = new DataView(ring.buffer);
      let turns = 0;
      export function act({ ship }) {
        ring[turns++ % ring.length] = ship.vy;
        phase[0] += 77;
        level[0] = ring.slice().sort()[2] * 22;
        return { turn: (bytes.getUint8(0) + phase[0]) % 3 - 1, burn: level[0] === 255 };
      }`,
  },
  "a generator of numbers in BigInt": {
    "pilot.js": `
      let state = 2024n;
      function next() {
        state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
        return Number(state >> 40n) / 2 ** 24;
      }
      export const act = ({ ship }) => ({ turn: Math.floor(next() * 3) - 1, burn: next() * 25 < ship.vy });`,
  },
  "a hash in 32-bit arithmetic": {
    "pilot.js": `
      function hash(text) {
        let h = 0x811c9dc5;
        for (let i = 0; i < text.length; i++) h = Math.imul(h ^ text.charCodeAt(i), 16777619);
        return h >>> 0;
      }
      export function act(seen) {
        const h = hash(JSON.stringify(seen));
        return { turn: (h % 3) - 1, burn: Math.clz32(h) > 0 || (h & 0b11) === 0 };
      }`,
  },
  "rules read by regular expressions": {
    "pilot.js": `
      const RULES = "IF vy > 11 THEN burn; if angle > 90 then left; if angle < 90 then right";
      const RULE = /if (?<name>\\p{L}+) (?<sign>[<>]) (?<value>\\d+) then (?<deed>\\w+)/giu;
      const rules = [...RULES.matchAll(RULE)].map(({ groups }) => groups);
      export function act({ ship }) {
        const deeds = rules
          .filter(({ name, sign, value }) => (sign === ">" ? ship[name] > +value : ship[name] < +value))
          .map(({ deed }) => deed.replace(/(?<=^.).*/s, ""))
          .join("");
        return { turn: /l/.test(deeds) ? -1 : /r$/.test(deeds) ? 1 : 0, burn: /^b/y.test(deeds) };
      }`,
  },
  "a table of defaults behind a Proxy": {
    "pilot.js": `
      const counts = new Proxy({}, {
        get: (target, key) => (Reflect.has(target, key) ? target[key] : 0),
        set: (target, key, value) => Reflect.set(target, key, value % 5),
      });
      export function act({ ship }) {
        const key = ship.vy > 11 ? "fast" : "slow";
        return { turn: Reflect.ownKeys(counts).length - 1, burn: ++counts[key] > 2 };
      }`,
  },
  "a sort with many ties": {
    "pilot.js": `
      const options = Array.from({ length: 60 }, (_, i) => ({ turn: (i % 3) - 1, burn: i % 7 < 3, speed: (i * 13) % 30 }));
      export function act({ ship }) {
        const cost = ({ speed }) => Math.floor(Math.abs(speed - ship.vy) / 6);
        const { turn, burn } = options.sort((a, b) => cost(a) - cost(b))[2];
        return { turn, burn };
      }`,
  },
  "a sort of numbers with no comparison": {
    "pilot.js": `
      export function act({ ship, landscape }) {
        const distances = landscape.map(([x]) => Math.round(Math.abs(x - ship.x)));
        const [first] = distances.sort();
        return { turn: (first % 3) - 1, burn: first > 20 };
      }`,
  },
  "the newer methods of arrays and objects": {
    "pilot.js": `
      let speeds = [0, 0, 0];
      export function act({ ship, landscape }) {
        speeds = speeds.toSpliced(0, 1).concat(ship.vy);
        const median = speeds.toSorted((a, b) => a - b).at(-2);
        const [, behind] = landscape.findLast(([x]) => x <= ship.x) ?? [0, 0];
        const sizes = Object.fromEntries(Object.entries(ship).flatMap(([k, v]) => (v > 0 ? [[k, v]] : [])));
        return { turn: Object.hasOwn(sizes, "vx") ? -1 : 1, burn: median > (behind - ship.y) / 10 };
      }`,
  },
  "looking ahead on a structuredClone": {
    "pilot.js": `
      export function act(seen) {
        const world = { ship: seen.ship, tried: new Map([["burn", new Set([1])]]), path: new Float64Array(10) };
        world.self = world;
        const copy = structuredClone(world);
        for (let i = 0; i < 10; i++) copy.path[i] = copy.self.ship.vy += seen.gravity * 0.05;
        copy.tried.get("burn").add(2);
        return { turn: world.tried.get("burn").size - 1 + world.path[9], burn: copy.ship.vy > 15 && seen.ship.vy < 15 };
      }`,
  },
  "every method of console": {
    "pilot.js": `
      let turns = 0;
      export function act({ ship, pads }) {
        const loop = { ship, big: 1n, map: new Map([[1, Symbol("s")]]), act };
        loop.loop = loop;
        if (turns++ % 20 === 0) {
          console.group("turn %d of %s", turns, "many"); console.groupCollapsed(); console.time("think");
          console.log(loop); console.info(null); console.debug(undefined); console.warn(-0);
          console.error(new Error("only a test")); console.trace("here"); console.dir(loop, { depth: 0 });
          console.table(pads); console.dirxml(ship); console.assert(ship.vy < 0, "falling");
          console.count(); console.countReset(); console.timeLog("think"); console.timeEnd("think");
          console.groupEnd(); console.groupEnd(); console.clear();
          console.timeStamp(); console.profile(); console.profileEnd();
        }
        const { log } = console;
        return { turn: 0, burn: ship.vy > 11 && !log("burning") };
      }`,
  },
  "the tools, beside the observation": {
    "pilot.js": `
      export function act({ ship, height }, { log, draw }) {
        const burn = ship.vy > 11;
        if (burn) log("burning at", height);
        draw({ type: "line", x: ship.x, y: ship.y, toX: ship.x + ship.vx, toY: ship.y + ship.vy });
        return { turn: 0, burn };
      }`,
  },
  "numbers as text": {
    "pilot.js": `
      export function act({ ship, height }) {
        const key = [
          ship.vy.toFixed(2), ship.x.toPrecision(5), ship.y.toExponential(3), \`\${ship.vx / 3}\`,
          Math.round(height).toString(2), (ship.angle / 4).toFixed(0), String(ship.y * 1e21),
        ].join("|");
        const digits = [...key].reduce((sum, letter) => sum + (parseInt(letter, 10) || 0), 0);
        return { turn: (digits % 3) - 1, burn: parseFloat(key) > 11 };
      }`,
  },
  "numbers and names for an English reader": {
    "pilot.js": `
      export function act({ ship }) {
        const shown = (ship.y * 10).toLocaleString("en-US", { maximumFractionDigits: 1 });
        const [first] = [ship.vy > 11 ? "brake" : "wait", "Coast"].sort((a, b) => a.localeCompare(b, "en"));
        return { turn: shown.includes(",") ? 0 : 1, burn: first === "brake" };
      }`,
  },
  "strings as a memory": {
    "pilot.js": `
      let history = "";
      export function act({ ship }) {
        history = (history + (ship.vy > 11 ? "F" : "s")).slice(-6).padStart(6, "-");
        const fast = history.length - history.replaceAll("F", "").length;
        return { turn: history.toLowerCase().endsWith("fs") ? 1 : 0, burn: fast >= 3 || history.substr(-1) === "F" };
      }`,
  },
  "JSON with a replacer and a reviver": {
    "pilot.js": `
      let saved = "{}";
      export function act({ ship }) {
        const { vy = 0, angle = 0 } = JSON.parse(saved, (key, value) => (key === "angle" ? value - 90 : value));
        saved = JSON.stringify(ship, (_, value) => (typeof value === "number" ? Math.round(value) : value), 2);
        return { turn: -Math.sign(angle), burn: ship.vy > vy };
      }`,
  },
};
