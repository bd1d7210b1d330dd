import * as E from "fp-ts/lib/Either.js";
import { explainerFor } from "../../model/modules/places.js";
import { refuse, type Result } from "../../model/problem.js";
import type { Invariant } from "../../model/simulation.js";
import { compileModule } from "../modules/compile.js";
import { importCompiled } from "../modules/import.js";

type Holds = Invariant<unknown>["holds"];

const isProperty = (value: unknown): value is Holds => typeof value === "function";

/** A module's default export. What it throws is told with its line. */
export const loadProperty = async (path: string): Promise<Result<Holds>> => {
  const { module } = await compileModule(path, "node");
  if (E.isLeft(module)) return module;
  const explain = explainerFor(module.right);
  return E.flatMap(await importCompiled(module.right), ({ exported }): Result<Holds> => {
    const holds = exported.default;
    if (!isProperty(holds))
      return refuse(
        `${path}: expected "export default (world, previous, message) => true or false"`,
      );
    return E.right((...transition) => {
      try {
        return holds(...transition);
      } catch (thrown) {
        throw explain(thrown, holds);
      }
    });
  });
};
