/** Builds JSON data inside Python through its C interface, as `json.loads` would but much sooner. */
import { isObject } from "../../../model/codec.js";
import { OutOfMemory, type Instance } from "./instance.js";

/** Texts past this many, or this long, are made anew each time. */
const MOST_KEPT = 4096;
const LONGEST_KEPT = 100;

export interface Built {
  /** A reference that the caller must drop. */
  readonly object: number;
  /** How many values it holds, itself included. */
  readonly parts: number;
}

export const valueBuilder = ({ c, withText }: Instance): ((value: unknown) => Built) => {
  const none: number = c._Py_NoneStruct.value;
  const texts = new Map<string, number>();
  let parts = 0;

  const made = (object: number): number => {
    if (object === 0) throw new OutOfMemory();
    return object;
  };

  const textOf = (text: string): number => {
    let kept = texts.get(text);
    if (kept === undefined) {
      const length = new TextEncoder().encode(text).length;
      kept = made(withText(text, (address) => c.PyUnicode_FromStringAndSize(address, length)));
      if (texts.size >= MOST_KEPT || text.length > LONGEST_KEPT) return kept;
      texts.set(text, kept);
    }
    c.Py_IncRef(kept);
    return kept;
  };

  const numberOf = (number: number): number => {
    if ((number | 0) === number) return c.PyLong_FromLong(number);
    if (!Number.isFinite(number)) return none;
    return Number.isSafeInteger(number)
      ? c.PyLong_FromDouble(number)
      : c.PyFloat_FromDouble(number);
  };

  const build = (value: unknown): number => {
    parts++;
    if (typeof value === "number") return made(numberOf(value));
    if (typeof value === "string") return textOf(value);
    if (typeof value === "boolean") return c.PyBool_FromLong(Number(value));
    if (Array.isArray(value)) {
      const list = made(c.PyList_New(value.length));
      for (let index = 0; index < value.length; index++)
        c.PyList_SetItem(list, index, build(value[index]));
      return list;
    }
    if (!isObject(value)) return none;
    const dict = made(c.PyDict_New());
    for (const key in value) {
      const part = value[key];
      if (part !== undefined && c._PyDict_SetItem_Take2(dict, textOf(key), build(part)) < 0)
        throw new OutOfMemory();
    }
    return dict;
  };

  return (value) => {
    parts = 0;
    const object = build(value);
    return { object, parts };
  };
};
