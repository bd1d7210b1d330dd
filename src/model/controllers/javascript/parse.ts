/** Turns a JavaScript or TypeScript file into plain JavaScript and its tree, on the same lines. */
import { parse, type Program } from "acorn";
import * as E from "fp-ts/lib/Either.js";
import { transform } from "sucrase";
import { isObject } from "../../codec.js";
import { problemOf } from "../../problem.js";
import { explain, type Complaint, type SyntaxProblem } from "./syntax-errors.js";

export interface Parsed {
  readonly kind: "module" | "commonjs";
  readonly code: string;
  readonly tree: Program;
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

/** Each level costs a parse of the whole file. */
const MAX_ARROW_DEPTH = 8;

/** Stripping blames an arrow for any mistake in its body, unless the parameter has no brackets. */
const insideArrow = (complaint: Complaint, depthLeft = MAX_ARROW_DEPTH): Complaint => {
  const { text, at } = complaint;
  if (depthLeft === 0 || !text.startsWith("=>", at)) return complaint;
  const alone = "_".padStart(at) + text.slice(at);
  const inner = E.tryCatch(() => withoutTypes(alone), complaintAbout(text));
  // A closing bracket there may only have lost its opening one.
  const isInBody =
    E.isLeft(inner) && inner.left.at > at && !/[)\]},]/.test(text.charAt(inner.left.at));
  return isInBody ? insideArrow(inner.left, depthLeft - 1) : complaint;
};

const stripTypes = (source: string): E.Either<Complaint, string> =>
  E.flatten(
    E.tryCatch(
      () => {
        const stripped = withoutTypes(source);
        const dropped = droppedNamespace(source, stripped);
        return dropped ? E.left(dropped) : E.right(stripped);
      },
      (thrown) => insideArrow(complaintAbout(source)(thrown)),
    ),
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

/** Node 20 takes the earlier spelling of `with { type: "json" }` too. */
const IMPORT_ASSERTION = /(\bfrom\s*["'][^"'\n]+\.json["'][ \t]*)assert\b/g;

/** Stripping types misses these errors and fails further on, so the plain parser places them. */
const IS_NOTICED_LATE = /^Unterminated string|outside of function/;

export const parseSource = (path: string, source: string): E.Either<SyntaxProblem, Parsed> => {
  const text = source.replace(/^#!.*/, "").replace(IMPORT_ASSERTION, "$1with");
  const earliest = (complaint: Complaint): Complaint => {
    const plain = parseAs("module", text);
    return E.isLeft(plain) && IS_NOTICED_LATE.test(plain.left.message) ? plain.left : complaint;
  };
  const parsePlain = (code: string) => parseEitherKind(path, code);
  const parseTyped = () => E.flatMap(E.mapLeft(earliest)(stripTypes(text)), parsePlain);
  const isTyped = /ts$/i.test(path);
  return E.mapLeft((complaint: Complaint) =>
    explain(complaint, !isTyped && E.isRight(parseTyped())),
  )(isTyped ? parseTyped() : parsePlain(text));
};
