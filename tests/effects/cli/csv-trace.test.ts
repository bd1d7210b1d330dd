import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { csvTrace } from "../../../src/effects/cli/csv-trace.js";
import { simulations } from "../../../src/index.js";
import { scratch, tickfold } from "../../command.js";

const tableOf = async (first, ...worlds) => {
  const path = scratch().file("t.csv");
  const trace = csvTrace(path, first);
  worlds.forEach((world, index) => trace.add(world, index + 1));
  await trace.close();
  return readFileSync(path, "utf8");
};

it("has a column for each value that comes or goes, and fills every row", async () => {
  const table = await tableOf(
    { tick: 10, balls: [], end: null },
    { tick: 11, balls: [{ x: -1.5 }], end: null },
    { tick: 12, balls: [], end: { won: false } },
  );
  expect(table.split("\n")).toEqual([
    "\ufefftick,world.tick,world.end,world.balls[0].x,world.end.won",
    "1,11,,-1.5,",
    "2,12,,,false",
    "",
  ]);
});

it.each([
  ["=1+1", "'=1+1"],
  ["-2+3", "'-2+3"],
  ["@A1", "'@A1"],
  ['a,"b"\nc', '"a,""b""\nc"'],
  ["a;=1", '"a;=1"'],
  ["┼", "┼"],
])("keeps the text %j as text", async (text, cell) => {
  expect(await tableOf({}, { text })).toBe(`\ufefftick,world.text\n1,${cell}\n`);
});

it("tells a key with a point in it from a path", async () => {
  expect(await tableOf({ "a.b": 1, a: { b: 2 } })).toBe('\ufefftick,"world[""a.b""]",world.a.b\n');
});

it.each(simulations)("holds what the other trace of $id holds", ({ id }) => {
  const { folder, file } = scratch();
  const temporary = scratch().folder;
  const options = { cwd: folder, env: { ...process.env, TMPDIR: temporary } };
  for (const name of ["t.jsonl", "t.CSV.gz"])
    tickfold(["run", id, "--ticks", 4, "--trace", name], options);
  const text = String(gunzipSync(readFileSync(file("t.CSV.gz")))).trim();
  const [names, ...rows] = text.split("\n").map((row) => row.split(","));
  const expected = readFileSync(file("t.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line, index) => {
      const row = { tick: index + 1, world: JSON.parse(line) };
      const valueAt = (name) => name.match(/[\w#-]+/g).reduce((whole, key) => whole?.[key], row);
      return names.map(valueAt).map((value) => (typeof value === "object" ? "" : `${value ?? ""}`));
    });
  expect(rows).toHaveLength(4);
  expect(rows).toEqual(expected);
  expect(readdirSync(temporary)).toEqual([]);
});
