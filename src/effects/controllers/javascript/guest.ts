/** JavaScript's part of the sandbox: one script in an instance of QuickJS. */
import * as E from "fp-ts/lib/Either.js";
import { JSException, type JSValueHandle } from "quickjs-wasi";
import type { Fault, Place } from "../../../model/answer.js";
import { isObject } from "../../../model/codec.js";
import { MAX_MEMORY_BYTES } from "../../../model/controllers/budget.js";
import { OUT_OF_MEMORY, OVERFLOW } from "../../../model/controllers/faults.js";
import * as blame from "../../../model/controllers/javascript/blame.js";
import { faultWithCulprit } from "../../../model/controllers/javascript/culprits.js";
import { faultOf } from "../../../model/controllers/javascript/errors.js";
import * as link from "../../../model/controllers/javascript/modules.js";
import { RUNTIME } from "../../../model/controllers/javascript/runtime.js";
import type { Script } from "../../../model/launch.js";
import { problemOf } from "../../../model/problem.js";
import type { CallResult, Language, ReadFile } from "../sandbox.js";
import { enginesOf, type Services } from "./engine.js";
import { valueBuilder, type Built } from "./values.js";

/** Handing over an observation is free up to this, which only a script's own setters would pass. */
const FUEL_PER_PART = 200;
/** For setting a script up, and for a look at one that has been stopped. */
const FUEL_FOR_HOST = 10_000_000;
/** The engine limits what is allocated. This bounds the gaps between allocations too. */
const MAX_SPREAD_BYTES = 4 * MAX_MEMORY_BYTES;
/** A class's scripts each play many matches, so this much of their source is kept compiled. */
const MOST_KEPT_LENGTH = 4_000_000;

const BROKE_ENGINE: Fault = { reason: "crash", detail: "it made the JavaScript engine fail" };

const compiled = new Map<string, link.Modules>();
let keptLength = 0;

const keptModulesOf = (script: Script): link.Modules => {
  const key = JSON.stringify(script);
  const kept = compiled.get(key);
  if (kept !== undefined) return kept;
  if ((keptLength += key.length) > MOST_KEPT_LENGTH) {
    compiled.clear();
    keptLength = key.length;
  }
  const modules = link.modulesOf(script);
  compiled.set(key, modules);
  return modules;
};

/** As much of a thrown value as is needed to explain it. */
const copyOf = (thrown: JSValueHandle): unknown => {
  if (!thrown.isObject) return thrown.vm.dump(thrown);
  const texts = ["name", "message", "stack"].map((key) => [key, thrown.getProp(key)] as const);
  return Object.fromEntries(
    texts.flatMap(([key, part]) => (part.isString ? [[key, part.toString()]] : [])),
  );
};

