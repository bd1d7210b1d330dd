/**
 * Code that makes QuickJS's globals what a script that was written for Node expects. It takes away
 * what could differ from run to run, and adds what Node has beyond the language itself.
 */
export const GLOBALS_SOURCE = String.raw`(function (runtime) {
  "use strict";
  const { console, random } = runtime;
  const put = (owner, name, value) =>
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  const refuse = (what) => { throw new TypeError(what + " is not supported in a controller"); };

  delete globalThis.Date;
  delete globalThis.performance;
  put(Math, "random", random);
  put(globalThis, "console", console);
  put(globalThis, "global", globalThis);
  // A loop is blamed only if its function is on the stack, however deep the calls from it go.
  Error.stackTraceLimit = 64;

  const cloneOf = (value, clones) => {
    const isUncloneable = typeof value === "function" || typeof value === "symbol" ||
      [Promise, WeakMap, WeakSet, WeakRef].some((kind) => value instanceof kind);
    if (isUncloneable) throw new DOMException(String(value) + " could not be cloned.", "DataCloneError");
    if (typeof value !== "object" || value === null) return value;
    if (clones.has(value)) return clones.get(value);
    const clone = (part) => (typeof part === "number" ? part : cloneOf(part, clones));
    const kept = (copy) => (clones.set(value, copy), copy);
    const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
    if (!isPlain) {
      if (value instanceof ArrayBuffer) return kept(value.slice());
      if (ArrayBuffer.isView(value)) {
        const View = globalThis[value[Symbol.toStringTag]];
        return kept(new View(clone(value.buffer), value.byteOffset, value.length ?? value.byteLength));
      }
      if (value instanceof RegExp) return kept(new RegExp(value));
      if (value instanceof Error) {
        const Kind = /^(Eval|Range|Reference|Syntax|Type|URI)Error$/.test(value.name) ? globalThis[value.name] : Error;
        return kept(new Kind(value.message));
      }
      if ([Number, String, Boolean, BigInt].some((kind) => value instanceof kind)) return kept(Object(value.valueOf()));
      if (value instanceof Map) {
        const copy = kept(new Map());
        for (const [key, part] of value) copy.set(clone(key), clone(part));
        return copy;
      }
      if (value instanceof Set) {
        const copy = kept(new Set());
        for (const part of value) copy.add(clone(part));
        return copy;
      }
    }
    const copy = kept(Array.isArray(value) ? new Array(value.length) : {});
    for (const key of Object.keys(value))
      if (key === "__proto__") Object.defineProperty(copy, key, { value: clone(value[key]), enumerable: true, writable: true, configurable: true });
      else copy[key] = clone(value[key]);
    return copy;
  };
  put(globalThis, "structuredClone", (value, options) =>
    options?.transfer?.length ? refuse("structuredClone's transfer") : cloneOf(value, new Map()));

  // QuickJS has no locales, and would quietly use code points and plain digits. These two follow
  // English, and refuse to stand in for another language.
  const checkEnglish = (name, locale, options, known) => {
    if (locale !== undefined && !/^en(-US)?$/.test(locale)) refuse(name + " for the locale " + locale);
    for (const key of Object.keys(options ?? {})) if (!known.includes(key)) refuse(name + "'s option " + key);
  };
  const ORDER = "\t\n _-,;:!?.'\"()[]{}@*/\\&#%\x60^+<=>|~$";
  const SENSITIVITY = { base: [0], accent: [0, 1], case: [0, 2], variant: [0, 1, 2] };
  const sortKeys = (text, isNumeric) => {
    const padded = isNumeric ? text.replace(/\d+/g, (digits) => digits.padStart(30, "0")) : text;
    const whole = padded.normalize("NFD");
    const bare = whole.replace(/\p{M}/gu, "");
    const rank = (mark) => (ORDER.includes(mark) ? String.fromCharCode(ORDER.indexOf(mark)) : mark);
    return [
      bare.toLowerCase().replace(/[^a-z\d]/g, rank),
      whole.toLowerCase(),
      bare.replace(/./gs, (letter) => (letter === letter.toLowerCase() ? 0 : 1)),
    ];
  };
  put(String.prototype, "localeCompare", function (other, locale, options) {
    checkEnglish("localeCompare", locale, options, ["numeric", "sensitivity"]);
    const [mine, theirs] = [this, other].map((text) => sortKeys(String(text), options?.numeric));
    const level = SENSITIVITY[options?.sensitivity ?? "variant"].find((at) => mine[at] !== theirs[at]);
    return level === undefined ? 0 : mine[level] < theirs[level] ? -1 : 1;
  });
  put(Number.prototype, "toLocaleString", function (locale, options) {
    checkEnglish("toLocaleString", locale, options, ["minimumFractionDigits", "maximumFractionDigits"]);
    if (!Number.isFinite(+this)) return String(this).replace("Infinity", "∞");
    const least = options?.minimumFractionDigits ?? 0;
    const [whole, part = ""] = this.toFixed(options?.maximumFractionDigits ?? Math.max(3, least)).split(".");
    const decimals = part.replace(/0+$/, "").padEnd(least, "0");
    return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (decimals && "." + decimals);
  });
})`;
