import { accept, codec as c, defineSimulation, rectangle, text, group, updateFrom } from "tickfold";

const Observation = c.struct({ degrees: c.number() });
const Action = c.struct({ heat: c.number(0, 1) });
const owes = (world) => world.action === null && !world.isBroken;

const tick = ({ tick, degrees, comfort, action, isBroken }) => ({
  tick: tick + 1,
  degrees: degrees + (action?.heat ?? 0) - degrees / 40,
  comfort: comfort + (Math.abs(degrees - 20) < 1 ? 1 : 0),
  action: null,
  isBroken,
});

const heater = {
  summary: "Sees the temperature, and sets the heat from 0 to 1.",
  Observation,
  Action,
  builtIns: {
    steady: { summary: "Half heat.", start: () => null, act: () => [null, { heat: 0.5 }] },
  },
  default: null,
  starter: "export const act = () => ({ heat: 1 });\n",
};

export default defineSimulation({
  id: "thermostat",
  fields: {},
  World: c.struct({
    tick: c.integer(0),
    degrees: c.number(),
    comfort: c.integer(0),
    action: c.nullable(Action),
    isBroken: c.boolean,
  }),
  init: () => accept({ tick: 0, degrees: 0, comfort: 0, action: null, isBroken: false }),
  update: updateFrom({
    isOver: (world) => world.tick >= 300,
    tick,
    seats: {
      Action,
      owes: (world, seat) => seat === 0 && owes(world),
      act: (world, _seat, action) => ({ ...world, action }),
      fault: (world) => ({ ...world, isBroken: true }),
    },
  }),
  outcome: (world) => (world.tick >= 300 ? { result: "done" } : null),
  seats: {
    roles: { heater },
    list: () => ["heater"],
    observe: (world) => (owes(world) ? { degrees: world.degrees } : null),
    scores: (world) => [world.comfort / 3],
    succeeded: (world) => world.comfort > 200,
  },
  goal: () => "Hold the room at 20 degrees.",
  bounds: () => ({ x: 0, y: 0, width: 400, height: 100 }),
  view: ({ degrees }) =>
    group(rectangle(0, 40, degrees * 10, 20, "orange"), text(200, 20, degrees.toFixed(1))),
});
