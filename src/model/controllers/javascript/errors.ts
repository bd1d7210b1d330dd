/** Puts what a JavaScript controller threw into words. */
import type { Fault } from "../../answer.js";
import { isObject } from "../../codec.js";
import { quoted } from "../../words.js";
import { asDetail, OUT_OF_MEMORY, OVERFLOW } from "../faults.js";
import { ROOT } from "./modules.js";
import { pythonHint } from "./python-hints.js";

/** What to add when a name that Node or a browser has is not defined. */
const ABSENT: readonly (readonly [names: RegExp, hint: string])[] = [
  [
    /^(Date|performance|(set|clear)(Timeout|Interval|Immediate)|requestAnimationFrame|fetch|XMLHttpRequest|WebSocket|process|localStorage)$/,
    "a controller has no clock, files or network",
  ],
  [/^(window|document|navigator|alert|prompt)$/, "a controller has no page; use console.log"],
  [/^crypto$/, "use Math.random, which the run's seed fixes"],
  [
    /^(Intl|Buffer|Text(En|De)coder|URL(SearchParams)?|WebAssembly|Worker|Atomics|Event(Target)?|AbortController)$/,
    "the sandbox does not have it",
  ],
  [
    /^(require|module|exports|__dirname|__filename)$/,
    "a file that uses import or export cannot use it too",
  ],
];

const withHint = (message: string): string => {
  const [, name = ""] = /^(\w+) is not defined$/.exec(message) ?? [];
  const [, hint = pythonHint(name)] = ABSENT.find(([names]) => names.test(name)) ?? [];
  return hint === undefined ? message : `${message}; ${hint}`;
};

export const faultOf = (thrown: unknown): Fault => {
  if (!isObject(thrown) || typeof thrown.message !== "string")
    return { reason: "crash", detail: asDetail(`it threw ${quoted(thrown)}`) };
  const { name, message } = thrown;
  if (/^(out of memory|string too long|invalid string length)/i.test(message)) return OUT_OF_MEMORY;
  if (OVERFLOW.test(message)) return { reason: "crash", detail: "too much recursion" };
  const kind = typeof name === "string" && name !== "Error" ? `${name}: ` : "";
  const plain = message
    .replaceAll(ROOT, "")
    .replace(/^cannot read property 'Symbol.iterator' of (\w+)/, "$1 is not iterable");
  return { reason: "crash", detail: asDetail(kind + withHint(plain)) };
};
