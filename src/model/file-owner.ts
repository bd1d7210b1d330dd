/** Telling which simulation a scenario file, or a file in a simulation's own format, belongs to. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "./catalogue.js";
import { isObject } from "./codec.js";
import { rowsOf } from "./fields.js";
import { parseJson } from "./json.js";
import { countNames, namesIn, ownFileField, parseScenarioFile } from "./scenario-file.js";
import type { Simulation } from "./simulation.js";

const kindOf = (value: unknown): string => (Array.isArray(value) ? "list" : typeof value);

/** Two simulations may have a field of one name, so it counts double if its kind of value fits. */
const likenessToScenario = ({ fields }: Simulation, given: unknown): number =>
  isObject(given)
    ? Object.entries(rowsOf(fields))
        .filter(([name]) => Object.hasOwn(given, name))
        .map(([name, row]) =>
          row.default === null || kindOf(row.default) === kindOf(given[name]) ? 2 : 1,
        )
        .reduce((sum, points) => sum + points, 0)
    : 0;

/** A format of objects is known by their names, and any other by starting with a number. */
const likenessToOwnFile = ({ fields }: Simulation, text: string, given: unknown): number => {
  const [, row] = ownFileField(fields) ?? [];
  if (row === undefined) return 0;
  const names = namesIn(row.codec);
  return names.length > 0 ? 2 * countNames(given, names) : Number(/^\s*[-+.\d]/.test(text));
};

/**
 * The simulation that a file was written for. A file with a mistake in it goes to the one that it is
 * most like, which can best name the mistake. `preferred` wins a tie, and if it can read the file
 * then no other is loaded.
 */
export const ownerOfFile = async (
  catalogue: Catalogue,
  preferred: Simulation,
  text: string,
): Promise<Simulation> => {
  const canRead = (simulation: Simulation): boolean =>
    E.isRight(parseScenarioFile(simulation, text));
  if (canRead(preferred)) return preferred;

  const all = await Promise.all(catalogue.map((entry) => entry.load()));
  const given = E.getOrElseW(() => null)(parseJson(text));
  const likeness = (simulation: Simulation): number =>
    Math.max(likenessToScenario(simulation, given), likenessToOwnFile(simulation, text, given));
  const most = Math.max(...all.map(likeness));
  if (most > 0 && likeness(preferred) === most) return preferred;
  const likeliest = all.filter((simulation) => likeness(simulation) === most);
  return likeliest.find(canRead) ?? (most > 0 ? likeliest[0] : preferred);
};
