/** A file that somebody may have changed is copied before a batch writes over it. */
import { copyFileSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import * as c from "../../model/codec.js";
import { CHECKSUMS } from "../../model/batch/paths.js";
import { orRefuse } from "../cli/failure.js";
import { warn } from "../cli/report.js";
import { attempt, draftOf, fileChecksum, readBytes, readJson, writeWhole } from "./disk.js";
import type { Draft } from "./disk.js";

/**
 * A name with the copy's checksum. It lies beside a file at the top, where a report's links still
 * work. Any other goes under kept/, where nothing will run it.
 */
const copyPath = (out: string, path: string, sum: string): string => {
  const { dir, name, ext } = posix.parse(path);
  for (let number = 1; ; number++) {
    const copy = join(dir && "kept", dir, `${name}-${sum}${number > 1 ? `-${number}` : ""}${ext}`);
    // An earlier copy may have been edited in its turn.
    if (!existsSync(join(out, copy)) || fileChecksum(join(out, copy)) === sum) return copy;
  }
};

export const CHANGED = "had been changed";

/** Copies a file and says why, unless another shard has just put the same `next` in its place. */
export const keepCopy = (out: string, path: string, why: string, next?: Draft): void => {
  const [file, draft] = [join(out, path), draftOf(out, path)];
  attempt(file, () => copyFileSync(file, draft.path));
  const sum = fileChecksum(draft.path);
  if (next && sum === fileChecksum(next.path)) return attempt(out, () => rmSync(draft.path));
  const copy = copyPath(out, path, sum);
  draft.finish(copy);
  warn(`${file} ${why}. That version is kept as ${join(out, copy)}.`);
};

/** Makes a file hold `content`, as it always should. One that was only cut short needs no copy. */
export const restore = (out: string, path: string, content: string | Uint8Array): void => {
  if (existsSync(join(out, path))) {
    const [found, wanted] = [orRefuse(readBytes(join(out, path))), Buffer.from(content)];
    if (found.equals(wanted)) return;
    if (!found.equals(wanted.subarray(0, found.length))) keepCopy(out, path, CHANGED);
  }
  writeWhole(out, path, content);
};

/** An earlier run's canvas.csv or feedback page, left under its name, would pass for this run's. */
const setAsideOutdated = (
  out: string,
  earlier: readonly string[],
  now: readonly string[],
): void => {
  const folders = new Set(now.map((path) => posix.dirname(path)));
  const present = [...folders].flatMap((folder) =>
    attempt(out, () => readdirSync(join(out, folder))).map((name) => posix.join(folder, name)),
  );
  for (const path of present.filter((each) => earlier.includes(each) && !now.includes(each))) {
    keepCopy(out, path, "is an earlier run's, and this one writes none");
    attempt(out, () => rmSync(join(out, path), { force: true }));
  }
};

/**
 * Moves each draft to its path. The checksums are read first and written last. So whenever a kill or
 * another shard comes, a file that nobody has edited matches either them or its draft.
 * With `whyKeep`, even such a file is copied, if it lies at the top of the folder.
 */
export const replaceKeepingEdits = (
  out: string,
  drafts: Readonly<Record<string, Draft>>,
  whyKeep?: string,
): void => {
  const read = readJson(join(out, CHECKSUMS), c.dictionary(c.string));
  const recorded = E.isRight(read) ? read.right : {};
  const sums = R.map((draft: Draft) => fileChecksum(draft.path))(drafts);
  for (const [path, draft] of Object.entries(drafts)) {
    const file = join(out, path);
    const found = existsSync(file) ? fileChecksum(file) : sums[path];
    const whyEdited = path in recorded ? CHANGED : "may have been changed";
    const whyUnedited = path.includes("/") ? undefined : whyKeep;
    const why = found === recorded[path] ? whyUnedited : whyEdited;
    if (found !== sums[path] && why !== undefined) keepCopy(out, path, why, draft);
    draft.finish();
  }
  setAsideOutdated(out, Object.keys(recorded), Object.keys(drafts));
  writeWhole(out, CHECKSUMS, `${JSON.stringify(sums, null, 2)}\n`);
};
