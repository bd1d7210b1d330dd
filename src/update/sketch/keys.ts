/** Which keys a sketch uses, so that the page can list them and `check` can press them. */
import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../../model/difference.js";
import { TICK, type Message } from "../../model/message.js";
import { keysComparedIn, USUAL_KEYS } from "../../model/sketch/key-names.js";
import type { SketchParts } from "../../model/sketch/parts.js";
import type { SketchWorld } from "../../model/sketch/world.js";
import { firstWorld, updateFor } from "./rules.js";

/** No game names this key, so its effect is the one that any key would have. */
const ANY_KEY = "Unidentified";

const press = (key: string): readonly Message[] => [{ type: "key", key, down: true }, TICK];

/** The keys that a handler names, and those that make a difference early in a run. */
export const keysUsedBy = (parts: SketchParts): readonly string[] => {
  const update = updateFor(parts);
  // A sketch that throws here will throw again when it is played, where that can be explained.
  const after = (world: SketchWorld, messages: readonly Message[]): SketchWorld =>
    E.getOrElse(() => world)(E.tryCatch(() => messages.reduce(update, world), E.toError));
  const differ = (a: SketchWorld, b: SketchWorld): boolean =>
    firstDifference(a.state, b.state) !== null;
  const workingIn = (world: SketchWorld): readonly string[] => {
    const usual = after(world, press(ANY_KEY));
    const working = USUAL_KEYS.filter((key) => differ(after(world, press(key)), usual));
    return differ(usual, after(world, [TICK])) ? [" ", ...working] : working;
  };
  const found = E.tryCatch(() => {
    const first = firstWorld(parts, parts.settings ?? {}, 1);
    const atFirst = workingIn(first);
    // One key may wait for another, as a snake cannot turn back until it has turned aside.
    const later = atFirst.slice(0, 4).map((key) => after(first, press(key)));
    return [...atFirst, ...later.flatMap(workingIn)];
  }, E.toError);
  const keys = new Set([...keysComparedIn(parts.onKey), ...E.getOrElseW(() => [])(found)]);
  return [...new Set([...USUAL_KEYS.filter((key) => keys.has(key)), ...keys])];
};
