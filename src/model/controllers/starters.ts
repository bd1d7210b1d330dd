import type { Decoder } from "../codec.js";
import type { Role } from "../seats.js";
import { LANGUAGES, type LanguageName } from "./languages.js";
import { pythonLiteral } from "./python-literal.js";

/** The plainest value of a codec's shape, in Python. */
const plainestValue = ({ shape }: Decoder<unknown>): string => {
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
      return `[${Array.from({ length: shape.min }, () => plainestValue(shape.item)).join(", ")}]`;
    case "tuple":
      return `(${shape.items.map(plainestValue).join(", ")}${shape.items.length === 1 ? "," : ""})`;
    case "union":
      return plainestValue(shape.members[0]);
    case "struct":
      return `{${Object.entries(shape.required)
        .map(([key, field]) => `${pythonLiteral(key)}: ${plainestValue(field)}`)
        .join(", ")}}`;
  }
};

const genericPythonStarter = (role: Role): string => `from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tickfold import Action, Observation


# Gives the same action each turn. To see what it is shown, print(observation).
def act(observation: Observation) -> Action:
    return ${plainestValue(role.Action)}
`;

/** The source that a controller for this role begins as. */
export const starterIn = (language: LanguageName, role: Role): string =>
  language === "python" ? (role.pythonStarter ?? genericPythonStarter(role)) : role.starter;

/** The starters that a role's students may have been given, and may hand in untouched. */
export const startersOf = (role: Role): string[] =>
  LANGUAGES.map((language) => starterIn(language, role));
