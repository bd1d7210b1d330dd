import { languageOf } from "../../model/controllers/languages.js";
import type { ControllerSpec, NativeSpec } from "../../model/launch.js";
import { warn } from "../cli/report.js";
import type { Starter } from "../seats/table.js";
import { EXEC } from "./line-up.js";

/** Each way to run a controller is loaded only when it is used. */
export const startInNode: Starter<ControllerSpec | NativeSpec> = async (spec, seed, seat) => {
  switch (spec.type) {
    case "script":
      return (await import("./sandbox-node.js")).sandboxInNode(spec, seed, seat);
    case "trusted":
      if (languageOf(spec.script.entry) === "python")
        return (await import("./python/trusted.js")).trustedPython(
          spec.script,
          spec.folder,
          seed,
          seat,
        );
      return (await import("./javascript/trusted.js")).trusted(
        spec.script,
        spec.folder,
        seed,
        seat,
      );
    case "program":
      return (await import("./program.js")).program(spec.name.slice(EXEC.length), seed, seat, {
        startSeconds: spec.startSeconds,
        tell: (note) => warn(`tickfold: seat ${seat} (${spec.name}): ${note}`),
      });
  }
};
