/** A starter in both languages. The two must make the same moves. */
export interface TwinStarters {
  readonly starter: string;
  readonly pythonStarter: string;
}

/** Gives each source the lines that import its types, and the Python the modules that it names. */
export const twinStarters = (
  typeScript: string,
  python: string,
  modules: readonly string[] = [],
): TwinStarters => ({
  starter: `import type { Action, Observation } from "./tickfold";\n${typeScript}`,
  pythonStarter: `from __future__ import annotations

${modules.map((name) => `import ${name}\n`).join("")}from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation
${python}`,
});
