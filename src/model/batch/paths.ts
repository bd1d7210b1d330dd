/**
 * Names in a batch's folder. Each is legal on every system, needs no quotes in any shell, and
 * holds a digest of its content, so that nothing is ever written over something else.
 */
import { digest } from "../digest.js";
import type { ControllerSpec, Script } from "../launch.js";

const SLUG_LENGTH = 24;
/** Leaves room under Windows's 260 characters for the folders above. */
const MAX_PATH_LENGTH = 120;

/** What is left of a name in small letters and digits. It only helps people to find a file. */
export const slugOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g)
    ?.join("-")
    .slice(0, SLUG_LENGTH) ?? "x";

/** Whether every system allows a file or a folder of this name. */
export const isPlainPart = (part: string): boolean =>
  /^[\w -][\w .-]*(?<![. ])$/.test(part) && !/^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i.test(part);

/** Whether every disk, including those that ignore case, can hold the files under their own names. */
const fitsEveryDisk = ({ files }: Script): boolean => {
  const paths = Object.keys(files).map((path) => path.toLowerCase());
  const clashes = (path: string, index: number): boolean =>
    paths.some((other, at) => at !== index && `${other}/`.startsWith(`${path}/`));
  return (
    paths.every((path) => path.length <= MAX_PATH_LENGTH && path.split("/").every(isPlainPart)) &&
    !paths.some(clashes)
  );
};

/** A built-in's name, or where a script is kept: in a folder if it fits one, or else in a zip. */
export const sourcePath = (spec: ControllerSpec): string => {
  if (spec.type === "builtIn") return spec.name;
  const { name, script } = spec;
  return `sources/${slugOf(name)}-${digest(script)}${fitsEveryDisk(script) ? "" : ".zip"}`;
};

export const scenarioPath = (name: string, scenario: unknown): string =>
  `scenarios/${slugOf(name)}-${digest(scenario)}.json`;

/** The folder that holds the copy of a user's module. */
export const modulePath = (id: string, hash: string): string => `modules/${slugOf(id)}-${hash}`;

export const resultPath = (id: string): string => `matches/${id}.json`;
export const recordingPath = (id: string): string => `matches/${id}.jsonl.gz`;

export const MATCHES = "matches.csv";
export const REPORT = "report.html";
/** The checksums of the spreadsheets and pages as they were last written, by which an edit is known. */
export const CHECKSUMS = "checksums.json";
