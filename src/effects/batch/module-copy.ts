/** A user's module as files that can be taken to another folder or another machine. */
import { dirname, relative, sep } from "node:path";
import type { Texts } from "../../model/controllers/sources.js";
import { textOf, withPlainLineEnds } from "../../model/text.js";
import { orRefuse } from "../cli/failure.js";
import { readBytes } from "./disk.js";

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

export interface ModuleCopy {
  readonly entry: string;
  /** By their paths from the lowest folder that holds them all. */
  readonly files: Texts;
}

/** `inputs` are the paths that the module was made from, its own first. */
export const copyOfModule = (inputs: readonly string[]): ModuleCopy => {
  let top = dirname(inputs[0]);
  while (inputs.some((path) => relative(top, path).startsWith(`..${sep}`))) top = dirname(top);
  const files = inputs.map((path) => [
    withSlashes(relative(top, path)),
    withPlainLineEnds(textOf(orRefuse(readBytes(path)))),
  ]);
  return { entry: files[0][0], files: Object.fromEntries(files) };
};
