/** Turns a JavaScript or TypeScript file into plain JavaScript and its tree, on the same lines. */
import { getLineInfo, parse, tokenizer, type Program, type Token } from "acorn";
import * as E from "fp-ts/lib/Either.js";
import { transform } from "sucrase";
import { isObject } from "../../codec.js";
import { problemOf } from "../../problem.js";

export interface Lines {
  readonly line: number;
  readonly lastLine: number;
}

export interface Parsed {
  readonly kind: "module" | "commonjs";
  readonly code: string;
  readonly tree: Program;
}

export interface SyntaxProblem extends Lines {
  readonly message: string;
}

/** A parser's complaint about the character at `at` in `text`. */
interface Complaint {
  readonly message: string;
  readonly text: string;
  readonly at: number;
}

const complaintAbout =
  (text: string) =>
  (thrown: unknown): Complaint => ({
    message: problemOf(thrown).message.replace(/ \(\d+:\d+\)$/, ""),
    text,
    at: isObject(thrown) && typeof thrown.pos === "number" ? thrown.pos : 0,
  });

const withoutTypes = (source: string): string =>
  transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;

const NAMESPACE = /^[ \t]*(?:export\s+)?(?:namespace|module)[ \t]+[\w$.]+\s*\{/gm;

/** Stripping drops a namespace whole. As a plain block it would leave its code, if it had any. */
const droppedNamespace = (source: string, stripped: string): Complaint | undefined => {
  const gist = (code: string): string => code.replace(/[\s{};]/g, "");
  for (const { 0: opening, index: at } of source.matchAll(NAMESPACE)) {
    if (stripped.includes(opening.trim())) continue;
    const asBlock = `${source.slice(0, at)}{${source.slice(at + opening.length)}`;
    if (gist(withoutTypes(asBlock)) === gist(stripped)) continue;
    const message = "TypeScript's namespace is not supported; use a module or a plain object";
    return { message, text: source, at };
  }
  return undefined;
};

const stripTypes = (source: string): E.Either<Complaint, string> =>
  E.flatten(
    E.tryCatch(() => {
      const stripped = withoutTypes(source);
      const dropped = droppedNamespace(source, stripped);
      return dropped ? E.left(dropped) : E.right(stripped);
    }, complaintAbout(source)),
  );

const parseAs = (kind: Parsed["kind"], code: string): E.Either<Complaint, Parsed> =>
  E.tryCatch(() => {
    const tree = parse(code, { ecmaVersion: "latest", sourceType: kind, locations: true });
    return { kind, code, tree };
  }, complaintAbout(code));

/** As in Node, a file is CommonJS unless its name or its syntax says that it is a module. */
const parseEitherKind = (path: string, code: string): E.Either<Complaint, Parsed> => {
  if (/\.m[jt]s$/i.test(path)) return parseAs("module", code);
  return E.orElse((first: Complaint) =>
    E.mapLeft((second: Complaint) => (second.at >= first.at ? second : first))(
      parseAs("module", code),
    ),
  )(parseAs("commonjs", code));
};

const tokensIn = (text: string): Token[] => {
  const tokens: Token[] = [];
  // TypeScript has tokens that JavaScript lacks. Those before the first such one will do.
  E.tryCatch(() => {
    for (const token of tokenizer(text, { ecmaVersion: "latest" })) tokens.push(token);
  }, problemOf);
  return tokens;
};

/** Where the last bracket at the top of the file opens, and how many are still open. */
const outermostBracket = (tokens: readonly Token[]): { at?: number; depth: number } => {
  let [at, depth]: [number | undefined, number] = [undefined, 0];
  for (const { type, start } of tokens) {
    if (/^\$?[([{]$/.test(type.label) && depth++ === 0) at = start;
    if (/^[)\]}]$/.test(type.label)) depth--;
  }
  return { at, depth };
};

/** A parser stops where it can no longer go on, which may be well past the mistake. */
const explain = ({ message, text, at }: Complaint): SyntaxProblem => {
  const end = text.trimEnd().length;
  const since = (from: number | undefined, cause: string): SyntaxProblem => ({
    message: cause,
    line: getLineInfo(text, Math.min(from ?? at, end)).line,
    lastLine: getLineInfo(text, Math.min(at, end)).line,
  });
  const tokens = tokensIn(text.slice(0, at));
  const bracket = outermostBracket(tokens);
  if (at >= end) return since(bracket.at, "the file ends with something left open");
  if (bracket.depth > 0 && text.startsWith("export", at))
    return since(bracket.at, "an export inside brackets; is a closing one missing?");
  if (bracket.depth === 0 && /^(}|return\b)/.test(text.slice(at)))
    return since(bracket.at, `${message}; is there one closing bracket too many?`);
  if (/^@\w/.test(text.slice(at))) return since(at, "decorators are not supported");
  if (/^<[a-z]/i.test(text.slice(at))) return since(at, "HTML and JSX are not JavaScript");
  const previous = tokens.at(-1);
  const mayBeEarlier =
    message.startsWith("Unexpected") && !/^[;{]$/.test(previous?.type.label ?? ";");
  return since(mayBeEarlier ? previous?.start : at, message);
};

/** Node 20 takes the earlier spelling of `with { type: "json" }` too. */
const IMPORT_ASSERTION = /(\bfrom\s*["'][^"'\n]+\.json["'][ \t]*)assert\b/g;

/** Stripping types lets these pass, and fails further on. */
const IS_NOTICED_LATE = /^Unterminated string|outside of function/;

export const parseSource = (path: string, source: string): E.Either<SyntaxProblem, Parsed> => {
  const text = source.replace(/^#!.*/, "").replace(IMPORT_ASSERTION, "$1with");
  const earliest = (complaint: Complaint): Complaint => {
    const plain = parseAs("module", text);
    return E.isLeft(plain) && IS_NOTICED_LATE.test(plain.left.message) ? plain.left : complaint;
  };
  const code = /ts$/i.test(path) ? E.mapLeft(earliest)(stripTypes(text)) : E.right(text);
  return E.mapLeft(explain)(E.flatMap(code, (plain) => parseEitherKind(path, plain)));
};
