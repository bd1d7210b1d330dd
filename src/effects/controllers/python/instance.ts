/** An instance of CPython's WebAssembly, with none of Pyodide's JavaScript around it. */
import { MAX_MEMORY_BYTES } from "../../../model/controllers/budget.js";
import { meterOf, type Meter } from "../meter.js";
import { fileSystemOf } from "./files.js";
import { hostCalls, refusalOf, type HostCall, type Surroundings } from "./host-calls.js";

/** The part of CPython's C interface that we call. Each number is an address, unless it is plain. */
export interface CPython {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  readonly Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  readonly _Py_NoneStruct: WebAssembly.Global;
  /** From scripts/meter.js. */
  readonly nestingLeft: WebAssembly.Global;
  __wasm_call_ctors(): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(address: number): void;
  malloc(bytes: number): number;
  free(address: number): void;
  Py_InitializeEx(installsSignals: number): void;
  PyRun_SimpleString(code: number): number;
  PyImport_ImportModule(name: number): number;
  PyObject_GetAttrString(object: number, name: number): number;
  PyObject_CallOneArg(callable: number, argument: number): number;
  PyErr_Clear(): void;
  Py_IncRef(object: number): void;
  Py_DecRef(object: number): void;
  PyBool_FromLong(value: number): number;
  PyLong_FromLong(value: number): number;
  PyLong_FromDouble(value: number): number;
  PyFloat_FromDouble(value: number): number;
  PyUnicode_FromStringAndSize(text: number, bytes: number): number;
  PyUnicode_AsUTF8(text: number): number;
  PyList_New(length: number): number;
  PyList_SetItem(list: number, index: number, stolenItem: number): number;
  PyDict_New(): number;
  _PyDict_SetItem_Take2(dict: number, stolenKey: number, stolenValue: number): number;
}

const isCPython = (exports: object): exports is CPython => "Py_InitializeEx" in exports;

/** The part of the surroundings that belongs to one script. */
export type Services = Pick<Surroundings, "files" | "write" | "fillRandomly" | "poll">;

export interface Instance {
  readonly c: CPython;
  readonly meter: Meter;
  textAt(address: number): string;
  /** Lends the text to `use` as a C string. */
  withText<A>(text: string, use: (address: number) => A): A;
  serve(services: Services): void;
  /** Whether its last request for more memory was past the limit. */
  wasRefusedMemory(): boolean;
}

/** The meter cannot see the host's work, so a call about a file or the log is charged for. */
const FUEL_PER_FILE_CALL = 2000;
const PAGE_BYTES = 65_536;
/** Memory grows by at least this much, since each step costs the machine a call. */
const GROWTH_BYTES = 4 * 1024 * 1024;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

const NOBODY: Services = {
  files: fileSystemOf(new Map()),
  write: () => undefined,
  fillRandomly: (bytes) => void bytes.fill(0),
  poll: () => 0,
};

/** `refuse` stands in for each import that host-calls.ts does not list. */
export const instantiate = async (
  wasm: WebAssembly.Module,
  refuse = refusalOf,
): Promise<Instance> => {
  let around: Surroundings;
  const answered = hostCalls(() => around);
  const charged = (name: string, call: HostCall): HostCall =>
    !/^(fd|__syscall)_/.test(name)
      ? call
      : (...numbers) => {
          meter.fuel -= FUEL_PER_FILE_CALL;
          return call(...numbers);
        };
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(wasm))
    (imports[module] ??= {})[name] =
      kind === "function"
        ? charged(name, answered[name] ?? refuse(name))
        : // The address of a host function, such as one of OpenGL's. Each is null.
          new WebAssembly.Global({ value: "i32", mutable: true }, 0);
  const { exports: c } = await WebAssembly.instantiate(wasm, imports);
  if (!isCPython(c)) throw new Error("its engine is not CPython");
  const { memory, __indirect_function_table: table } = c;
  const limit = memory.buffer.byteLength + MAX_MEMORY_BYTES;
  const meter = meterOf(c);
  let [isStarved, wasRefusedMemory] = [false, false];

  let all = new Uint8Array(memory.buffer);
  const textAt = (address: number): string =>
    decoder.decode(all.subarray(address, all.indexOf(0, address)));
  const entries: ((...numbers: number[]) => number)[] = Array(table.length);
  const own: Omit<Surroundings, keyof Services> = {
    bytes: (start, length) => new Uint8Array(memory.buffer, start, length),
    view: () => new DataView(memory.buffer),
    textAt,
    callTable: (index, a, b, c) => (entries[index] ??= table.get(index))(a, b, c),
    growTo: (bytes) => {
      wasRefusedMemory = bytes > limit;
      if (wasRefusedMemory) return false;
      const wanted = Math.min(limit, Math.max(bytes, all.length + GROWTH_BYTES));
      isStarved = true;
      memory.grow(Math.ceil((wanted - all.length) / PAGE_BYTES));
      isStarved = false;
      all = new Uint8Array(memory.buffer);
      return true;
    },
  };
  const serve = (services: Services): void => {
    around = { ...own, ...services };
    wasRefusedMemory = false;
  };
  serve(NOBODY);

  return {
    c,
    meter: Object.assign(meter, { isStarved: () => isStarved }),
    textAt,
    serve,
    wasRefusedMemory: () => wasRefusedMemory,
    withText: (text, use) => {
      const bytes = encoder.encode(`${text}\0`);
      const address = c.malloc(bytes.length);
      if (address === 0) throw new OutOfMemory();
      all.set(bytes, address);
      const result = use(address);
      c.free(address);
      return result;
    },
  };
};

/** Python had no memory left for something that the host asked it to make. */
export class OutOfMemory extends Error {}
