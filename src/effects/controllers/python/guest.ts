/** Python's part of the sandbox: one script in an instance of CPython. */
import * as E from "fp-ts/lib/Either.js";
import type { Fault, Place } from "../../../model/answer.js";
import { MAX_LOG_LENGTH, STEPS_PER_POLL } from "../../../model/controllers/budget.js";
import { OUT_OF_MEMORY, OVERFLOW } from "../../../model/controllers/faults.js";
import {
  faultInReply,
  forbiddenFault,
  placeOfAct,
  reportedPlace,
} from "../../../model/controllers/python/faults.js";
import { problemOf } from "../../../model/problem.js";
import { seedFrom, withDice } from "../../../model/random.js";
import type { CallResult, Gunzip, Language, ReadFile } from "../sandbox.js";
import { enginesOf } from "./engine.js";
import { fileSystemOf } from "./files.js";
import { DESCRIPTOR, Forbidden } from "./host-calls.js";
import { LIBRARY_PATH } from "./image.js";
import { OutOfMemory } from "./instance.js";
import { valueBuilder } from "./values.js";

const ROOT = "/controller";
/** CPython looks for a signal once in so many calls and turns of a loop. */
const STEPS_PER_SIGNAL_CHECK = 50;
/**
 * Once a script's budget is spent, this signal has sandboxed.py trace it, to find the loop to blame.
 * The script runs on until it has used the share `until` of its budget.
 */
const WATCH = { signal: 10, until: 1.05 };
/** For setting a script up, and for a look at one that has been stopped. */
const FUEL_FOR_HOST = 2_000_000_000;
/** Handing over an observation is free up to this. */
const FUEL_PER_PART = 200;
const FUEL_PER_RANDOM_BYTE = 20;
/**
 * A call through one of Python's own functions, such as `max`, uses the host's stack, whose size
 * varies. This many fit in the smallest, so every machine stops at the same one.
 */
const MOST_NESTED = 100;

const RECURSION: Fault = {
  reason: "crash",
  detail: `RecursionError: more than ${MOST_NESTED} calls deep through built-ins such as max or sum`,
};
const BROKE_ENGINE: Fault = { reason: "crash", detail: "it made Python itself fail" };
const STOPPED = new Error("stopped");

export const python = (read: ReadFile, gunzip?: Gunzip): Language => {
  const engines = enginesOf(read, gunzip);
  return async (script, host) => {
    const instance = await engines.take();
    const { c, meter, textAt, functions, library } = instance;
    c._emscripten_stack_restore(instance.stackTop);
    const encoder = new TextEncoder();
    const own = Object.entries(script.files).map(
      ([path, text]) => [`${ROOT}/${path}`, encoder.encode(text)] as const,
    );
    const decoder = new TextDecoder();
    let { random } = host;
    let [signalChecks, isSpent, isEnded] = [0, false, false];

    instance.serve({
      files: fileSystemOf(new Map([[LIBRARY_PATH, library], ...own])),
      write: (descriptor, bytes) => {
        const text = decoder.decode(bytes.subarray(0, 4 * MAX_LOG_LENGTH + 4));
        if (descriptor === DESCRIPTOR.drawings) host.draw(text);
        else host.print(text);
      },
      fillRandomly: (bytes) => {
        meter.fuel -= FUEL_PER_RANDOM_BYTE * bytes.length;
        [, random] = withDice(random, (dice) =>
          bytes.forEach((_, at) => (bytes[at] = dice.integer(0, 255))),
        );
      },
      poll: () => {
        if (isEnded || ++signalChecks % (STEPS_PER_POLL / STEPS_PER_SIGNAL_CHECK) !== 0) return 0;
        const [share, wasSpent] = [host.poll(), isSpent];
        isSpent = share > 1;
        if (wasSpent && share > WATCH.until) throw STOPPED;
        return isSpent && !wasSpent ? WATCH.signal : 0;
      },
    });
    meter.fuel = FUEL_FOR_HOST;
    const build = valueBuilder(instance);

    const replyOf = (callable: number, value: unknown): string => {
      c.nestingLeft.value = MOST_NESTED;
      const { fuel } = meter;
      const { object, parts } = build(value);
      meter.fuel = Math.min(fuel, meter.fuel + FUEL_PER_PART * parts);
      const result = c.PyObject_CallOneArg(callable, object);
      c.Py_DecRef(object);
      // Only a lack of memory, or a script that has tampered with it, makes our own Python fail.
      const text = result && c.PyUnicode_AsUTF8(result);
      if (text === 0) throw new OutOfMemory();
      const reply = textAt(text);
      c.Py_DecRef(result);
      return reply;
    };

    /** Python is in the middle of whatever it was doing, so this may fail. */
    const placeOfRunning = (): Place | undefined => {
      const { fuel } = meter;
      meter.fuel = FUEL_FOR_HOST;
      const report = E.tryCatch(() => replyOf(functions.placeOfStop, null), problemOf);
      meter.fuel = fuel;
      return E.isRight(report) ? reportedPlace(script, report.right) : undefined;
    };

    const explain = (thrown: unknown): CallResult => {
      const isStopped = isSpent || meter.fuel < 0;
      const isOverflow = c.nestingLeft.value === 0 || OVERFLOW.test(problemOf(thrown).message);
      isEnded = true;
      // CPython itself can fail on being refused memory, as it does for `text += more`.
      const isFull = thrown instanceof OutOfMemory || instance.wasRefusedMemory();
      if (isFull && !isStopped) return { type: "failed", fault: OUT_OF_MEMORY };
      const place = placeOfRunning();
      if (isStopped) return { type: "stopped", place };
      const fault =
        thrown instanceof Forbidden
          ? forbiddenFault(thrown.message)
          : isOverflow
            ? RECURSION
            : BROKE_ENGINE;
      return { type: "failed", fault: { ...fault, ...place } };
    };

    const call = (callable: number, value: unknown): CallResult => {
      signalChecks = 0;
      try {
        const reply = replyOf(callable, value);
        if (isSpent) return { type: "stopped" };
        const fault = faultInReply(script, reply, true);
        return fault === undefined ? { type: "returned", reply } : { type: "failed", fault };
      } catch (thrown) {
        return explain(thrown);
      }
    };

    return {
      meter,
      placeOfAct: placeOfAct(script),
      load: () =>
        call(functions.load, { root: ROOT, entry: script.entry, seed: seedFrom(host.random) }),
      act: (observation) => call(functions.turn, observation),
      close: () => engines.handBack(instance),
    };
  };
};
