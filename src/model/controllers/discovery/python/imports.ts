/**
 * Which modules a Python source imports, and which data files it names, as far as its text shows.
 * A program can build a path from pieces, so a specifier here is only the end of one.
 */
import { isSource } from "../../sources.js";
import { COMPUTED, fitsStep, importsFrom, isComputed, isProjectFile } from "../specifiers.js";
import type { Import } from "../specifiers.js";
import { isString, statementsOf, stringText } from "./statements.js";

/** These two bound the work that one name can ask for. */
const MAX_NAME_LENGTH = 255;
const MAX_STEPS = 8;

/** What a format, or a pattern for `glob`, leaves open. */
const HOLE = /(\{[^{}]*\}|%\d*[dis]|[*?])+/g;

/** `a.b` needs the package `a`, and each of the two may be a file or a folder. */
const moduleFiles = (dotted: string): string[] => {
  const names = dotted.split(".").filter((name) => name !== "");
  return names.slice(0, MAX_STEPS).flatMap((_, at) => {
    const path = names.slice(0, at + 1).join("/");
    return path === COMPUTED ? [] : [`${path}.py`, `${path}/__init__.py`];
  });
};

/** In `from a import b`, `b` may be a module too. */
const modulesIn = (tokens: readonly string[]): string[] => {
  const at = tokens.indexOf("import");
  if (at < 0) return [];
  const parent = tokens.slice(1, at).join("").slice(0, MAX_NAME_LENGTH);
  return tokens
    .slice(at + 1)
    .join(" ")
    .split(",")
    .map((name) => `${parent}.${name.split(" as ")[0].replace(/[ ()*]/g, "")}`);
};

/** A statement's strings, with a hole wherever more may be put. A dict's key is no file's name. */
const namesIn = (tokens: readonly string[]): string[] =>
  tokens.flatMap((token, at) => {
    if (!isString(token) || token.length > MAX_NAME_LENGTH) return [];
    const [before, text, after] = [tokens[at - 1], stringText(token), tokens[at + 1]];
    const isKey = after === ":" || (before === "[" && after === "]");
    if (isKey && !text.includes(".")) return [];
    const start = before === "+" || /^\.\w+$/.test(text) ? "*" : "";
    return [`${start}${text}${after === "+" ? "*" : ""}`.replace(HOLE, COMPUTED)];
  });

const isUnknown = (step: string): boolean => ["", ".", "..", COMPUTED].includes(step);

/** The known steps at a path's end. A name with a hole counts only if it has an extension. */
const dataFiles = (name: string): string[] => {
  const steps = name.split(/[\\/]+/);
  const known = steps.slice(0, steps.findLastIndex((step) => !isUnknown(step)) + 1);
  const tail = known.slice(known.findLastIndex(isUnknown) + 1).slice(-MAX_STEPS);
  const last = tail.at(-1);
  if (last === undefined || (last.includes(COMPUTED) && !/\.\w+$/.test(last))) return [];
  return [tail.join("/")];
};

/** Where a module is imported by a string, any string in the file may be its name. */
export const importsOf = (from: string, source: string): Import[] => {
  const lines = statementsOf(source).flatMap(({ tokens, runs }) => (runs ? [tokens] : []));
  const names = lines.flatMap(namesIn);
  const importsByName = /\b(import_module|__import__)\b/.test(source);
  const modules = [...lines.flatMap(modulesIn), ...(importsByName ? names : [])];
  const specifiers = [...names.flatMap(dataFiles), ...modules.flatMap(moduleFiles)];
  return importsFrom(
    from,
    specifiers.map((each) => each.normalize()),
  );
};

/** Capitals are ignored, since the student's own disk may have ignored them. */
const stepsOf = (path: string): string[] => path.toLowerCase().split("/");

export const leadsInto = ({ specifier }: Import, folder: string): boolean => {
  const [steps, names] = [stepsOf(specifier), stepsOf(folder)];
  return (
    steps.slice(0, -1).some((step) => fitsStep(names[names.length - 1], step)) ||
    names.includes(steps[steps.length - 1])
  );
};

/** The ends of a file's path. A data file is also named by each folder that it is in. */
const specifiersFor = (path: string): string[] => {
  const names = stepsOf(path);
  const places = isSource(path) ? [names] : names.map((_, at) => names.slice(0, at + 1));
  return places
    .slice(-MAX_STEPS)
    .flatMap((place) => place.slice(-MAX_STEPS).map((_, at) => place.slice(-at - 1).join("/")));
};

export const importFinder = (
  paths: readonly string[],
): ((imported: Import) => readonly string[]) => {
  const named = new Map<string, string[]>();
  for (const path of paths)
    for (const specifier of specifiersFor(path))
      if (named.get(specifier)?.push(path) === undefined) named.set(specifier, [path]);

  /** A module beside the importing file, or above it, hides its namesakes elsewhere. */
  const exact = ({ from, specifier }: Import): readonly string[] => {
    const found = named.get(specifier.toLowerCase()) ?? [];
    const near = found.filter((path) => from.startsWith(path.slice(0, -specifier.length)));
    return isSource(specifier) && near.length > 0 ? near : found;
  };
  const fitting = (steps: readonly string[]): string[] =>
    paths.filter((path) => {
      const names = stepsOf(path).slice(-steps.length);
      const fits = steps.every((step, at) => at < names.length && fitsStep(names[at], step));
      return fits && !isProjectFile(path);
    });
  return (imported) =>
    isComputed(imported) ? fitting(stepsOf(imported.specifier)) : exact(imported);
};
