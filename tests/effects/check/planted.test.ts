import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch, tickfold } from "../../command.js";
import { NO_RAMMING, PLANTED, REVERSER, shrunkTo } from "./planted.js";

it.each(Object.entries(PLANTED))("finds and shrinks: %s", async (_, { rule, plant }) => {
  const { folder, file } = scratch();
  const args = await plant(folder);
  const { status, stdout } = tickfold(["check", ...args, "--record", file("failure.jsonl")]);
  expect(status).toBe(1);
  expect(stdout.split("\n")[0]).toContain(rule);

  const { bodies, ticks, messages } = shrunkTo(stdout);
  expect(bodies).toBeLessThanOrEqual(3);
  expect(ticks + messages).toBeLessThanOrEqual(12);
  expect(tickfold(["verify", file("failure.jsonl"), "--simulation", args[0]]).status).toBe(0);
});

it("passes the driver once it looks behind", () => {
  const mended = readFileSync(REVERSER, "utf8").replace(
    "if (ahead > seat)",
    "if (ahead > seat || (ahead >= 0 && inTheWay(angle, -1) >= 0))",
  );
  const driver = scratch().file("mended.js", mended);
  const args = ["cars", "--controller", driver, "--property", NO_RAMMING, "--trust"];
  expect(tickfold(["check", ...args]).stdout).toMatch(/^passed/);
});
