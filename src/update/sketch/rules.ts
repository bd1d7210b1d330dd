/** A sketch's handlers as a simulation's `init` and `update`. */
import type { Values } from "../../model/fields.js";
import { updateFrom } from "../../model/handlers.js";
import type { Message } from "../../model/message.js";
import { seedRandom } from "../../model/random.js";
import type { SketchParts } from "../../model/sketch/parts.js";
import type { SketchWorld } from "../../model/sketch/world.js";
import { callWith, withNextState, withOnlyItsFields, type Call } from "./calls.js";

const withEnding = ({ stopWhen }: SketchParts, world: SketchWorld): SketchWorld => {
  const said = stopWhen && callWith(world, stopWhen)[0];
  return said ? { ...world, ending: typeof said === "string" ? said : "" } : world;
};

export const firstWorld = (parts: SketchParts, settings: Values, seed: number): SketchWorld => {
  const { init } = parts;
  const blank = {
    state: null,
    tick: 0,
    settings,
    held: {},
    random: seedRandom(seed),
    ending: null,
  };
  const first = withNextState(blank, "init", init, (_, tools) =>
    typeof init === "function" ? init(tools) : init,
  );
  return withEnding(parts, first);
};

export const updateFor = (
  parts: SketchParts,
): ((world: SketchWorld, message: Message) => SketchWorld) => {
  const { onTick, onKey, onPointer } = parts;
  return updateFrom<SketchWorld>({
    isOver: ({ ending }) => ending !== null,
    tick: (world) => {
      const next = onTick ? withNextState(world, "onTick", onTick, onTick) : world;
      return withEnding(parts, { ...next, tick: world.tick + 1 });
    },
    key: (world, { key, down }) => {
      // A key that is already down is the system's key repeat.
      if (down === Object.hasOwn(world.held, key)) return world;
      const { [key]: _, ...others } = world.held;
      const next = { ...world, held: down ? { ...others, [key]: true } : others };
      if (!down || onKey === undefined) return next;
      const call: Call<unknown> = (state, tools) => onKey(state, key, tools);
      return withEnding(parts, withNextState(next, "onKey", onKey, call));
    },
    pointer: (world, { phase, x, y }) => {
      if (onPointer === undefined) return world;
      const pointer = withOnlyItsFields({ phase, x, y }, "the pointer");
      const call: Call<unknown> = (state, tools) => onPointer(state, pointer, tools);
      return withEnding(parts, withNextState(world, "onPointer", onPointer, call));
    },
  });
};
