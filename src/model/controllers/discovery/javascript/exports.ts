/** What a source's text shows of its exports, as an ES module or as CommonJS. */
import { depthChange } from "../brackets.js";
import type { Exports } from "../reader.js";
import { isString, stringText, tokensOf } from "./tokens.js";

type Value = "act" | "unknown" | "function" | "other";

/** The tokens inside the brackets that open `tokens`, without what is nested deeper. */
const membersOf = (tokens: readonly string[]): string => {
  const members: string[] = [];
  let depth = 0;
  for (const token of tokens) {
    depth += depthChange(token);
    if (depth <= 0) break;
    if (depth === 1) members.push(token);
  }
  return `${members.join(" ")} }`;
};

/** Whether `A = 1, act = …` or `{ act } = …`, after a `const`, gives something the name `act`. */
const bindsAct = (tokens: readonly string[]): boolean => {
  let depth = 0;
  let isName = true;
  for (const [at, token] of tokens.entries()) {
    depth += depthChange(token);
    if (isName && token === "act" && (depth === 0 || tokens[at + 1] !== ":")) return true;
    if (depth > 0) continue;
    if ([";", "const", "let", "var"].includes(token)) return false;
    if (["=", ":", ","].includes(token)) isName = token === ",";
  }
  return false;
};

/** What is given to `export default` or to `module.exports`. */
const valueOf = (tokens: readonly string[]): Value => {
  if (tokens[0] === "{") {
    const members = membersOf(tokens);
    if (/[{,] ((async|get) )?act /.test(members)) return "act";
    return members.includes(". . .") ? "unknown" : "other";
  }
  const start = `${tokens.slice(0, 4).join(" ")} `;
  if (/^(function )?act /.test(start)) return "act";
  return /^(async |function |\( |[\w$]+ = > )/.test(start) ? "function" : "unknown";
};

/** What follows the word `export`. */
const esmExport = ([first, ...rest]: readonly string[]): Value => {
  if (first === "default" || first === "=") return valueOf(rest);
  if (first === "*") return rest[0] === "as" ? "other" : "unknown";
  if (["const", "let", "var"].includes(first)) return bindsAct(rest) ? "act" : "other";
  if (first !== "{") return /^(function )?act /.test(`${rest[0]} ${rest[1]} `) ? "act" : "other";
  const members = membersOf([first, ...rest]);
  if (/ act [,}]/.test(members)) return "act";
  return / default [,}]/.test(members) ? "unknown" : "other";
};

/** What follows the word `exports`. A comma is that of `Object.assign` or `defineProperty`. */
const commonJsExport = (tokens: readonly string[]): Value => {
  const start = `${tokens.slice(0, 4).join(" ")} `;
  if (/^(\. act =|\[ act \] =|, act) /.test(start)) return "act";
  if (start.startsWith(". default = ")) return valueOf(tokens.slice(3));
  return /^(= [^=]|, [^"])/.test(start) ? valueOf(tokens.slice(1)) : "other";
};

/** No other string can be mistaken for code, and `"act"` is a name like `act`. */
const withoutText = (token: string): string => {
  if (!isString(token)) return token;
  return stringText(token) === "act" ? "act" : '""';
};

/** Where each export starts. Outside all brackets, CommonJS's `this` is its `exports`. */
const exportStarts = (tokens: readonly string[]): number[] => {
  let depth = 0;
  return tokens.flatMap((token, at) => {
    depth += depthChange(token);
    return /^exports?$/.test(token) || (token === "this" && depth === 0) ? [at] : [];
  });
};

export const isTooling = (path: string): boolean =>
  /\.(config|test|spec)\.\w+$|(^|\/)__tests__\//.test(path);

export const exportsOf = (source: string): Exports => {
  const tokens = tokensOf(source).map(withoutText);
  const starts = exportStarts(tokens);
  const values = starts.map((at, index) =>
    (tokens[at] === "export" ? esmExport : commonJsExport)(tokens.slice(at + 1, starts[index + 1])),
  );
  return {
    hasAny: values.length > 0,
    hasAct: values.includes("act"),
    hasUnknownValue: values.includes("unknown"),
    hasStandIn: values.includes("function"),
    declaresAct: /\b(function|const|let|var) act /.test(tokens.join(" ")),
    mentionsAct: tokens.includes("act"),
  };
};
