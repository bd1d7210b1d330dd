import { expect, it } from "vitest";
import { histogram } from "../../../src/view/batch/bar-chart.js";
import { markup } from "../../../src/view/markup.js";

it("spans each bin from its lower edge's label to its upper one's, with full marks in the last", () => {
  const html = markup(histogram("Totals", [0, 0.69, 0.6, 0.7 - 1e-15, 0.9, 1]));
  const bars = [...html.matchAll(/<rect x="(.*?)" width="(.*?)".*?<title>(.*?)</g)];
  expect(bars.map((bar) => bar.slice(1)).filter(([, , text]) => !text.endsWith(": 0"))).toEqual([
    ["0.2%", "9.6%", "0% to under 10%: 1"],
    ["60.2%", "9.6%", "60% to under 70%: 2"],
    ["70.2%", "9.6%", "70% to under 80%: 1"],
    ["90.2%", "9.6%", "90% to 100%: 2"],
  ]);
  for (const edge of ["0%", "60%", "100%"])
    expect(html).toMatch(new RegExp(`<text x="${edge}"[^>]*>${edge}<`));
});
