export const COMMONJS = {
  "module.exports with a shorthand": {
    "pilot.js": `
      "use strict";
      function act(observation) {
        var ship = observation.ship;
        return { turn: 0, burn: ship.vy > 11 };
      }
      module.exports = { act };`,
  },
  "module.exports as the function": {
    "pilot.cjs": `
      let last = 0;
      module.exports = function ({ ship }) {
        const isSpeedingUp = ship.vy > last;
        last = ship.vy;
        return { turn: 0, burn: isSpeedingUp };
      };`,
  },
  "exports.act, which keeps its state on this": {
    "pilot.js": `
      exports.turns = 0;
      exports.isDue = function () { return this.turns % 3 === 0; };
      exports.act = function () {
        this.turns++;
        return { turn: 0, burn: this.isDue() };
      };`,
  },
  "an exported object whose methods use this": {
    "pilot.js": `
      module.exports = {
        act({ ship }) {
          this.speeds.push(ship.vy);
          return { turn: 0, burn: this.recent() > 11 };
        },
        speeds: [],
        recent() { return Math.max(...this.speeds.slice(-3)); },
      };`,
  },
  "an exported instance of a constructor function": {
    "pilot.cjs": `
      function Pilot(limit) { this.limit = limit; }
      Pilot.prototype.act = function (seen) { return { turn: 0, burn: seen.ship.vy > this.limit }; };
      function Timid() { Pilot.call(this, 9); }
      Timid.prototype = Object.create(Pilot.prototype);
      module.exports = new Timid();`,
  },
  "this at the top of a CommonJS file": {
    "pilot.cjs": `
      this.limit = 11;
      this.act = ({ ship }) => ({
        turn: 0,
        burn: this === module.exports && ship.vy > exports.limit,
      });`,
  },
  "variables that were never declared": {
    "pilot.js": `
      exports.act = function (seen) {
        fastestSoFar = typeof fastestSoFar === "undefined" ? 0 : fastestSoFar;
        wideEnough = 0;
        for (padIndex = 0; padIndex < seen.pads.length; padIndex++)
          if (seen.pads[padIndex].left > seen.ship.x) wideEnough++;
        fastestSoFar = Math.max(fastestSoFar, seen.ship.vy);
        return { turn: wideEnough > 1 ? 1 : 0, burn: seen.ship.vy > fastestSoFar * 0.8 };
      };`,
  },
  "with, arguments and an old octal": {
    "pilot.js": `
      function atLeast(value) {
        if (value < 010) arguments[0] = 010;
        return value;
      }
      exports.act = function (seen) {
        with (Math) with (seen.ship) {
          var public = atLeast(sqrt(abs(seen.height)));
          return { turn: sign(90 - angle), burn: vy > public };
        }
      };`,
  },
  "require with and without extensions, and of a folder": {
    "index.js": `
      const { clamp } = require("./maths");
      const control = require("./control");
      module.exports.act = ({ ship }) => ({ turn: clamp(control.lean(ship)), burn: control.brake(ship) });`,
    "maths.js": `exports.clamp = (n) => (n > 1 ? 1 : n < -1 ? -1 : Math.trunc(n));`,
    "control/index.js": `module.exports = { ...require("./rules.cjs"), lean: (ship) => -ship.vx / 3 };`,
    "control/rules.cjs": `
      const { clamp } = require("../maths.js");
      exports.brake = (ship) => clamp(ship.vy - 10) === 1;`,
  },
  "required JSON, which is one object for all": {
    "index.js": `
      const settings = require("./settings.json");
      const tighten = require("./tighten.js");
      exports.act = ({ ship }) => {
        tighten();
        return { turn: 0, burn: ship.vy > settings.limit };
      };`,
    "tighten.js": `module.exports = () => { require("./settings").limit *= 0.95; };`,
    "settings.json": `{ "limit": 60 }`,
  },
  "a cycle of requires": {
    "index.js": `
      exports.early = 11;
      const { limit, lateLimit } = require("./limits.js");
      exports.late = 6;
      exports.act = ({ ship, height }) => ({ turn: 0, burn: ship.vy > (height > 80 ? limit : lateLimit()) });`,
    "limits.js": `
      const main = require("./index.js");
      exports.limit = Object.keys(main).includes("late") ? 900 : main.early;
      exports.lateLimit = () => main.late;`,
  },
  "a require that waits until it is needed": {
    "index.js": `
      exports.act = function ({ ship, height }) {
        const phase = require("./phases/" + (height > 120 ? "high" : "low") + ".js");
        return phase(ship);
      };
      exports.train = () => require("./never-handed-in.js");`,
    "phases/high.js": `module.exports = (ship) => ({ turn: 1, burn: ship.vy > 20 });`,
    "phases/low.js": `
      let calls = 0;
      module.exports = () => ({ turn: 0, burn: ++calls % 2 === 0 });`,
  },
  "a self-test under require.main": {
    "pilot.js": `#!/usr/bin/env node
      let limit = 11;
      const act = ({ ship }) => ({ turn: 0, burn: ship.vy > limit });
      if (require.main === module) {
        limit = 900;
        console.log(act({ ship: { vy: 30 } }));
      }
      module.exports = { act };`,
  },
  "__dirname and __filename": {
    "index.js": `
      const { limits } = require(__dirname + "/data/limits.json");
      const own = __filename.slice(__dirname.length + 1);
      exports.act = ({ ship }) => ({ turn: 0, burn: ship.vy > limits[own] });`,
    "data/limits.json": `{ "limits": { "index.js": 11 } }`,
  },
  "a wrapper for both a page and Node": {
    "pilot.js": `
      (function (root, factory) {
        if (typeof module === "object" && module.exports) module.exports = factory();
        else root.pilot = factory();
      })(this, function () {
        var burns = 0;
        return { act: function (seen) { return { turn: 0, burn: seen.ship.vy > 8 && ++burns % 4 > 0 }; } };
      });`,
  },
  "a return at the top of a file": {
    "pilot.cjs": `
      const USE_SIMPLE = true;
      exports.act = ({ ship }) => ({ turn: 0, burn: ship.vy > 11 });
      if (USE_SIMPLE) return;
      exports.act = () => ({ turn: 0, burn: false });`,
  },
  "what tsc makes of a module": {
    "index.js": `
      "use strict";
      Object.defineProperty(exports, "__esModule", { value: true });
      exports.act = void 0;
      const limit_1 = require("./limit");
      const act = ({ ship }) => ({ turn: 0, burn: ship.vy > (0, limit_1.default)(ship) });
      exports.act = act;`,
    "limit.js": `
      Object.defineProperty(exports, "__esModule", { value: true });
      exports.default = (ship) => 20 - ship.y / 25;`,
  },
  "a module that imports CommonJS as its default": {
    "index.mjs": `
      import Smoother from "./smoother.cjs";
      const speed = new Smoother(0.5);
      export const act = ({ ship }) => ({ turn: 0, burn: speed.add(ship.vy) > 11 });`,
    "smoother.cjs": `
      module.exports = class {
        constructor(share) { this.share = share; this.value = 0; }
        add(sample) { return (this.value += (sample - this.value) * this.share); }
      };`,
  },
  "a module that imports names from CommonJS": {
    "index.js": `
      import whole, { LIMIT, lean } from "./rules.js";
      import * as all from "./rules.js";
      export const act = ({ ship }) => ({ turn: lean(ship), burn: all.default === whole && ship.vy > LIMIT });`,
    "rules.js": `
      exports.LIMIT = 11;
      module.exports.lean = (ship) => Math.sign(90 - ship.angle);`,
  },
  "CommonJS that requires a module": {
    "index.cjs": `
      const rules = require("./rules.mjs");
      exports.act = ({ ship }) => {
        rules.tighten();
        return { turn: rules.default(ship), burn: ship.vy > rules.limit };
      };`,
    "rules.mjs": `
      export let limit = 30;
      export const tighten = () => { limit -= 0.5; };
      export default (ship) => Math.sign(90 - ship.angle);`,
  },
};
