import { expect, it } from "vitest";
import { picture, simulations, start } from "../../src/index.js";
import { accepted } from "../results.js";

it.each(simulations)("draws $id as a file that stands alone, in either theme", (simulation) => {
  const world = accepted(start(simulation));
  const { x, y, width, height } = simulation.bounds(world);
  const [light, dark] = ["light", "dark"].map((theme) => picture(simulation, world, {}, theme));
  expect(light).toContain(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}"`,
  );
  expect(light).toContain(`<title>${simulation.title}</title>`);
  expect(light + dark).not.toMatch(/var\(|NaN|undefined/);
  expect(dark).not.toBe(light);
});
