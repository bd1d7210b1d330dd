/** The `tickfold.py` that gives a controller its types, in Python 3.9 and later. */
import { Drawing } from "../drawing.js";
import type { Decoder, Literal } from "../codec.js";
import type { Role } from "../seats.js";
import { capitalised } from "../words.js";
import { pythonLiteral } from "./python-literal.js";
import { typeIn, type FieldType, type Notation } from "./type-notation.js";

const union = (members: readonly string[]): string => {
  const distinct = [...new Set(members)];
  return distinct.length === 1 ? distinct[0] : `Union[${distinct.join(", ")}]`;
};

/** A Literal cannot hold a fraction. */
const isFraction = (value: Literal): boolean =>
  typeof value === "number" && !Number.isSafeInteger(value);

const choice = (values: readonly Literal[]): string => {
  const exact = values.filter((value) => value !== null && !isFraction(value));
  return union([
    ...(exact.length > 0 ? [`Literal[${exact.map(pythonLiteral).join(", ")}]`] : []),
    ...(values.some(isFraction) ? ["float"] : []),
    ...(values.includes(null) ? ["None"] : []),
  ]);
};

const UNNAMED: Omit<Notation, "struct"> = {
  simple: { number: "float", integer: "int", string: "str", boolean: "bool", json: "Any" },
  choice,
  list: (item) => `list[${item}]`,
  tuple: (items) => `tuple[${items.join(", ") || "()"}]`,
  dictionary: (item) => `dict[str, ${item}]`,
  union,
};

const keyLine = ({ key, type, range }: FieldType): string =>
  `    ${pythonLiteral(key)}: ${type},${range === null ? "" : `  # ${range}`}\n`;

/** Unlike a class, this form takes any key, such as "row#" or "from". */
const typedDict = (name: string, fields: readonly FieldType[], options = ""): string =>
  `${name} = TypedDict("${name}", {\n${fields.map(keyLine).join("")}}${options})`;

/** Python 3.9 has no NotRequired, so a dict with optional keys is made from two halves. */
const dictDefinition = (name: string, fields: readonly FieldType[]): string => {
  const optional = fields.filter(({ isOptional }) => isOptional);
  const required = fields.filter(({ isOptional }) => !isOptional);
  if (optional.length === 0) return typedDict(name, required);
  return [
    typedDict(`_${name}_required`, required),
    typedDict(`_${name}_optional`, optional, ", total=False"),
    `class ${name}(_${name}_required, _${name}_optional): ...`,
  ].join("\n");
};

const nameFrom = (words: readonly string[]): string =>
  words
    .flatMap((word) => word.match(/[a-z\d]+/gi) ?? [])
    .map(capitalised)
    .join("");

/**
 * The statements that define `root` as the codec's type. Each kind of dict within it is defined
 * once, before its first use, under a name that starts with `root`.
 */
export const pythonDefinitions = (root: string, codec: Decoder<unknown>): string => {
  const dicts = new Map<string, { readonly name: string; readonly definition: string }>();
  const isTaken = (name: string): boolean =>
    name === root || [...dicts.values()].some((dict) => dict.name === name);
  const freeName = (name: string, count = 1): string => {
    const numbered = count === 1 ? name : `${name}${count}`;
    return isTaken(numbered) ? freeName(name, count + 1) : numbered;
  };
  const struct: Notation["struct"] = (fields, words) => {
    const kind = JSON.stringify(fields);
    const isRoot = words.length === 0 && codec.shape.kind === "struct";
    const name = isRoot ? root : freeName(nameFrom([root, ...words]));
    const dict = dicts.get(kind) ?? { name, definition: dictDefinition(name, fields) };
    dicts.set(kind, dict);
    return dict.name;
  };
  const type = typeIn({ ...UNNAMED, struct }, codec);
  const definitions = [...dicts.values()].map(({ definition }) => definition);
  return [...definitions, ...(type === root ? [] : [`${root} = ${type}`])].join("\n\n");
};

export const pythonDeclarations = (role: Role): string => `${role.summary.replace(/^/gm, "# ")}

from typing import Any, Literal, Protocol, TypedDict, Union

# Observation is what act is given each turn. It is a copy, so changing it changes nothing else.
# What is typed here as a tuple arrives as a list of that length.

${pythonDefinitions("Observation", role.Observation)}

# Action is what act returns.

${pythonDefinitions("Action", role.Action)}

# Drawing is a mark on the scene, in the scene's own coordinates.

${pythonDefinitions("Drawing", Drawing)}


class Tools(Protocol):
    """The second argument of act, if it takes one."""

    def log(self, *values: Any) -> None:
        """Writes a line to this turn's log, as print does."""
        ...

    def draw(self, drawing: Drawing) -> None:
        """Draws on the scene for this turn."""
        ...

    def random(self) -> float:
        """A number from 0 up to 1, as random.random gives. The run's seed fixes the sequence."""
        ...
`;
