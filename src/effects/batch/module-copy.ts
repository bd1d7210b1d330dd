/** A user's module as files that can be taken to another folder or another machine. */
import { dirname, relative, sep } from "node:path";
import type { Texts } from "../../model/controllers/sources.js";
import type { CompiledModule } from "../../model/modules/source.js";
import { textOf, withPlainLineEnds } from "../../model/text.js";
import { orRefuse } from "../cli/failure.js";
import { readBytes } from "./disk.js";

/** This code runs from dist/cli. */
export const PACKAGE_URL = new URL("../../", import.meta.url);

export const withSlashes = (path: string): string => path.replaceAll(sep, "/");

/** Why a copy of the module's sources would not run by itself. It reads on from the module's name. */
export const whyNotCopyable = ({ code }: CompiledModule): string | undefined => {
  const imports = Array.from(
    code.matchAll(/(?:\bfrom |\bimport ?\(?|require\()"((?:[^"\\]|\\.)+)"/g),
    ([, specifier]) => specifier,
  ).filter((specifier) => !specifier.startsWith(`${PACKAGE_URL.href}dist/`));
  if (imports.some((specifier) => /^(node:)?fs(\/|$)/.test(specifier))) return "reads files itself";
  return imports.some((specifier) => specifier.includes("node_modules"))
    ? "imports an installed package"
    : undefined;
};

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
