import { expect, it } from "vitest";
import * as c from "../../src/model/codec.js";
import { accepted, refusal } from "../results.js";

const Shape = c.union(
  c.struct({ type: c.choice("disc"), radius: c.positive(10) }),
  c.struct({ type: c.choice("line"), ends: c.tuple(c.number(), c.number()) }, { label: c.string }),
);
const Even = c.refined(c.integer(0), "an even number", (value) => value % 2 === 0);
const Scene = c.struct(
  {},
  {
    shapes: c.list(Shape, 1, 2),
    tags: c.dictionary(c.boolean),
    even: c.nullable(Even),
    pair: c.union(c.string, c.tuple(c.integer(0), c.integer(-Infinity, 5))),
    either: c.union(c.list(c.string), c.dictionary(c.string)),
  },
);

it("accepts a value as it is", () => {
  const scene = { shapes: [{ type: "line", ends: [0, 1], label: undefined }], even: null };
  expect(accepted(c.decode(Scene, scene))).toBe(scene);
});

const disc = (radius) => ({ shapes: [{ type: "disc", radius }] });
const RADIUS = "shapes[0].radius: expected a number above 0, up to 10, found";

it.each([
  [disc(0), `${RADIUS} 0`],
  [disc(10.5), `${RADIUS} 10.5`],
  [disc(Infinity), `${RADIUS} Infinity`],
  [disc(NaN), `${RADIUS} NaN`],
  [disc(undefined), `${RADIUS} nothing`],
  [disc("5"), `${RADIUS} "5" (remove the quotes)`],
  [disc("0x5"), `${RADIUS} "0x5"`],
  [disc("50"), `${RADIUS} "50"`],
  [{ shapes: [{ type: "box" }] }, 'shapes[0].type: expected "disc" or "line", found "box"'],
  [
    { shapes: [{ type: "line", ends: [1] }] },
    "shapes[0].ends: expected a list of 2, found a list of 1",
  ],
  [{ shapes: [] }, "shapes: expected a list with a length from 1 to 2, found a list of 0"],
  [{ shapes: [1, 2, 3] }, "shapes: expected a list with a length from 1 to 2, found a list of 3"],
  [{ shaeps: [] }, 'unknown field "shaeps"; did you mean "shapes"?'],
  [{ tags: { a: 1 } }, "tags.a: expected true or false, found 1"],
  [{ tags: [] }, "tags: expected an object, found a list of 0"],
  [{ even: 3 }, "even: expected an even number or null, found 3"],
  [{ pair: [0, 6] }, "pair[1]: expected a whole number up to 5, found 6"],
  [{ pair: [2 ** 53, 0] }, "pair[0]: expected a whole number of 0 or more, found 9007199254740992"],
  [{ either: [1] }, "either[0]: expected text, found 1"],
  [{ either: { a: 1 } }, "either.a: expected text, found 1"],
  [null, "expected an object, found null"],
])("refuses %j", (value, message) => expect(refusal(c.decode(Scene, value))).toBe(message));

it.each(["__proto__", "constructor", "toString"])("takes %s for an unknown field", (name) =>
  expect(refusal(c.decode(Scene, JSON.parse(`{"${name}":{}}`)))).toContain(`field "${name}"`),
);

it("points a form at the field", () =>
  expect(c.decode(Scene, disc(0)).left.field).toBe("shapes[0].radius"));

it("keeps a message short, however long the key and the value", () => {
  const long = `${"1".repeat(1e6)}x`;
  expect(refusal(c.decode(Scene, { tags: { [long]: long } })).length).toBeLessThan(150);
});
