/** Asking a built-in controller, whose memory is a value. */
import type { Answer } from "./answer.js";
import { asDetail } from "./controllers/faults.js";
import { problemOf } from "./problem.js";
import { seedRandom } from "./random.js";
import type { Ask, BuiltIn } from "./seats.js";

/** By seat. A built-in has none until it is first asked. */
export type Memories = Readonly<Record<number, unknown>>;

/** A built-in's answer, and the memories after it. It has its seat's own random stream, and a throw is its fault. */
export const askBuiltIn = (
  builtIn: BuiltIn,
  memories: Memories,
  seed: number,
  { seat, observation }: Ask,
): readonly [Memories, Answer] => {
  try {
    const before = seat in memories ? memories[seat] : builtIn.start(seedRandom(seed, seat + 1));
    const [after, action] = builtIn.act(before, observation);
    return [{ ...memories, [seat]: after }, { action }];
  } catch (thrown) {
    return [memories, { fault: { reason: "crash", detail: asDetail(problemOf(thrown).message) } }];
  }
};
