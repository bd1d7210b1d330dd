/** A starter in both languages. The two must make the same moves. */
export interface TwinStarters {
  readonly starter: string;
  readonly pythonStarter: string;
}

const PYTHON_OPENING = `from __future__ import annotations

`;

const PYTHON_TYPES = `from typing import TYPE_CHECKING

# This only lets an editor suggest the names below. You can ignore it.
if TYPE_CHECKING:
    from tickfold import Action, Observation
`;

/** Gives each source the lines that import its types, and the Python the modules that it names. */
export const twinStarters = (
  typeScript: string,
  python: string,
  modules: readonly string[] = [],
): TwinStarters => ({
  starter: `import type { Action, Observation } from "./tickfold";\n${typeScript}`,
  pythonStarter: [
    PYTHON_OPENING,
    ...modules.map((name) => `import ${name}\n`),
    PYTHON_TYPES,
    python,
  ].join(""),
});
