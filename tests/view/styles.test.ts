import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { paletteCss } from "../../src/view/palette.js";
import { STYLES as report } from "../../src/view/batch/styles.js";
import { ON_DEMAND } from "../../src/view/workbench/on-demand.js";
import { STYLES } from "../../src/view/workbench/styles.js";

const workbench = STYLES + ON_DEMAND.styles;

describe.each(Object.entries({ batch: report, workbench }))("the %s's CSS", (name, css) => {
  const folder = `src/view/${name}`;
  const sheets = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css"))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8"));

  it("holds the palette and every stylesheet in its folder", () => {
    expect(sheets).not.toEqual([]);
    for (const sheet of [paletteCss(), ...sheets]) expect(css).toContain(sheet);
  });

  it("leaves it to the palette to spell out colours", () => {
    expect(sheets.join("")).not.toMatch(/#[\da-f]{3,8}\b/i);
  });
});
