/** The `tickfold.d.ts` that gives a controller its types, written from the role's own codecs. */
import { Drawing } from "../drawing.js";
import type { Decoder } from "../codec.js";
import type { Role } from "../seats.js";
import { typeIn, type FieldType, type Notation } from "./type-notation.js";

const fieldLines = ({ key, type, isOptional, range }: FieldType): string[] => {
  const name = /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
  const comment = range === null ? [] : [`/** ${range} */`];
  return [...comment, ...`${name}${isOptional ? "?" : ""}: ${type};`.split("\n")];
};

const TYPESCRIPT: Notation = {
  simple: {
    number: "number",
    integer: "number",
    string: "string",
    boolean: "boolean",
    json: "unknown",
  },
  choice: (values) => values.map((value) => JSON.stringify(value)).join(" | "),
  list: (item) => `Array<${item}>`,
  tuple: (items) => `[${items.join(", ")}]`,
  dictionary: (item) => `Record<string, ${item}>`,
  union: (members) => members.join(" | "),
  struct: (fields) =>
    ["{", ...fields.flatMap(fieldLines).map((line) => `  ${line}`), "}"].join("\n"),
};

/** The TypeScript type of the values that a codec accepts. */
export const typeText = (codec: Decoder<unknown>): string => typeIn(TYPESCRIPT, codec);

/** What the sandbox has beyond the language's own objects, and the two of those that it lacks. */
const GLOBALS = `type ConsoleMethod =
  | "log" | "info" | "warn" | "error" | "debug" | "dir" | "dirxml" | "table" | "trace" | "assert"
  | "count" | "countReset" | "group" | "groupCollapsed" | "groupEnd" | "clear"
  | "time" | "timeLog" | "timeEnd" | "timeStamp" | "profile" | "profileEnd";

declare global {
  var console: Record<ConsoleMethod, (...values: unknown[]) => void>;
  function structuredClone<T>(value: T): T;
  function queueMicrotask(callback: () => void): void;
  function atob(text: string): string;
  function btoa(text: string): string;
  interface ImportMeta {
    url: string;
    filename: string;
    dirname: string;
  }

  interface DateConstructor {
    /** @deprecated A controller has no clock. Count the turns instead. */
    new (...values: unknown[]): unknown;
    /** @deprecated A controller has no clock. Count the turns instead. */
    now(): unknown;
  }
  namespace Intl {
${["Collator", "NumberFormat", "DateTimeFormat"]
  .map(
    (name) => `    interface ${name}Constructor {
      /** @deprecated The sandbox has no Intl. */
      new (...values: unknown[]): unknown;
    }`,
  )
  .join("\n")}
  }
}
`;

export const declarations = (role: Role): string => `// ${role.summary}

/** What \`act\` is given each turn. It is a copy, so changing it changes nothing else. */
export type Observation = ${typeText(role.Observation)};

/** What \`act\` returns. */
export type Action = ${typeText(role.Action)};

/** A mark on the scene, in the scene's own coordinates. */
export type Drawing = ${typeText(Drawing)};

export interface Tools {
  /** Writes a line to this turn's log, as console.log does. */
  log(...values: unknown[]): void;
  /** Draws on the scene for this turn. */
  draw(drawing: Drawing): void;
  /** A number from 0 up to 1, as Math.random gives. The run's seed fixes the sequence. */
  random(): number;
}

${GLOBALS}`;
