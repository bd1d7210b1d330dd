/** The `tickfold.d.ts` that gives a controller its types, written from the role's own codecs. */
import { Drawing } from "../answer.js";
import type { Decoder, Props } from "../codec.js";
import type { Role } from "../seats.js";
import { capitalised } from "../words.js";

const INDENT = "  ";

const fieldLines = (fields: Props, mark: string, indent: string): string[] =>
  Object.entries(fields).flatMap(([key, field]) => {
    const name = /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
    const { shape } = field;
    // A type cannot hold a range, but an editor shows this comment.
    const isRanged =
      (shape.kind === "number" || shape.kind === "integer") && field.name !== "a number";
    const range = isRanged ? [`${indent}/** ${capitalised(field.name)}. */`] : [];
    return [...range, `${indent}${name}${mark}: ${typeText(field, indent)};`];
  });

/** The TypeScript type of the values that a codec accepts. */
export const typeText = ({ shape }: Decoder<unknown>, indent = ""): string => {
  const inner = (part: Decoder<unknown>): string => typeText(part, indent);
  switch (shape.kind) {
    case "number":
    case "integer":
      return "number";
    case "string":
    case "boolean":
      return shape.kind;
    case "json":
      return "unknown";
    case "choice":
      return shape.values.map((value) => JSON.stringify(value)).join(" | ");
    case "list":
      return `Array<${inner(shape.item)}>`;
    case "tuple":
      return `[${shape.items.map(inner).join(", ")}]`;
    case "dictionary":
      return `Record<string, ${inner(shape.item)}>`;
    case "union":
      return shape.members.map(inner).join(" | ");
    case "struct":
      return [
        "{",
        ...fieldLines(shape.required, "", indent + INDENT),
        ...fieldLines(shape.optional, "?", indent + INDENT),
        `${indent}}`,
      ].join("\n");
  }
};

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
