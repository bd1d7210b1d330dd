/** One frozen recording for each simulation guards the format and the `rules` version. */
import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { simulations } from "../../src/index.js";
import { replayed, verified } from "../effects/recordings/sources.js";
import { accepted } from "../results.js";

const adviceFor = ({ id }) =>
  `If ${id} is meant to behave differently, raise \`rules\` in src/${id}.ts, give it an \`upgrade\` ` +
  `if its World has a new shape, and make the file anew: node tests/recordings/refreeze.js ${id}`;

describe.each(simulations)("the frozen recording of $id", (simulation) => {
  const path = `tests/recordings/${simulation.id}.jsonl`;
  const bytes = () => {
    expect(existsSync(path), `Make one: tickfold run ${simulation.id} --record ${path}`).toBe(true);
    return readFileSync(path);
  };

  it("refolds to the same bits under today's rules", async () => {
    const { text } = await verified(bytes(), { simulation });
    expect(text, adviceFor(simulation)).toMatch(/^identical \([1-9]/);
  });

  it("differs once update does, and under new rules still opens to its ending", async () => {
    const changed = { ...simulation, update: (world) => world };
    expect((await verified(bytes(), { simulation: changed })).verdict).toBe("differs");

    const newer = { simulation: { ...changed, rules: simulation.rules + 1, upgrade: undefined } };
    const end = JSON.parse(bytes().toString().trim().split("\n").at(-1));
    expect((await verified(bytes(), newer)).verdict).toBe("other rules");
    expect(accepted(await replayed(bytes(), newer)).value).toEqual(end.world);
  });
});
