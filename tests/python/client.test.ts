import { cpSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { describe, expect } from "vitest";
import { simulations, tasks } from "../../src/index.js";
import { roleIn } from "../../src/model/playable.js";
import { scratch } from "../command.js";
import { link } from "../package/project.js";
import { findGymnasium } from "./find.js";
import { itWithGymnasium, python } from "./gymnasium.js";

const FILE = "tests/python/test_client.py";

/** Each built-in simulation and task, with each role that says how a learner sees it. */
const ENVIRONMENTS = [
  ...simulations.flatMap(({ id, seats }) =>
    Object.entries(seats?.roles ?? {}).map(([name, role]) => [id, name, role]),
  ),
  ...tasks.map((task) => {
    const { id, role, simulation } = task;
    return [id, role, roleIn(task, role, simulation.seats.roles[role])];
  }),
].flatMap(([id, name, { learning }]) => (learning ? [[id, name]] : []));

describe("tickfold_gym", () => {
  for (const [, name] of readFileSync(FILE, "utf8").matchAll(/^class (\w+)\(Case\)/gm))
    itWithGymnasium(name, () => {
      expect(ENVIRONMENTS).toContainEqual(["arena", "robot"]);
      python([FILE, name], { env: { ENVIRONMENTS: JSON.stringify(ENVIRONMENTS) } });
    });

  itWithGymnasium("finds its Tickfold once pip has copied it, or says where it was", (skip) => {
    skip(findGymnasium("pip", "setuptools") === undefined, "It needs pip and setuptools.");
    const { file } = scratch();
    for (const part of ["python", "package.json"])
      cpSync(part, file(`package/${part}`), { recursive: true });
    for (const part of ["bin", "dist"]) link(part, file(`package/${part}`));
    const offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"];
    python(["-m", "pip", "install", ...offline, "--target", file("site"), file("package/python")]);
    expect(readdirSync(file("package/python"))).toEqual(readdirSync("python"));

    const program = `import tickfold_gym as g
try: print(g.make("lander").action_space)
except g.TickfoldError as error: print(error)`;
    const attempt = (more = {}) =>
      python(["-c", program], { env: { PYTHONPATH: file("site"), PYTHONUTF8: "1", ...more } });
    expect(attempt()).toContain("Discrete(6)");
    renameSync(file("package"), file("moved"));
    expect(attempt()).toMatch(/no built Tickfold in .*é.*package; .*TICKFOLD_HOME/);
    expect(attempt({ TICKFOLD_HOME: file("moved") })).toContain("Discrete(6)");
  });
});
