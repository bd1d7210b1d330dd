/** Files that appear whole or not at all, whoever else is writing and whenever a kill comes. */
import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { orRefuse, systemProblem } from "../cli/failure.js";

export const attempt = <A>(path: string, action: () => A): A =>
  orRefuse(E.tryCatch(action, systemProblem(path)));

const isDraft = (name: string): boolean => /^\.draft-[\da-f]{16}\./.test(name);

/** A path to write to in place of `path` in the folder `out`, and the step that then moves it. */
export const draftOf = (out: string, path: string): { path: string; finish(): void } => {
  const draft = join(out, `.draft-${randomBytes(8).toString("hex")}${extname(path)}`);
  const final = join(out, path);
  const finish = (): void => {
    mkdirSync(dirname(final), { recursive: true });
    renameSync(draft, final);
  };
  return { path: draft, finish: () => attempt(final, finish) };
};

export const writeWhole = (out: string, path: string, content: string | Uint8Array): void => {
  const draft = draftOf(out, path);
  attempt(join(out, path), () => writeFileSync(draft.path, content));
  draft.finish();
};

/** Clears what a killed run left. A shard must not, since the drafts may be another shard's. */
export const removeDrafts = (out: string): void =>
  attempt(out, () => {
    for (const name of readdirSync(out).filter(isDraft)) rmSync(join(out, name), { force: true });
  });
