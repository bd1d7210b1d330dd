/** A starter in both languages. The two must make the same moves. */
export interface TwinStarters {
  readonly starter: string;
  readonly pythonStarter: string;
}

/** Gives each source the lines that import its types, and the Python `math` if it uses that. */
export const twinStarters = (typeScript: string, python: string): TwinStarters => ({
  starter: `import type { Action, Observation } from "./tickfold";\n${typeScript}`,
  pythonStarter: `from __future__ import annotations

${python.includes("math.") ? "import math\n" : ""}from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation
${python}`,
});
