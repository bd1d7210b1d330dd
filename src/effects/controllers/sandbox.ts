/** One script in a QuickJS of its own. The page and Node both run exactly this. */
import variant from "@jitl/quickjs-wasmfile-release-sync";
import * as E from "fp-ts/lib/Either.js";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type CustomizeVariantOptions,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import type { Answer, Fault } from "../../model/answer.js";
import {
  MAX_MEMORY_BYTES,
  MAX_STACK_BYTES,
  STEPS_PER_POLL,
} from "../../model/controllers/budget.js";
import * as faults from "../../model/controllers/faults.js";
import { MODULE_PARAMETERS, moduleBody, resolveImport } from "../../model/controllers/modules.js";
import { notebook, type Notebook } from "../../model/controllers/notebook.js";
import { answerOf, runtimeSource } from "../../model/controllers/runtime.js";
import type { Entrant, Script } from "../../model/launch.js";

export type ScriptEntrant = Extract<Entrant, { type: "script" }>;

/** A sandbox holds nothing but memory, so dropping it is closing it. After a fault it is spent. */
export interface Sandbox {
  /** Blocks until the script answers or its budget runs out. The first call also loads it. */
  ask(observation: unknown): Answer;
  /** The answer for a call that the wall clock had to cut short. */
  abandon(): Answer;
}

const PAGE_BYTES = 65_536;
/** The least that the QuickJS build accepts. */
const FIRST_PAGES = 256;
/** What sets the student's files apart in a stack trace. */
const ROOT = "controller:/";
/** QuickJS has no I/O to begin with. These two would let a result vary from run to run. */
const SEAL = "delete globalThis.Date; delete Math.random;";

/** Starts the runtime with the host's services, and returns its `turn`. */
const install = (
  context: QuickJSContext,
  script: Script,
  notes: Notebook,
  runtime: string,
): QuickJSHandle => {
  const text = (handle: QuickJSHandle): string => context.getString(handle);
  const truth = (value: boolean): QuickJSHandle => (value ? context.true : context.false);
  const services = [
    context.newFunction("log", (line) => truth(notes.log(text(line)))),
    context.newFunction("draw", (json) => truth(notes.draw(text(json)))),
    context.newFunction("resolve", (from, specifier) => {
      const path = resolveImport(script, text(from), text(specifier));
      return E.isRight(path)
        ? context.newString(path.right)
        : { error: context.newError(path.left.message) };
    }),
    context.newFunction("define", (handle) => {
      const path = text(handle);
      const body = moduleBody(path, script.files[path] ?? "");
      return context.evalCode(`(function(${MODULE_PARAMETERS.join()}){${body}})`, ROOT + path, {
        type: "global",
      });
    }),
  ];
  const start = context.evalCode(SEAL + runtime, "runtime", { type: "global" }).unwrap();
  return context.callFunction(start, context.undefined, services).unwrap();
};

export const openSandbox = async (
  { script, budget }: ScriptEntrant,
  seed: number,
  seat: number,
  engine: CustomizeVariantOptions = {},
): Promise<Sandbox> => {
  // QuickJS's own memory limit does not bound the total, so each script gets a memory to itself.
  const wasmMemory = new WebAssembly.Memory({
    initial: FIRST_PAGES,
    maximum: MAX_MEMORY_BYTES / PAGE_BYTES,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant, { ...engine, wasmMemory }),
  );
  const context = quickJs.newContext();
  const notes = notebook();
  const turn = install(context, script, notes, runtimeSource(seed, seat));
  const atAct = faults.placeOfAct(script);
  const allowed = Math.ceil(budget / STEPS_PER_POLL);
  let polls = 0;
  let isLoaded = false;
  context.runtime.setMaxStackSize(MAX_STACK_BYTES);
  context.runtime.setInterruptHandler(() => ++polls > allowed);

  const explain = (thrown: unknown): Fault => {
    const place = faults.placeOf(script, ROOT, thrown);
    if (polls > allowed)
      return { ...faults.overBudget(budget), ...(place && faults.atLoop(script, place)) };
    // With no room left even for an error, QuickJS throws null or one without a message.
    const isFull = wasmMemory.buffer.byteLength > 0.9 * MAX_MEMORY_BYTES;
    return isFull && place === undefined
      ? faults.OUT_OF_MEMORY
      : { ...faults.faultOf(thrown), ...place };
  };

  const call = (input: string): E.Either<Fault, string> => {
    polls = 0;
    try {
      const result = context
        .newString(input)
        .consume((handle) => context.callFunction(turn, context.undefined, handle));
      if (result.error) return E.left(explain(context.dump(result.error)));
      // A promise swallows the interruption, so a script can return although it was stopped.
      if (polls > allowed) return E.left(faults.overBudget(budget));
      return E.right(result.value.consume(context.getString));
    } catch (thrown) {
      // Deeply nested data overflows the host's stack before QuickJS notices.
      return E.left(explain(thrown));
    }
  };

  const noted = (answer: Answer): Answer => ({
    ...faults.placed(answer, atAct),
    notes: { ...notes.take(), used: Math.min(1, polls / allowed) },
  });

  return {
    ask: (observation) => {
      const loaded = isLoaded ? E.right("") : call(script.entry);
      isLoaded = true;
      const reply = E.flatMap(loaded, () => call(JSON.stringify(observation)));
      return noted(E.isRight(reply) ? answerOf(reply.right) : { fault: reply.left });
    },
    abandon: () => noted({ fault: faults.overTime(budget) }),
  };
};
