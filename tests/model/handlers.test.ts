import { expect, it } from "vitest";
import { codec as c, TICK, updateFrom } from "../../src/index.js";

/** The World is the list of the calls that reached a handler. Only seat 0 owes an answer. */
const noting =
  (name) =>
  (calls, ...given) => [...calls, [name, ...given]];
const seats = {
  Action: c.choice("left", "right"),
  owes: (_, seat) => seat === 0,
  act: noting("act"),
  fault: noting("fault"),
};
const ALL = {
  tick: noting("tick"),
  key: noting("key"),
  button: noting("button"),
  pointer: noting("pointer"),
  seats,
};

const act = (seat, action) => ({ type: "act", seat, action });
const fault = (seat) => ({ type: "fault", seat, reason: "timeout" });
const KEY = { type: "key", key: "a", down: true };
const BUTTON = { type: "button", button: "go" };
const POINTER = { type: "pointer", phase: "down", x: 1, y: 2 };
const INPUTS = [KEY, BUTTON, POINTER, act(0, "left"), fault(0)];

const callsAfter = (handlers, messages) => messages.reduce(updateFrom(handlers), []);

it("passes each message to its handler", () => {
  expect(callsAfter(ALL, [TICK, ...INPUTS])).toEqual([
    ["tick"],
    ["key", KEY],
    ["button", BUTTON],
    ["pointer", POINTER],
    ["act", 0, "left"],
    ["fault", 0, "timeout"],
  ]);
});

it("ignores a message that has no handler", () => {
  expect(callsAfter({ tick: ALL.tick }, [...INPUTS, { type: "sneeze" }])).toEqual([]);
});

it("leaves a finished World as it is", () => {
  const isOver = (calls) => calls.length > 0;
  expect(callsAfter({ ...ALL, isOver }, [TICK, TICK, ...INPUTS])).toEqual([["tick"]]);
});

it("ignores a malformed action, and a seat that owes nothing", () => {
  expect(callsAfter(ALL, [act(0, "up"), act(1, "left"), fault(1)])).toEqual([]);
});

it("takes a fault from a seat that owes nothing, if the simulation says that it can", () => {
  const handlers = { ...ALL, seats: { ...seats, canFault: (_, seat) => seat === 1 } };
  expect(callsAfter(handlers, [fault(0), fault(1)])).toEqual([["fault", 1, "timeout"]]);
});
