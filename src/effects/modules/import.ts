/** Runs a compiled module, with the user's rights. */
import * as E from "fp-ts/lib/Either.js";
import { explainerFor } from "../../model/modules/places.js";
import { scriptNameOf, type CompiledModule } from "../../model/modules/source.js";
import type { Imported } from "../../model/modules/exports.js";
import { problemOf, type Result } from "../../model/problem.js";

/** The comment gives the code its name in a stack trace. */
const asDataUrl = (module: CompiledModule): string =>
  `data:text/javascript,${encodeURIComponent(`${module.code}\n//# sourceURL=${scriptNameOf(module)}`)}`;

const addressOf = (module: CompiledModule, site?: string): string =>
  site === undefined ? asDataUrl(module) : new URL(scriptNameOf(module), site).href;

/** Node takes the code as it is. A browser fetches it from beside the `site`. */
export const importCompiled = (module: CompiledModule, site?: string): Promise<Result<Imported>> =>
  import(/* @vite-ignore */ addressOf(module, site)).then(E.right, (thrown: unknown) =>
    E.left(problemOf(explainerFor(module)(thrown))),
  );
