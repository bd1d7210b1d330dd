import * as E from "fp-ts/lib/Either.js";
import { isObject } from "../../model/codec.js";
import { refuse, type Result } from "../../model/problem.js";
import type { Invariant } from "../../model/simulation.js";
import { causeIn, importModule } from "../cli/user-module.js";

type Holds = Invariant<unknown>["holds"];

const isProperty = (value: unknown): value is Holds => typeof value === "function";

/** A module's default export. What it throws is told with its line. */
export const loadProperty = async (path: string): Promise<Result<Holds>> =>
  E.flatMap(await importModule(path), (exported): Result<Holds> => {
    const holds = isObject(exported) ? exported.default : exported;
    if (!isProperty(holds))
      return refuse(
        `${path}: expected "export default (world, previous, message) => true or false"`,
      );
    return E.right((...transition) => {
      try {
        return holds(...transition);
      } catch (thrown) {
        throw new Error(causeIn(path, thrown), { cause: thrown });
      }
    });
  });
