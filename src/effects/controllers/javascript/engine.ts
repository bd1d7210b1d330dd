/** Instances of QuickJS with the runtime in them. One that is handed back is wiped and used again. */
import { QuickJS, type JSValueHandle } from "quickjs-wasi";
import { MAX_MEMORY_BYTES } from "../../../model/controllers/budget.js";
import { GLOBALS_SOURCE } from "../../../model/controllers/javascript/globals.js";
import { LOOPS } from "../../../model/controllers/javascript/marks.js";
import { ROOT } from "../../../model/controllers/javascript/modules.js";
import { RUNTIME, RUNTIME_SOURCE } from "../../../model/controllers/javascript/runtime.js";
import { MAX_SCRIPT_SEATS } from "../../../model/limits.js";
import { meterOf, type Meter } from "../meter.js";

/** The build makes this file. */
export const ENGINE_URL = new URL("./quickjs.wasm", import.meta.url);

/** About 1,000 calls deep. With much more, the host's own stack can overflow first. */
const STACK_BYTES = 256 * 1024;
/** Most scripts fit in this much beyond the runtime's own, and their instances can be used again. */
const SPARE_BYTES = 1024 * 1024;

/** What an instance calls, for as long as one script has it. */
export interface Services {
  log(text: string): boolean;
  draw(json: string): boolean;
  locate(from: string, specifier: string): string;
  esModule(path: string): string;
  commonJs(path: string): string;
  onPoll(): void;
  onRejection(promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void;
}

export interface Engine {
  readonly vm: QuickJS;
  readonly meter: Meter;
  /** Takes an observation, and returns the script's reply. */
  readonly turn: JSValueHandle;
  /** JSON.parse, as it was before any script ran. */
  readonly parse: JSValueHandle;
  readonly loops: JSValueHandle;
  /** The script's calls that are under way, or were when the host's own stack ended. */
  stackTrace(): string;
  services: Services;
}

const START_SOURCE = `(...services) => {
  const runtime = ${RUNTIME_SOURCE}(...services, ${JSON.stringify(ROOT)});
  ${GLOBALS_SOURCE}(runtime);
  Object.defineProperty(globalThis, "${RUNTIME}", { value: runtime });
  Object.defineProperty(globalThis, "${LOOPS}", { value: { entered: 0 } });
  new ArrayBuffer(${SPARE_BYTES});
  return runtime.turn;
}`;

const unrooted = (name: string): string => name.slice(ROOT.length);

/** It goes through the C interface, since `vm` refuses all work once a call into it has thrown. */
const stackTracer = (vm: QuickJS): (() => string) => {
  const c = vm._getExports();
  const { ptr: fieldName } = vm._writeString("stack");
  return () => {
    const start = c.qjs_get_string(c.qjs_get_prop_string(c.qjs_new_error(), fieldName));
    const bytes = new Uint8Array(c.memory.buffer, start);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  };
};

const create = async (wasm: WebAssembly.Module, first: Services): Promise<Engine> => {
  const holder = { services: first };
  let isReady = false;
  const vm = await QuickJS.create({
    wasm,
    memoryLimit: MAX_MEMORY_BYTES,
    maxStackSize: STACK_BYTES,
    timezoneOffset: 0,
    // The engine seeds its hash tables from these, and that would show in its count of work.
    wasi: (memory) => {
      const zero = (at: number, count: number): number => {
        new Uint8Array(memory.buffer, at, count).fill(0);
        return 0;
      };
      return { clock_time_get: (_id, _precision, at) => zero(at, 8), random_get: zero };
    },
    interruptHandler: () => {
      if (isReady) holder.services.onPoll();
      return false;
    },
    onUnhandledRejection: (...event) => holder.services.onRejection(...event),
    moduleLoader: {
      normalize: (from, specifier) => ROOT + holder.services.locate(unrooted(from), specifier),
      load: (name) => holder.services.esModule(unrooted(name)),
    },
  });
  // `vm` makes each of these handles once, so they must all be in the clean memory.
  const [yes, no, nothing, global] = [vm.true, vm.false, vm.undefined, vm.global, vm.null];
  const functions = [
    vm.newFunction("log", (line) => (holder.services.log(line.toString()) ? yes : no)),
    vm.newFunction("draw", (json) => (holder.services.draw(json.toString()) ? yes : no)),
    vm.newFunction("locate", (from, specifier) =>
      vm.newString(holder.services.locate(from.toString(), specifier.toString())),
    ),
    vm.newFunction("define", (path) =>
      vm.evalCode(holder.services.commonJs(path.toString()), ROOT + path.toString()),
    ),
  ];
  const turn = vm.callFunction(vm.evalCode(START_SOURCE, "runtime"), nothing, ...functions);
  const [parse, loops] = [global.getProp("JSON").getProp("parse"), global.getProp(LOOPS)];
  isReady = true;
  return Object.assign(holder, {
    vm,
    meter: meterOf(vm._getExports()),
    turn,
    parse,
    loops,
    stackTrace: stackTracer(vm),
  });
};

const bytesOf = ({ vm }: Engine): Uint8Array => new Uint8Array(vm._getMemory().buffer);

export interface Engines {
  /** An instance whose memory is, byte for byte, that of a new one. */
  take(services: Services): Promise<Engine>;
  /** Only for an instance that is between calls, and was never stopped in one. */
  handBack(engine: Engine): void;
}

export const enginesOf = (compile: () => Promise<WebAssembly.Module>): Engines => {
  let wasm: Promise<WebAssembly.Module> | undefined;
  let clean: Uint8Array | undefined;
  const idle: Engine[] = [];
  return {
    take: async (services) => {
      const engine = idle.pop() ?? (await create(await (wasm ??= compile()), services));
      clean ??= bytesOf(engine).slice();
      return Object.assign(engine, { services });
    },
    handBack: (engine) => {
      // A memory cannot shrink, and in a larger one the next script's work would count differently.
      const bytes = bytesOf(engine);
      if (bytes.length !== clean?.length || idle.length >= MAX_SCRIPT_SEATS) return;
      bytes.set(clean);
      idle.push(engine);
    },
  };
};
