/** Faults planted in the real source, for the tests and the benchmark. */
import { join } from "node:path";
import { bundle } from "../../../scripts/bundle.js";

/** Bundles the arena with one piece of one file replaced, and gives the module's path. */
const arenaWith = async (folder, file, sound, faulty) => {
  let isPlanted = false;
  const transform = (code, id) => {
    if (!id.replaceAll("\\", "/").endsWith(file) || !code.includes(sound)) return null;
    isPlanted = true;
    return code.replace(sound, faulty);
  };
  await bundle(
    { input: "src/arena.ts", platform: "node", plugins: [{ name: "plant", transform }] },
    { file: join(folder, "arena.mjs") },
  );
  if (!isPlanted) throw new Error(`${file} no longer holds "${sound}"`);
  return join(folder, "arena.mjs");
};

export const REVERSER = "docs/examples/properties/reverser.js";
export const NO_RAMMING = "docs/examples/properties/no-ramming.js";

/** Each gives the arguments of `tickfold check`, and names the rule that should catch it. */
export const PLANTED = {
  "proximity sees past its range": {
    rule: "proximity is -1 beyond range",
    plant: async (folder) => [
      await arenaWith(folder, "model/arena/geometry.ts", "> range + SLACK", "> range + 5"),
    ],
  },
  "a body stops at the bottom wall without bouncing": {
    rule: "bounce",
    plant: async (folder) => [
      await arenaWith(
        folder,
        "update/arena/contacts.ts",
        ": mirrorHeading(aim, normal)",
        ": normal.y === 1 ? { x: aim.hx, y: aim.hy } : mirrorHeading(aim, normal)",
      ),
    ],
  },
  "a driver rams only when reversing": {
    rule: NO_RAMMING,
    plant: async () => ["cars", "--controller", REVERSER, "--property", NO_RAMMING],
  },
};

/** The size that a report says its failure was shrunk to. */
export const shrunkTo = (report) => {
  const found = /^shrunk +to ([\d,]+) bod\w+, ([\d,]+) ticks? and ([\d,]+) other/m.exec(report);
  if (found === null) throw new Error(`no failure was reported: ${report}`);
  const [bodies, ticks, messages] = found.slice(1).map((each) => Number(each.replaceAll(",", "")));
  return { bodies, ticks, messages };
};
