import { expect, it } from "vitest";
import * as c from "../../../src/model/codec.js";
import { typeText } from "../../../src/model/controllers/declarations.js";
import { pythonDefinitions } from "../../../src/model/controllers/python-declarations.js";

it.each([
  [c.list(c.nullable(c.integer())), "Array<number | null>"],
  [c.tuple(c.string, c.boolean), "[string, boolean]"],
  [c.dictionary(c.json), "Record<string, unknown>"],
  [c.choice(-1, 'a"b'), '-1 | "a\\"b"'],
  [
    c.struct({ "top-speed": c.number() }, { turn: c.integer(-1, 1) }),
    '{\n  "top-speed": number;\n  /** A whole number from -1 to 1. */\n  turn?: number;\n}',
  ],
])("writes codec %# as a type", (codec, text) => {
  expect(typeText(codec)).toBe(text);
});

it("indents an object within an object", () => {
  expect(typeText(c.struct({ at: c.list(c.struct({ x: c.number() })) }))).toBe(
    "{\n  at: Array<{\n    x: number;\n  }>;\n}",
  );
});

it.each([
  [c.list(c.nullable(c.integer())), "list[Union[int, None]]"],
  [c.tuple(c.string, c.boolean, c.tuple()), "tuple[str, bool, tuple[()]]"],
  [c.dictionary(c.json), "dict[str, Any]"],
  [c.choice(-1, 'a"b', true), 'Literal[-1, "a\\"b", True]'],
  [c.choice(0, 0.5, null), "Union[Literal[0], float, None]"],
])("writes codec %# as a Python type", (codec, text) => {
  expect(pythonDefinitions("Action", codec)).toBe(`Action = ${text}`);
});

it("writes a TypedDict with any keys, some of them optional", () => {
  const codec = c.struct({ "row#": c.number(), from: c.string }, { turn: c.integer(-1, 1) });
  expect(pythonDefinitions("Action", codec)).toBe(`\
_Action_required = TypedDict("_Action_required", {
    "row#": float,
    "from": str,
})
_Action_optional = TypedDict("_Action_optional", {
    "turn": int,  # A whole number from -1 to 1.
}, total=False)
class Action(_Action_required, _Action_optional): ...`);
});

it("defines each kind of dict once, under a name of its own", () => {
  const point = c.struct({ x: c.number() });
  const codec = c.union(
    c.struct({ type: c.choice("go-to"), at: point, by: c.list(point) }),
    c.struct({ type: c.choice("wait"), at: c.struct({ tick: c.integer() }) }),
    c.struct({ "#": c.struct({}) }),
  );
  const text = pythonDefinitions("Action", codec);
  expect(text.match(/^\w+/gm).join(" ")).toBe(
    "ActionAt ActionGoTo ActionAt2 ActionWait Action2 Action3 Action",
  );
  expect(text).toContain('"by": list[ActionAt],');
  expect(text).toContain("Action = Union[ActionGoTo, ActionWait, Action3]");
});
