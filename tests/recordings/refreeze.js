// Makes frozen recordings anew from their own scenarios, seeds and messages, with the built command
// line: node tests/recordings/refreeze.js arena cars
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "refreeze-"));
const saved = (name, value) => {
  writeFileSync(join(folder, name), JSON.stringify(value));
  return join(folder, name);
};

try {
  for (const id of process.argv.slice(2)) {
    const path = `tests/recordings/${id}.jsonl`;
    const texts = readFileSync(path, "utf8").trim().split("\n");
    const [{ scenario, seed }, ...lines] = texts.map((text) => JSON.parse(text));
    const messages = lines.filter(({ type }) => type !== "keyframe" && type !== "end");
    const flags = [
      ["--scenario", saved("scenario.json", scenario)],
      ["--messages", saved("messages.json", messages)],
      ["--seed", String(seed)],
      ["--record", path],
    ];
    execFileSync(process.execPath, ["bin/tickfold.js", "run", id, ...flags.flat()], {
      stdio: "inherit",
    });
  }
} finally {
  rmSync(folder, { recursive: true });
}