export const javascript = (read: ReadFile): Language => {
  const engines = enginesOf(read);
  return async (script, host) => {
    const modules = keptModulesOf(script);
    const rejections = new Map<number, JSValueHandle>();
    let stop: CallResult | undefined;
    let enteredByHalfway: number | undefined;
    let isReusable = true;

    const placeOfRunning = (enteredBy: number): Place | undefined => {
      const loops = vm.dump(engine.loops);
      const stack = engine.stackTrace();
      return blame.placeOfStop(modules, {
        stack,
        loops: isObject(loops) ? loops : {},
        enteredByHalfway: enteredBy,
      });
    };

    /** The meter calls this too, as the fuel runs out. */
    const onPoll = (): void => {
      if (stop !== undefined) return;
      const share = meter.fuel < 0 ? Infinity : host.poll();
      if (vm.getLinearMemorySize() > MAX_SPREAD_BYTES)
        stop = { type: "failed", fault: OUT_OF_MEMORY };
      else if (share > 1) {
        stop = { type: "stopped" };
        meter.fuel = FUEL_FOR_HOST;
        const place = E.tryCatch(() => placeOfRunning(enteredByHalfway ?? 0), problemOf);
        if (E.isRight(place)) stop = { type: "stopped", place: place.right };
      } else if (share > 0.5)
        enteredByHalfway ??= engine.loops.getProp("entered").consume((count) => count.toNumber());
      if (stop !== undefined) meter.fuel = -1;
    };

    const services: Services = {
      log: host.log,
      draw: host.draw,
      locate: (from, specifier) => link.locate(modules, from, specifier),
      esModule: (path) => link.esModuleText(modules, path, "marked"),
      commonJs: (path) => link.commonJsFunction(modules, path),
      onPoll,
      onRejection: (promise, reason, isHandled) => {
        rejections.get(promise.identity)?.dispose();
        if (isHandled) rejections.delete(promise.identity);
        else rejections.set(promise.identity, reason.dup());
      },
    };
    const engine = Object.assign(await engines.take(), { services });
    const { vm, meter } = engine;
    meter.fuel = FUEL_FOR_HOST;
    const build = valueBuilder(vm);

    const isBuiltIn = (name: string): boolean =>
      /^([A-Z]\w*|console)\.\w+$|^(parseInt|parseFloat|Number|String)$/.test(name) &&
      vm.evalCode(`typeof globalThis.${name.replace(".", "?.")}`).consume(String) === "function";

    const faultOfThrow = (handle: JSValueHandle): Fault => {
      const isFull = vm.getAllocatedSize() > 0.9 * MAX_MEMORY_BYTES;
      const thrown = E.getOrElseW(() => null)(E.tryCatch(() => copyOf(handle), problemOf));
      const place = blame.placeOfThrow(modules, thrown);
      // With no room left even for an error, QuickJS throws null or one without a message.
      const isVague = !isObject(thrown) || !thrown.message;
      if (isFull && isVague) return OUT_OF_MEMORY;
      const named = E.tryCatch(() => faultWithCulprit(modules, thrown, isBuiltIn), problemOf);
      const fault = (E.isRight(named) && named.right) || faultOf(thrown);
      return fault.line === undefined ? { ...fault, ...place } : fault;
    };

    /** Anything but a script's own exception, or the end of its stack or fuel, is the host's failure. */
    const explain = (thrown: unknown): CallResult => {
      if (stop !== undefined) return stop;
      if (thrown instanceof JSException)
        return { type: "failed", fault: faultOfThrow(thrown.handle) };
      const { message } = problemOf(thrown);
      if (OVERFLOW.test(message)) {
        const stack = E.getOrElse(() => "")(E.tryCatch(engine.stackTrace, problemOf));
        const place = blame.placeOfThrow(modules, { message, stack });
        return { type: "failed", fault: { ...faultOf(thrown), ...place } };
      }
      if (message === "wasm_malloc failed") return { type: "failed", fault: OUT_OF_MEMORY };
      if (thrown instanceof WebAssembly.RuntimeError)
        return { type: "failed", fault: BROKE_ENGINE };
      throw thrown;
    };

    /** As in Node, promises settle before the next turn, and one that fails with no handler is a crash. */
    const call = (run: () => string): CallResult => {
      [enteredByHalfway, isReusable] = [undefined, false];
      try {
        const reply = run();
        vm.executePendingJobs();
        for (const reason of rejections.values())
          return { type: "failed", fault: faultOfThrow(reason) };
        isReusable = stop === undefined;
        return stop ?? { type: "returned", reply };
      } catch (thrown) {
        return explain(thrown);
      }
    };

    const text = JSON.stringify;
    const isCommonJs = !link.isEsModule(modules, script.entry);
    const loading = `${RUNTIME}.seed(${text(host.random)});
      import(${text(link.ROOT + script.entry)}).then((all) => ${RUNTIME}.adopt(all, ${isCommonJs})); ""`;

    const parse = (json: string): Built => ({
      handle: vm.newString(json).consume((it) => vm.callFunction(engine.parse, vm.undefined, it)),
      parts: json.length,
    });

    const turn = (observation: unknown): string => {
      const { fuel } = meter;
      const { handle, parts } = build(observation) ?? parse(text(observation));
      meter.fuel = Math.min(fuel, meter.fuel + FUEL_PER_PART * parts);
      return handle
        .consume(() => vm.callFunction(engine.turn, vm.undefined, handle))
        .consume(String);
    };

    return {
      meter,
      placeOfAct: blame.placeOfAct(modules),
      load: () => call(() => vm.evalCode(loading, "runtime").consume(String)),
      act: (observation) => call(() => turn(observation)),
      close: () => {
        if (isReusable) engines.handBack(engine);
        isReusable = false;
      },
    };
  };
};
