export const CLASSES = {
  "a default object whose act uses this": {
    "pilot.js": `
      export default {
        cooldown: 0,
        act({ ship }) {
          const burn = this.cooldown-- <= 0 && ship.vy > 6;
          if (burn) this.cooldown = 2;
          return { turn: 0, burn };
        },
      };`,
  },
  "an instance with private members": {
    "pilot.js": `
      class Pilot {
        #burns = 0;
        get #limit() { return 8 + this.#burns / 4; }
        #burn() { this.#burns++; return true; }
        static isPilot(thing) { return #burns in thing; }
        act({ ship }) {
          return { turn: 0, burn: Pilot.isPilot(this) && ship.vy > this.#limit && this.#burn() };
        }
      }
      export default new Pilot();`,
  },
  "a class with only static members": {
    "pilot.js": `
      export default class Pilot {
        static #turns = 0;
        static pattern = [];
        static {
          for (let i = 0; i < 7; i++) this.pattern.push(i % 3 === 0);
        }
        static act() {
          return { turn: 0, burn: this.pattern[Pilot.#turns++ % this.pattern.length] };
        }
      }`,
  },
  "inheritance, super and a bound method": {
    "pilot.js": `
      class Base {
        limit = 18;
        constructor() { this.kind = new.target.name; }
        act({ ship }) { return { turn: 0, burn: ship.vy > this.limit }; }
      }
      class Careful extends Base {
        limit = this.limit / 2;
        act(seen) {
          return { ...super.act(seen), turn: this.kind === "Careful" ? Math.sign(90 - seen.ship.angle) : 0 };
        }
      }
      const pilot = new Careful();
      export const act = pilot.act.bind(pilot);`,
  },
  "mixins and an arrow field": {
    "pilot.js": `
      const Braking = (Base) => class extends Base {
        decide(ship) { return { ...super.decide(ship), burn: ship.vy > 11 }; }
      };
      const Levelling = (Base) => class extends Base {
        decide(ship) { return { ...super.decide(ship), turn: Math.sign(90 - ship.angle) }; }
      };
      class Idle {
        decide() { return { turn: 0, burn: false }; }
        act = ({ ship }) => this.decide(ship);
      }
      export const { act } = new (Braking(Levelling(Idle)))();`,
  },
  "a vector class with getters and valueOf": {
    "pilot.js": `
      class Vector {
        constructor(x, y) { Object.assign(this, { x, y }); }
        get length() { return Math.sqrt(this.x ** 2 + this.y ** 2); }
        set length(to) { const by = to / this.length; this.x *= by; this.y *= by; }
        valueOf() { return this.length; }
        *[Symbol.iterator]() { yield this.x; yield this.y; }
      }
      export function act({ ship }) {
        const velocity = new Vector(ship.vx, ship.vy);
        const burn = velocity > 14;
        velocity.length = 1;
        const [across] = velocity;
        return { turn: -Math.round(across), burn };
      }`,
  },
  "an action that is an instance, with toJSON": {
    "pilot.js": `
      class Command {
        #parts = { turn: 0, burn: false };
        turn(way) { this.#parts.turn = way; return this; }
        burnIf(holds) { this.#parts.burn = holds; return this; }
        toJSON() { return this.#parts; }
      }
      export const act = ({ ship }) => new Command().turn(ship.vx > 1 ? -1 : 0).burnIf(ship.vy > 11);`,
  },
  "subclasses of Error and Array": {
    "pilot.js": `
      class TooFast extends Error { name = "TooFast"; }
      class Recent extends Array {
        add(value) { this.push(value); if (this.length > 4) this.shift(); }
        get mean() { return this.reduce((a, b) => a + b) / this.length; }
      }
      const speeds = new Recent();
      export function act({ ship }) {
        try {
          if (speeds.length > 0 && speeds.mean > 11) throw new TooFast("brake", { cause: speeds.mean });
          return { turn: 0, burn: false };
        } catch (error) {
          return { turn: error.cause > 14 ? 1 : 0, burn: String(error) === "TooFast: brake" };
        } finally {
          speeds.add(ship.vy);
        }
      }`,
  },
};
