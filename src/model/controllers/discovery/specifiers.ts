/** How a source names another file, when part of the name may be known only as it runs. */

/** Stands for a part of a specifier that is only known when the script runs. No source holds it. */
export const COMPUTED = "\0";

/** Bounds the work that one file can ask for. */
const MAX_COMPUTED_SPECIFIERS = 20;

export interface Import {
  readonly from: string;
  readonly specifier: string;
}

export const isComputed = ({ specifier }: Import): boolean => specifier.includes(COMPUTED);

/** A file's imports, each of them once. */
export const importsFrom = (from: string, specifiers: readonly string[]): Import[] => {
  const imports = [...new Set(specifiers)].map((specifier) => ({ from, specifier }));
  return [
    ...imports.filter((each) => !isComputed(each)),
    ...imports.filter(isComputed).slice(0, MAX_COMPUTED_SPECIFIERS),
  ];
};

/** Whether a file's or a folder's name fits one step of a specifier. */
export const fitsStep = (name: string, step = ""): boolean =>
  step.includes(COMPUTED)
    ? name.startsWith(step.slice(0, step.indexOf(COMPUTED))) &&
      name.endsWith(step.slice(step.lastIndexOf(COMPUTED) + 1))
    : name === step;

/** A computed specifier that happens to fit one of these does not mean it. */
export const isProjectFile = (path: string): boolean =>
  /(^|\/)(package(-lock)?|npm-shrinkwrap|([jt]s|pyright)config[^/]*|scenario)\.json$/.test(path) ||
  /(^|\/)requirements\.txt$/.test(path);
