import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch, tickfoldJson } from "../../command.js";

const read = (path) => readFileSync(path, "utf8");
/** A table without the padding that the formatter adds. */
const squeezed = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");

it.each([
  ["classic", "1", ["planner"]],
  ["musical", "4", ["planner", "greedy"]],
])("the manual's trace of %s is what the planner does", (scenario, seed, drivers) => {
  const drawn = scratch().file("trails.svg");
  const args = ["docs/examples/cars/trace.js", scenario, seed, drawn, ...drivers];
  const table = execFileSync(process.execPath, args, { encoding: "utf8" });
  expect(table).toContain("claim spot");
  expect(squeezed(read("docs/cars.md"))).toContain(table);
  expect(read(drawn)).toBe(read(`docs/images/cars-${scenario}.svg`));
});

it("planners fill the slanted spots of the example map", () => {
  const { outcome } = tickfoldJson(["run", "cars", "--scenario", "docs/examples/cars/ring.json"]);
  expect(outcome.reason).toBe("spotsTaken");
});
