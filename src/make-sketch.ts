/** `sketch`: a whole simulation from a first state and a few functions. */
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { isObject } from "./model/codec.js";
import { checkSketchParts } from "./model/contract.js";
import type { Values } from "./model/fields.js";
import { mistake } from "./model/mistake.js";
import type { Control } from "./model/presentation.js";
import { defineSimulation, type Simulation } from "./model/simulation.js";
import { keyNameSlip, keysComparedIn } from "./model/sketch/key-names.js";
import type { SketchParts } from "./model/sketch/parts.js";
import { fieldsFor, SketchWorld, UNNAMED_SKETCH } from "./model/sketch/world.js";
import { callWith, type Call } from "./update/sketch/calls.js";
import { keysUsedBy } from "./update/sketch/keys.js";
import { firstWorld, updateFor } from "./update/sketch/rules.js";
import { scene, verdict } from "./view/sketch/scene.js";

const check = (parts: SketchParts): void => {
  const forMouse = Object.entries(isObject(parts) ? parts : {}).find(([name]) =>
    /click|mouse|touch/i.test(name),
  );
  if (forMouse)
    throw mistake(`sketch: unknown key "${forMouse[0]}"; did you mean "onPointer"?`, forMouse[1]);
  const checked = checkSketchParts(parts);
  if (E.isLeft(checked)) {
    const { message, field = "" } = checked.left;
    throw mistake(`sketch: ${message}`, isObject(parts) && parts[field]);
  }
  const slip = [...keysComparedIn(parts.onKey), ...(parts.keys ?? [])]
    .map(keyNameSlip)
    .find(Boolean);
  if (slip) throw mistake(slip, parts.onKey);
};

const simulationOf = (parts: SketchParts): Simulation<SketchWorld, Values> => {
  check(parts);
  const { draw, size = [640, 480], always = {}, goal } = parts;
  const [width, height] = "width" in size ? [size.width, size.height] : size;
  const box = { x: 0, y: 0, width, height };
  const simulation = defineSimulation<SketchWorld, Values>({
    id: parts.id ?? UNNAMED_SKETCH,
    title: parts.title,
    tickRate: parts.tickRate ?? 60,
    fields: fieldsFor(parts.settings ?? {}),
    World: SketchWorld,
    init: (settings, seed) => E.right(firstWorld(parts, settings, seed)),
    update: updateFor(parts),
    outcome: ({ ending }) =>
      ending === null ? null : { result: "ended", ...(ending && { words: ending }) },
    invariants: R.map((holds: Call<boolean>) => (world: SketchWorld) => callWith(world, holds)[0])(
      always,
    ),
    goal: goal === undefined ? undefined : () => goal,
    takesAnyKey: true,
    takesPointer: parts.onPointer !== undefined,
    bounds: () => box,
    view: (world) => scene(box, callWith(world, draw)[0], draw),
    verdict,
  });
  // Finding the keys calls the user's handlers, so it waits until somebody wants to know them.
  let keys = parts.keys;
  const get = (): readonly Control[] =>
    (keys ??= keysUsedBy(parts)).length === 0 ? [] : [{ label: "Play", keys }];
  return Object.defineProperty(simulation, "controls", { get });
};

/**
 * Makes a simulation whose World holds your value as `state`. Only `init` and `draw` are needed.
 * @throws An error that names a part that is missing, malformed or misspelt.
 */
export const sketch = <State, Settings extends Values = {}>(
  parts: SketchParts<State, Settings>,
): Simulation<SketchWorld<State, Settings>, Settings> =>
  // The state and the settings only ever come from these parts, so they keep the types given here.
  simulationOf(parts as SketchParts) as Simulation<SketchWorld<State, Settings>, Settings>;
