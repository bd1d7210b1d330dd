/** Wraps a user's simulation or task, so that each mistake is caught where it is made. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { mistake } from "../mistake.js";
import { sealed } from "../plain-data.js";
import type { Simulation } from "../simulation.js";
import { notAScore } from "../task-progress.js";
import type { Task } from "../task.js";
import type { Explain } from "./places.js";

/** The members that hold more of the user's functions. */
const NESTED = ["seats", "inspection", "ui", "invariants", "learning"];

/** A copy in which each function explains what it throws. A getter stays a getter. */
const explaining = <A extends object>(parts: A, explain: Explain): A => {
  const members = Object.getOwnPropertyDescriptors<object>(parts);
  for (const [name, member] of Object.entries<PropertyDescriptor>(members)) {
    const { value } = member;
    if (NESTED.includes(name) && c.isObject(value)) member.value = explaining(value, explain);
    if (typeof value !== "function") continue;
    member.value = (...args: unknown[]): unknown => {
      try {
        return Reflect.apply(value, parts, args);
      } catch (thrown) {
        throw explain(thrown, value);
      }
    };
  }
  return Object.create(Object.prototype, members);
};

/** Refuses a World that its own recording could not give back. */
export const guardedSimulation = (simulation: Simulation, explain: Explain): Simulation => {
  const checked = (maker: "init" | "update", world: unknown, before?: unknown): unknown => {
    if (world === before) return world;
    const refuse = (cause: string): never => {
      throw explain(mistake(`${maker} ${cause}`, simulation[maker]));
    };
    if (world === undefined) refuse("returned nothing; is a return missing?");
    const fit = c.decode(simulation.World, world);
    if (E.isLeft(fit)) refuse(`gave a World that does not fit its codec: ${fit.left.message}`);
    return sealed(world, before, (flaw) => refuse(`gave a World in which world${flaw}`));
  };
  const guarded = explaining(simulation, explain);
  const { init, update } = guarded;
  guarded.init = (scenario, seed) => {
    const first = init(scenario, seed);
    if (!c.isObject(first) || !("_tag" in first))
      throw explain(mistake("init must return accept(world) or refuse(why)", simulation.init));
    return E.map((world) => checked("init", world))(first);
  };
  guarded.update = (world, message) => checked("update", update(world, message), world);
  return guarded;
};

/** Every run starts from the same tally, so one that is changed in place would carry over. */
export const guardedTask = (task: Task, explain: Explain): Task => {
  const checked = (maker: "firstTally" | "step", tally: unknown, before?: unknown): unknown => {
    const refuse = (cause: string): never => {
      throw explain(mistake(cause, task[maker]));
    };
    if (tally === undefined && maker === "step")
      refuse("step returned nothing; is a return missing?");
    return sealed(tally, before, (flaw) => refuse(`tally${flaw}`));
  };
  const guarded = explaining(task, explain);
  const { firstTally, step, score } = guarded;
  return {
    ...guarded,
    firstTally: (world, seat) => checked("firstTally", firstTally(world, seat)),
    step: (tally, world, seat) => checked("step", step(tally, world, seat), tally),
    score: (tally, world, seat) => {
      const given = score(tally, world, seat);
      if (Number.isFinite(given)) return given;
      throw explain(mistake(notAScore(given), task.score));
    },
  };
};
