/** All that one person handed in, with their zips opened and their sources read. */
import * as E from "fp-ts/lib/Either.js";
import * as sources from "../../../model/controllers/sources.js";
import { within, type Result } from "../../../model/problem.js";
import type { TreeFile } from "./file-tree.js";
import { openAnotherZip } from "./find-script.js";
import { normalizedFiles, readTexts } from "./source-texts.js";

/** The loose files, or those of one zip. An import never leads out of one. */
export interface Bundle {
  /** The zips around it, outermost first. */
  readonly zips: readonly string[];
  readonly files: readonly TreeFile[];
  /** Each source's text, or why it cannot be read. */
  readonly texts: ReadonlyMap<string, Result<string>>;
}

export interface Unpacked {
  readonly bundles: readonly Bundle[];
  /** The reason for each zip that could not be opened. */
  readonly problems: readonly string[];
}

/** The sources are read one by one, so that a damaged one costs only the tasks that need it. */
const textsOf = async (files: readonly TreeFile[]): Promise<Bundle["texts"]> => {
  const code = files.filter(({ path }) => sources.isSource(path));
  const fits = sources.checkSize(code);
  const texts = new Map<string, Result<string>>();
  for (const file of code) {
    const read = E.isLeft(fits) ? fits : await readTexts([file]);
    texts.set(file.path, E.isLeft(read) ? read : E.right(read.right[file.path]));
  }
  return texts;
};

export const unpack = async (handedIn: readonly TreeFile[]): Promise<Unpacked> => {
  const [bundles, problems, opened]: [Bundle[], string[], TreeFile[]] = [[], [], []];
  const visit = async (listed: readonly TreeFile[], zips: readonly string[]): Promise<void> => {
    const files = normalizedFiles(listed).filter(
      ({ path }) => !sources.isInClutter(path) && !path.endsWith("/"),
    );
    bundles.push({ zips, files, texts: await textsOf(files) });
    for (const zip of files.filter(({ path }) => sources.isZip(path))) {
      const inside = within(zip.path)(await openAnotherZip(zip, opened));
      if (E.isLeft(inside)) problems.push(inside.left.message);
      else await visit(inside.right, [...zips, zip.path]);
    }
  };
  await visit(handedIn, []);
  return { bundles, problems };
};
