/** Instances of QuickJS with the runtime in them. One that is handed back is wiped and used again. */
import { QuickJS, type JSValueHandle } from "quickjs-wasi";
import { MAX_MEMORY_BYTES } from "../../../model/controllers/budget.js";
import { GLOBALS_SOURCE } from "../../../model/controllers/javascript/globals.js";
import { LOOPS } from "../../../model/controllers/javascript/marks.js";
import { ROOT } from "../../../model/controllers/javascript/modules.js";
import { RUNTIME, RUNTIME_SOURCE } from "../../../model/controllers/javascript/runtime.js";
import { instancePool, type InstancePool } from "../instance-pool.js";
import type { ReadFile } from "../sandbox.js";
import { meterOf, type Meter } from "../meter.js";

/** The build makes this file. */
const ENGINE_URL = new URL("./quickjs.wasm", import.meta.url);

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
  /** Whoever takes the instance sets these. */
  services: Services | undefined;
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

const create = async (wasm: WebAssembly.Module): Promise<Engine> => {
  const holder: Pick<Engine, "services"> = { services: undefined };
  const services = (): Services => {
    if (holder.services === undefined) throw new Error("the engine has no script");
    return holder.services;
  };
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
      holder.services?.onPoll();
      return false;
    },
    onUnhandledRejection: (...event) => services().onRejection(...event),
    moduleLoader: {
      normalize: (from, specifier) => ROOT + services().locate(unrooted(from), specifier),
      load: (name) => services().esModule(unrooted(name)),
    },
  });
  // `vm` makes each of these handles once, so they must all be in the clean memory.
  const [yes, no, nothing, global] = [vm.true, vm.false, vm.undefined, vm.global, vm.null];
  const functions = [
    vm.newFunction("log", (line) => (services().log(line.toString()) ? yes : no)),
    vm.newFunction("draw", (json) => (services().draw(json.toString()) ? yes : no)),
    vm.newFunction("locate", (from, specifier) =>
      vm.newString(services().locate(from.toString(), specifier.toString())),
    ),
    vm.newFunction("define", (path) =>
      vm.evalCode(services().commonJs(path.toString()), ROOT + path.toString()),
    ),
  ];
  const turn = vm.callFunction(vm.evalCode(START_SOURCE, "runtime"), nothing, ...functions);
  const [parse, loops] = [global.getProp("JSON").getProp("parse"), global.getProp(LOOPS)];
  return Object.assign(holder, {
    vm,
    meter: meterOf(vm._getExports()),
    turn,
    parse,
    loops,
    stackTrace: stackTracer(vm),
  });
};

export const enginesOf = (read: ReadFile): InstancePool<Engine> => {
  let wasm: Promise<WebAssembly.Module> | undefined;
  return instancePool(
    async () => create(await (wasm ??= read(ENGINE_URL).then(WebAssembly.compile))),
    ({ vm }) => vm._getMemory(),
  );
};
