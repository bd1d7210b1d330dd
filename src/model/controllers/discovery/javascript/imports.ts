/** Which files a JavaScript or TypeScript source imports, as far as its text shows. */
import { caselessFinder, isRelative, pathsFor } from "../../javascript/resolve.js";
import { depthChange } from "../brackets.js";
import { COMPUTED, fitsStep, importsFrom, isComputed, isProjectFile } from "../specifiers.js";
import type { Import } from "../specifiers.js";
import { isString, stringText, tokensOf } from "./tokens.js";

/** Bounds the work that one import can ask for. */
const MAX_SPECIFIER_TOKENS = 50;

const withTemplateHoles = (token: string): string =>
  token.startsWith("`") ? stringText(token).replace(/\$\{[^}]*\}?/g, COMPUTED) : stringText(token);

/** The string at `start`, and whatever is added to it with `+`. */
const specifierAt = (tokens: readonly string[], start: number): string => {
  let specifier = withTemplateHoles(tokens[start]);
  if (tokens[start + 1] !== "+") return specifier;
  let depth = 0;
  for (const token of tokens.slice(start + 1, start + MAX_SPECIFIER_TOKENS)) {
    depth += depthChange(token);
    if (depth < 0 || (depth === 0 && ",;:".includes(token))) break;
    if (depth === 0 && isString(token)) specifier += withTemplateHoles(token);
    else if (token !== "+") specifier += COMPUTED;
  }
  return specifier;
};

/** `__dirname + "/w.json"` and `${__dirname}/w.json` both mean "./w.json". */
const withoutDirname = (source: string): string =>
  source.replace(/\b__dirname\s*\+\s*(["'`])\/|(`)\$\{__dirname\}\//g, "$1$2./");

/** A source's relative imports. Where one is a variable, any path in the file may be its value. */
export const importsOf = (from: string, source: string): Import[] => {
  const tokens = tokensOf(withoutDirname(source));
  const isArgument = (at: number): boolean =>
    tokens[at - 1] === "(" && ["import", "require"].includes(tokens[at - 2]);
  const hasVariable = tokens.some(
    (token, at) => isArgument(at) && (!isString(token) || token.startsWith("`${")),
  );
  const specifiers = tokens.flatMap((token, at) => {
    if (!isString(token) || !isRelative(stringText(token))) return [];
    const specifier = specifierAt(tokens, at);
    if (isArgument(at) || ["import", "from"].includes(tokens[at - 1])) return [specifier];
    return hasVariable ? [specifier, `${specifier}/${COMPUTED}`] : [];
  });
  return importsFrom(from, specifiers);
};

/** The names on the way to what is imported. A way out of the folder keeps a "..", and fits nothing. */
const stepsOf = ({ from, specifier }: Import): string[] => {
  const steps = from.split("/").slice(0, -1);
  for (const step of specifier.normalize().split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps;
};

export const leadsInto = (imported: Import, folder: string): boolean => {
  const steps = stepsOf(imported);
  return folder
    .split("/")
    .every((name, at) => fitsStep(name.toLowerCase(), steps[at]?.toLowerCase()));
};

/** Gives the files among `paths` that an import may mean: one at most, unless it is computed. */
export const importFinder = (paths: readonly string[]): ((imported: Import) => string[]) => {
  const [known, findCaseless] = [new Set(paths), caselessFinder(paths)];
  // A file that differs only in its capitals goes along, so that the fault can name it.
  const exact = ({ from, specifier }: Import): string[] => {
    const wanted = pathsFor(from, specifier);
    const found = wanted.find((path) => known.has(path)) ?? findCaseless(wanted);
    return found === undefined ? [] : [found];
  };
  const fitting = (steps: readonly string[]): string[] => {
    const fits = (names: readonly string[]): boolean =>
      names.length === steps.length && names.every((name, at) => fitsStep(name, steps[at]));
    const spellings = (path: string): string[] => [
      path,
      path.replace(/\.\w+$/, ""),
      path.replace(/ts$/, "js"),
    ];
    return paths.filter(
      (path) => !isProjectFile(path) && spellings(path).some((each) => fits(each.split("/"))),
    );
  };
  return (imported) => (isComputed(imported) ? fitting(stepsOf(imported)) : exact(imported));
};
