/** The one check that every flag which names an output passes, before anything is written. */
import fs from "node:fs";
import { dirname } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { MAX_LINE_LENGTH } from "../../model/limits.js";
import { refuse, type Result } from "../../model/problem.js";
import { listed } from "../../model/words.js";
import { textLines } from "../recordings/text-lines.js";
import { descriptorOf } from "./descriptors.js";
import { codeOf, systemProblem } from "./failure.js";
import { checkOutputs } from "./files.js";
import type { OutputKind } from "./output-kinds.js";

interface Output {
  readonly flag: string;
  readonly path: string;
  readonly kind: OutputKind;
}

/** Endings that make other programs expect a format. Any other name is the user's own affair. */
const FORMAT = /(\.(?:csv|tsv|xlsx?|ods|svg|png|jpe?g|gif|webp|pdf|html?|zip))(?:\.gz)?$/i;

const checkName = ({ flag, path, kind }: Output): Result<void> => {
  if (path === "") return refuse(`${flag}: the file's name is empty`);
  const ending = FORMAT.exec(path)?.[1].toLowerCase();
  return ending === undefined || kind.extensions.includes(ending)
    ? E.right(undefined)
    : refuse(`${path}: ${flag} writes ${listed(kind.extensions, "or")}, not ${ending}`);
};

/** What is at the path now, if it is a path that could be written. */
const writableAt = (path: string): Result<fs.Stats | undefined> =>
  E.tryCatch(() => {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    fs.accessSync(found ? path : `${dirname(path)}/`, fs.constants.W_OK);
    return found;
  }, systemProblem(path));

/** A blank file has nothing to lose. One that is no text at all is of no kind that we write. */
const isReplaceable = async ({ path, kind }: Output): Promise<Result<boolean>> => {
  try {
    for await (const [first] of textLines(fs.createReadStream(path), 2 * MAX_LINE_LENGTH))
      if (first !== undefined) return E.right(await kind.startsWith(first.text));
    return E.right(true);
  } catch (thrown) {
    return codeOf(thrown) === undefined ? E.right(false) : E.left(systemProblem(path)(thrown));
  }
};

const checkPlace = async (output: Output): Promise<Result<void>> => {
  const { flag, path, kind } = output;
  const found = writableAt(path);
  if (E.isLeft(found)) return found;
  if (found.right === undefined || found.right.isCharacterDevice() || found.right.isFIFO())
    return E.right(undefined);
  return E.flatMap(await isReplaceable(output), (mayGo) =>
    mayGo
      ? // Replacing the file behind a standard stream would lose what is printed there.
        checkOutputs([path], ["/dev/stdout", "/dev/stderr"])
      : refuse(
          `${path}: not a ${kind.noun} that Tickfold wrote, so ${flag} will not replace it; name another file, or delete this one`,
        ),
  );
};

/**
 * An output may be a new file, a stream, or an earlier file of its own kind, and never an input or
 * another output. `flags` gives each flag's path, if it was given, and what it writes.
 */
export const checkOutputFlags = async (
  flags: Readonly<Record<string, readonly [path: string | undefined, kind: OutputKind]>>,
  inputs: readonly (string | undefined)[],
): Promise<Result<unknown>> => {
  const outputs = Object.entries(flags).flatMap(([flag, [path, kind]]) =>
    path === undefined ? [] : [{ flag, path: path === "-" ? "/dev/stdout" : path, kind }],
  );
  const files = outputs.filter(({ path }) => descriptorOf(path) === undefined);
  const paths = outputs.map(({ path }) => path);
  return E.sequenceArray([
    checkOutputs(paths, inputs),
    ...outputs.map(checkName),
    ...(await Promise.all(files.map(checkPlace))),
  ]);
};
