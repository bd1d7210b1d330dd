/** What the search for a controller asks about the sources of one language. It runs none of them. */
import type { Import } from "./specifiers.js";

export interface Exports {
  readonly hasAny: boolean;
  /** It exports `act` by name, or in an object written on the spot. */
  readonly hasAct: boolean;
  /** It exports what is made elsewhere, such as `new Pilot()`, which may have an `act`. */
  readonly hasUnknownValue: boolean;
  /** It has an `act` that may be part of what another file exports. */
  readonly mentionsAct: boolean;
  /** It declares `act` in the right way, whether or not it exports it. */
  readonly declaresAct: boolean;
  /** Something else in it may be meant as `act`, such as a default function. */
  readonly hasStandIn: boolean;
}

export interface Reader {
  readonly exportsOf: (source: string) => Exports;
  /** Two sources that differ only in comments, layout, quotes, commas and semicolons share this. */
  readonly essenceOf: (source: string) => string;
  /** Whether it is a test, a setting or the like, which is no start while there are other sources. */
  readonly isTooling: (path: string, source: string) => boolean;
  /** What is true of an entry file. It reads on from "none of these". */
  readonly entryRule: string;
  /** Why an entry file is sure to be no controller. It reads on from the file's name. */
  readonly whyNoController?: (source: string) => string | undefined;
  readonly importsOf: (from: string, source: string) => Import[];
  /** Gives the files among `paths` that an import may mean. */
  readonly importFinder: (paths: readonly string[]) => (imported: Import) => readonly string[];
  /** Whether an import may mean a file in this folder or below it. */
  readonly leadsInto: (imported: Import, folder: string) => boolean;
}
