// The architecture as lint rules. docs/design.md gives the reasons.
import { readdirSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SRC = fileURLToPath(new URL("../src", import.meta.url));

const MAY_IMPORT = {
  model: ["model"],
  update: ["model", "update"],
  view: ["model", "view"],
  effects: ["model", "update", "view", "effects"],
};

/** Packages that touch the outside. The pure layers may still import their types. */
const isImpure = (name) => isBuiltin(name) || /^(rxjs|fast-check|snabbdom$)/.test(name);

/** A simulation is a folder of `model` that has an entry point of the same name. */
const SIMULATIONS = readdirSync(join(SRC, "model")).filter((name) =>
  readdirSync(SRC).includes(`${name}.ts`),
);

const placeOf = (file) => {
  const [layer, folder] = relative(SRC, file).split(sep);
  return { layer, simulation: SIMULATIONS.includes(folder) ? folder : null };
};

const objection = (file, specifier, typesOnly) => {
  const from = placeOf(file);
  if (!(from.layer in MAY_IMPORT)) return null;
  if (!specifier.startsWith("."))
    return from.layer !== "effects" && isImpure(specifier) && !typesOnly
      ? `Only effects may import ${specifier}.`
      : null;
  const to = placeOf(resolve(dirname(file), specifier));
  if (!MAY_IMPORT[from.layer].includes(to.layer))
    return `${from.layer} may not import ${to.layer}.`;
  if (to.simulation !== null && to.simulation !== from.simulation)
    return `Only ${to.simulation}'s own code and the entry points may import it.`;
  return null;
};

const layers = {
  create(context) {
    const check = (node) => {
      if (typeof node.source?.value !== "string") return;
      const typesOnly =
        node.type === "TSImportType" || (node.importKind ?? node.exportKind) === "type";
      const message = objection(context.filename, node.source.value, typesOnly);
      if (message !== null) context.report({ node, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};

/** The members of Math whose results IEEE 754 or the language fixes to the last bit. */
const EXACT = "abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2";

const sameBits = {
  create(context) {
    const report = (node) =>
      context.report({ node, message: "This differs between engines or runs: see model/maths." });
    return {
      "BinaryExpression[operator='**']": report,
      "AssignmentExpression[operator='**=']": report,
      "Identifier[name='Math']": (node) => {
        const { computed, property } = node.parent;
        if (computed || !EXACT.split(" ").includes(property?.name)) report(node);
      },
    };
  },
};

export default { meta: { name: "tickfold" }, rules: { layers, "same-bits": sameBits } };
