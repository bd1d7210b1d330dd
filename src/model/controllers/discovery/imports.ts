/** Which files a source imports, as far as its text shows. */
import { caselessFinder, isRelative, pathsFor } from "../javascript/resolve.js";
import { isData, type Texts } from "../sources.js";
import { depthChange, isString, stringText, tokensOf } from "./tokens.js";

/** Stands for a part of a specifier that is only known when the script runs. No source holds it. */
const COMPUTED = "\0";

/** These two bound the work that one file can ask for. */
const MAX_SPECIFIER_TOKENS = 50;
const MAX_COMPUTED_SPECIFIERS = 20;

/** A computed specifier that happens to fit one of these does not mean it. */
const PROJECT_FILE = /(^|\/)(package(-lock)?|npm-shrinkwrap|[jt]sconfig[^/]*|scenario)\.json$/;

export interface Import {
  readonly from: string;
  readonly specifier: string;
}

export const isComputed = ({ specifier }: Import): boolean => specifier.includes(COMPUTED);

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
  const imports = [...new Set(specifiers)].map((specifier) => ({ from, specifier }));
  return [
    ...imports.filter((each) => !isComputed(each)),
    ...imports.filter(isComputed).slice(0, MAX_COMPUTED_SPECIFIERS),
  ];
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

const fitsStep = (name: string, step = ""): boolean =>
  step.includes(COMPUTED)
    ? name.startsWith(step.slice(0, step.indexOf(COMPUTED))) &&
      name.endsWith(step.slice(step.lastIndexOf(COMPUTED) + 1))
    : name === step;

/** Whether an import may mean a file in this folder or below it. */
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
      (path) => !PROJECT_FILE.test(path) && spellings(path).some((each) => fits(each.split("/"))),
    );
  };
  return (imported) => (isComputed(imported) ? fitting(stepsOf(imported)) : exact(imported));
};

export const allImports = (texts: Texts): Import[] =>
  Object.entries(texts).flatMap(([path, text]) => (isData(path) ? [] : importsOf(path, text)));

/** Gives a file and all that it imports, directly or not, among the sources and `dataPaths`. */
export const reachFinder = (
  sources: Texts,
  dataPaths: readonly string[] = [],
): ((start: string) => ReadonlySet<string>) => {
  const find = importFinder([...Object.keys(sources), ...dataPaths]);
  const imported = new Map(
    Object.entries(sources).map(([path, text]) => [
      path,
      new Set(importsOf(path, text).flatMap(find)),
    ]),
  );
  return (start) => {
    const reached = new Set([start]);
    for (const path of reached) for (const next of imported.get(path) ?? []) reached.add(next);
    return reached;
  };
};
