/**
 * The source of a function that makes a script's `console` from a function that writes one line. It
 * also gives the script's `log`, and the replacer that keeps JSON from losing a value.
 */
export const CONSOLE_SOURCE = String.raw`(write) => {
  const { stringify } = JSON;
  const readable = (key, value) =>
    value instanceof Map || value instanceof Set || ArrayBuffer.isView(value) ? Array.from(value)
      : typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? String(value)
      : value;
  const shown = (value) => {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try { return stringify(value, readable); } catch { return "(an object that holds itself)"; }
  };

  const FORMATS = { s: shown, d: Number, i: parseInt, f: parseFloat, j: shown, o: shown, O: shown, c: () => "" };
  const formatted = (first, ...rest) => {
    const fill = (mark, letter) => letter === "%" ? "%" : rest.length > 0 ? FORMATS[letter](rest.shift()) : mark;
    const isFormat = typeof first === "string" && rest.length > 0;
    return [isFormat ? first.replace(/%([%sdifjoOc])/g, fill) : first, ...rest].map(shown).join(" ");
  };

  let indent = "";
  const log = (...values) => write(() => indent + (values.length > 0 ? formatted(...values) : ""));
  const showOne = (value) => log(value);
  const headed = (head, [first, ...rest]) => {
    if (typeof first === "string") log(head + ": " + first, ...rest);
    else log(head, ...(first === undefined ? [] : [first]), ...rest);
  };
  const group = (...values) => {
    if (values.length > 0) log(...values);
    indent += "  ";
  };
  const counts = new Map();
  const untimed = (label = "default") => log(label + ": not timed, since a controller has no clock");
  const nothing = () => {};

  const console = {
    log, info: log, warn: log, error: log, debug: log, dirxml: log, dir: showOne, table: showOne,
    assert: (holds, ...values) => { if (!holds) headed("Assertion failed", values); },
    trace: (...values) => headed("Trace", values),
    count: (label = "default") => {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(label + ": " + counts.get(label));
    },
    countReset: (label = "default") => void counts.delete(label),
    group, groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    time: nothing, timeLog: untimed, timeEnd: untimed,
    clear: nothing, profile: nothing, profileEnd: nothing, timeStamp: nothing,
  };
  return { console, log, readable };
}`;
