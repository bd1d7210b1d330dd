import type { Decoder } from "../codec.js";
import type { Role } from "../seats.js";
import type { LanguageName } from "./languages.js";
import { pythonLiteral } from "./python-literal.js";

/** The plainest value of a codec's shape, in Python. */
const plainest = ({ shape }: Decoder<unknown>): string => {
  switch (shape.kind) {
    case "number":
    case "integer":
      return pythonLiteral(Math.max(shape.min, Math.min(shape.max, 0)));
    case "string":
      return '""';
    case "boolean":
      return "False";
    case "json":
    case "dictionary":
      return "{}";
    case "choice":
      return pythonLiteral(shape.values[0]);
    case "list":
      return `[${Array.from({ length: shape.min }, () => plainest(shape.item)).join(", ")}]`;
    case "tuple":
      return `(${shape.items.map(plainest).join(", ")}${shape.items.length === 1 ? "," : ""})`;
    case "union":
      return plainest(shape.members[0]);
    case "struct":
      return `{${Object.entries(shape.required)
        .map(([key, field]) => `${pythonLiteral(key)}: ${plainest(field)}`)
        .join(", ")}}`;
  }
};

const genericPythonStarter = (role: Role): string => `from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation


# Gives the same action each turn. To see what it is shown, print(observation).
def act(observation: Observation) -> Action:
    return ${plainest(role.Action)}
`;

/** The source that a controller for this role begins as. */
export const starterIn = (language: LanguageName, role: Role): string =>
  language === "python" ? (role.pythonStarter ?? genericPythonStarter(role)) : role.starter;
