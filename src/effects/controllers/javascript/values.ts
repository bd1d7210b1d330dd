/**
 * Builds JSON data inside QuickJS through its C interface, which makes a whole object or list in one
 * call. That is several times quicker than having it parse text, and gives the same values.
 */
import type { JSValueHandle, QuickJS } from "quickjs-wasi";
import { isObject } from "../../../model/codec.js";

/** From quickjs.h. A value is 64 bits, and an atom is the number that stands for a field's name. */
interface CInterface {
  JS_NewNumber(context: number, number: number): bigint;
  JS_DupValue(context: number, value: bigint): bigint;
  JS_ValueToAtom(context: number, value: bigint): number;
  /** These two take the addresses of arrays, and take over the values there. */
  JS_NewObjectFrom(context: number, count: number, atoms: number, values: number): bigint;
  JS_NewArrayFrom(context: number, count: number, values: number): bigint;
}

const hasCInterface = <A extends object>(exports: A): exports is A & CInterface =>
  "JS_NewObjectFrom" in exports;

/** The fields that an object has so far, as a node in the tree of all that have been met. */
interface Layout {
  readonly keys: readonly string[];
  /** The last of the keys, and its atom. */
  readonly key: string;
  readonly atom: number;
  readonly after: Map<string, Layout>;
  /** The layout that followed this one last time, which is nearly always the next one again. */
  likely: Layout | undefined;
}

/** Texts and layouts are kept for the next value, up to about this many bytes. */
const MOST_KEPT_BYTES = 256 * 1024;
/** The most parts that may wait for their object or list. */
const SLOTS = 8192;
const NO_ROOM = new RangeError("no room to build the value");

const float = new Float64Array(1);
const floatHalves = new Int32Array(float.buffer);

/** The upper half of a value is its tag, or else that of a float with an offset added. */
const upperHalf = (value: bigint): number => Number(value >> 32n);

/** Two stacks in an instance's memory, of values and of their fields' atoms. */
const stacksIn = (vm: QuickJS) => {
  const c = vm._getExports();
  const [values, atoms] = [c.wasm_malloc(8 * SLOTS), c.wasm_malloc(4 * SLOTS)];
  let [words, longs] = [new Int32Array(0), new BigInt64Array(0)];
  /** Any call may grow the memory, which empties the views of it. */
  const renewViews = (): void => {
    if (words.length > 0) return;
    [words, longs] = [new Int32Array(c.memory.buffer), new BigInt64Array(c.memory.buffer)];
  };
  return {
    valuesAt: (slot: number): number => values + 8 * slot,
    atomsAt: (slot: number): number => atoms + 4 * slot,
    read: (address: number): bigint => {
      renewViews();
      return longs[address >>> 3];
    },
    write: (address: number, value: bigint): void => {
      renewViews();
      longs[address >>> 3] = value;
    },
    tagAt: (slot: number): number => words[(values >>> 2) + 2 * slot + 1],
    setHalves: (slot: number, lower: number, upper: number): void => {
      renewViews();
      words[(values >>> 2) + 2 * slot] = lower;
      words[(values >>> 2) + 2 * slot + 1] = upper;
    },
    setAtom: (slot: number, atom: number): void => {
      renewViews();
      words[(atoms >>> 2) + slot] = atom;
    },
  };
};

export interface Built {
  readonly handle: JSValueHandle;
  /** How many values it holds, itself included. */
  readonly parts: number;
}

/**
 * Gives a function that makes a value in this instance, for its caller to dispose of. Once a value
 * is too large or too varied, that function gives undefined for it and for all that follow.
 */
export const valueBuilder = (vm: QuickJS): ((value: unknown) => Built | undefined) => {
  const c = vm._getExports();
  if (!hasCInterface(c)) throw new Error("its engine lacks QuickJS's C interface");
  const context = c.qjs_get_context_ptr();
  const { valuesAt, atomsAt, read, write, tagAt, setHalves, setAtom } = stacksIn(vm);

  float[0] = 0.5;
  const floatOffset = upperHalf(c.JS_NewNumber(context, 0.5)) - floatHalves[1];
  const integerTag = upperHalf(c.JS_NewNumber(context, 0));
  const [booleanTag, nullTag, objectTag] = [vm.true, vm.null, vm.global].map(({ ptr }) =>
    upperHalf(read(ptr)),
  );

  const texts = new Map<string, bigint>();
  const noFields: Layout = { keys: [], key: "", atom: 0, after: new Map(), likely: undefined };
  let [room, parts] = [MOST_KEPT_BYTES, 0];

  const keptText = (text: string): bigint => {
    const known = texts.get(text);
    if (known !== undefined) return known;
    if ((room -= 32 + text.length) < 0) throw NO_ROOM;
    const made = read(vm.newString(text).ptr);
    texts.set(text, made);
    return made;
  };

  const newLayout = (before: Layout, key: string): Layout => {
    const keys = [...before.keys, key];
    // The C interface assigns each field, which for this name would set the prototype.
    if ((room -= 64 + 16 * keys.length) < 0 || key === "__proto__") throw NO_ROOM;
    // QuickJS builds an object faster while others with each start of its fields are alive.
    const sample = vm.newObject();
    for (const each of keys)
      sample.defineProp(each, vm.null, { writable: true, enumerable: true, configurable: true });
    const atom = c.JS_ValueToAtom(context, keptText(key));
    const layout = { keys, key, atom, after: new Map(), likely: undefined };
    before.after.set(key, layout);
    return layout;
  };

  const withField = (layout: Layout, key: string): Layout =>
    layout.likely?.key === key
      ? layout.likely
      : (layout.likely = layout.after.get(key) ?? newLayout(layout, key));

  const putNumber = (slot: number, number: number): void => {
    if ((number | 0) === number) return setHalves(slot, number, integerTag);
    if (!Number.isFinite(number)) return setHalves(slot, 0, nullTag);
    float[0] = number;
    setHalves(slot, floatHalves[0], floatHalves[1] + floatOffset);
  };

  /** An object's or a list's parts wait in its own slot and those above. */
  const put = (slot: number, value: unknown): void => {
    if (slot === SLOTS) throw NO_ROOM;
    parts++;
    if (typeof value === "number") return putNumber(slot, value);
    if (typeof value === "boolean") return setHalves(slot, Number(value), booleanTag);
    if (typeof value === "string")
      return write(valuesAt(slot), c.JS_DupValue(context, keptText(value)));
    let count = 0;
    if (Array.isArray(value)) {
      for (const item of value) put(slot + count++, item);
      write(valuesAt(slot), c.JS_NewArrayFrom(context, count, valuesAt(slot)));
    } else if (isObject(value)) {
      let layout = noFields;
      for (const key in value) {
        const part = value[key];
        if (part === undefined) continue;
        put(slot + count, part);
        layout = withField(layout, key);
        setAtom(slot + count++, layout.atom);
      }
      write(valuesAt(slot), c.JS_NewObjectFrom(context, count, atomsAt(slot), valuesAt(slot)));
    } else return setHalves(slot, 0, nullTag);
    if (tagAt(slot) !== objectTag) throw NO_ROOM;
  };

  return (value) => {
    if (room < 0) return undefined;
    parts = 0;
    try {
      put(0, value);
    } catch (thrown) {
      if (thrown !== NO_ROOM) throw thrown;
      room = -1;
      return undefined;
    }
    const handle = vm.newNumber(0);
    write(handle.ptr, read(valuesAt(0)));
    return { handle, parts };
  };
};
