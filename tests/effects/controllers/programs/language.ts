export const LANGUAGE = {
  "a flight plan as a generator": {
    "pilot.js": `
      function* repeat(times, action) { while (times--) yield action; }
      function* plan() {
        yield* repeat(3, { turn: 1, burn: false });
        let seen = yield { turn: -1, burn: true };
        for (;;) seen = yield { turn: 0, burn: seen.ship.vy > 11 };
      }
      const flight = plan();
      export const act = (seen) => flight.next(seen).value;`,
  },
  "a flight plan as an async function": {
    "pilot.js": `
      let wake, action = { turn: 1, burn: false };
      const nextTurn = () => new Promise((resolve) => (wake = resolve));
      (async () => {
        for (let i = 0; i < 3; i++) await nextTurn();
        while (true) action = { turn: 0, burn: (await nextTurn()).ship.vy > 11 };
      })();
      export function act(seen) {
        wake(seen);
        return action;
      }`,
  },
  "promises and queueMicrotask, in their order": {
    "pilot.js": `
      let limit = 11;
      export function act({ ship }) {
        Promise.resolve(ship.vy).then((vy) => (limit = vy)).finally(() => (limit -= 3));
        queueMicrotask(() => (limit = (limit + 20) / 2));
        return { turn: 0, burn: ship.vy > limit };
      }`,
  },
  "an async generator read while loading": {
    "pilot.js": `
      async function* candidates() { for (const limit of [30, 11, 4]) yield limit; }
      const trial = async (limit) => { if (limit > 20) throw new RangeError("crashed"); return limit; };
      const trials = [];
      for await (const limit of candidates()) trials.push(await Promise.allSettled([trial(limit)]));
      const { value } = trials.flat().find(({ status }) => status === "fulfilled");
      export const act = ({ ship }) => ({ turn: 0, burn: ship.vy > value });`,
  },
  "labelled loops": {
    "pilot.js": `
      export function act({ ship, pads, asteroids }) {
        let target = null;
        search: for (const reach of [30, 90, 640]) {
          pads: for (const pad of pads) {
            for (const rock of asteroids) if (rock.x > pad.left && rock.x < pad.right) continue pads;
            if (Math.abs(pad.left - ship.x) < reach) { target = { pad, reach }; break search; }
          }
        }
        return { turn: target ? Math.sign(target.pad.left - ship.x) : 0, burn: target?.reach === 90 };
      }`,
  },
  "destructuring, defaults and the newer operators": {
    "pilot.js": `
      const memory = {};
      export function act({ ship: { vy, ...rest }, pads: [first, , third = first], wind = 0, height }) {
        memory.start ??= height;
        memory.wasLow ||= height < memory.start / 2;
        memory.last &&= { vy: (memory.last.vy + vy) / 2 };
        const burn = (memory.last?.vy ?? 1_000) + wind > 11;
        memory.last ??= { vy };
        return { turn: memory.wasLow ? Math.sign(third.left - rest.x) : memory.steer?.() ?? 0, burn };
      }`,
  },
  "closures over let and var, and a switch that falls through": {
    "pilot.js": `
      const bands = [], shared = []
      for (let i = 1; i <= 3; i++) bands.push((height) => height < i * 70)
      for (var j = 1; j <= 3; j++) shared.push(() => j)
      export function act({ ship, height }) {
        let limit = 20, turn = 0
        switch (bands.findIndex((holds) => holds(height))) {
          case 0: limit -= shared[0]()
          case 1: limit -= shared[1](); break
          default: turn = 1
        }
        return { turn, burn: ship.vy > limit }
      }`,
  },
  "a tagged template and names beyond ASCII": {
    "pilot.js": `
      const règle = (parts, ...values) => (ship) => ship[parts[0].trim()] > values[0];
      const Δ = 11, 左 = -1, trop_vite = règle\`vy \${Δ}\`;
      const ARROWS = [..."🡐🚀🡒"];
      export function act({ ship }) {
        const arrow = ship.angle > 90 ? "🡐" : ship.angle < 90 ? "🡒" : "\\u{1F680}";
        return { turn: 左 + ARROWS.indexOf(arrow), burn: trop_vite(ship) };
      }`,
  },
  "a pilot that changes its observation and keeps it": {
    "pilot.js": `
      let previous;
      export function act(seen) {
        seen.ship.vy -= 11;
        seen.pads.reverse().pop();
        seen.landscape[0][1] += 1000;
        seen.trend = previous ? seen.ship.vy - previous.ship.vy : 0;
        delete seen.asteroids;
        const isFresh = seen.landscape[0][1] < 2000 && seen.ship !== previous?.ship;
        previous = seen;
        return { turn: isFresh ? Math.sign(seen.pads[0].left - seen.ship.x) : 0, burn: seen.ship.vy + seen.trend > 0 };
      }`,
  },
  "one action object, used again each turn": {
    "pilot.js": `
      const action = { turn: 0, burn: false, reason: undefined };
      export function act({ ship }) {
        action.burn = !action.burn && ship.vy > 5;
        action.turn = -Math.sign(ship.angle - 90);
        return action;
      }`,
  },
  "the order of an object's keys": {
    "pilot.js": `
      export function act({ ship, pads }) {
        const byDistance = { none: 0 };
        for (const pad of pads) byDistance[Math.round(Math.abs(pad.left - ship.x))] = pad;
        for (const distance in byDistance)
          return { turn: Math.sign(byDistance[distance].left - ship.x), burn: distance % 2 == 0 };
      }`,
  },
  "helpers added to the built-in objects": {
    "index.js": `
      import "./extras.js";
      export const act = ({ ship }) => ({
        turn: Math.limitedTo(Math.round(-ship.vx / 4), 1),
        burn: !ship.vy.liesBetween(-99, globalThis.landingSpeed),
      });`,
    "extras.js": `
      Math.limitedTo = (n, most) => Math.min(most, Math.max(-most, n));
      Number.prototype.liesBetween = function (low, high) { return this >= low && this <= high; };
      globalThis.landingSpeed = 11;`,
  },
  "a rule compiled from text": {
    "pilot.js": `
      const GENOME = ["vy", "-", "height", "/", "30", ">", "7"];
      const rule = new Function("vy", "height", "return " + GENOME.join(" "));
      export function act({ ship, height }) {
        const { angle } = ship;
        return { turn: eval("Math.sign(90 - angle)"), burn: rule(ship.vy, height) };
      }`,
  },
};
