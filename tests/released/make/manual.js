/** The programs and commands in a release's manual, and what they gave in that release. */
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { binOf, printedBy, resultIn } from "./release.js";

const FENCED = /^```(\w*)\n([^]*?)^```$/gm;

const blocksIn = (release, languages) =>
  ["README.md", ...readdirSync(join(release, "docs")).map((name) => `docs/${name}`)]
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(join(release, page), "utf8").matchAll(FENCED)]
        .filter(([, language]) => languages.includes(language))
        .map(([, language, code]) => ({ page: basename(page, ".md"), language, code })),
    );

/** Copies the examples, and each block that is a whole program but no example. It names the blocks. */
export const copyPrograms = (release, folder) => {
  const examples = join(folder, "docs/examples");
  cpSync(join(release, "docs/examples"), examples, { recursive: true });
  const texts = readdirSync(examples, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), "utf8"));
  return blocksIn(release, ["js", "ts"])
    .filter(({ code }) => code.startsWith("import ") && !texts.some((text) => text.includes(code)))
    .map(({ page, language, code }) => {
      const place = code.includes("{ vehicles }") ? "docs/examples/vehicles/" : "";
      const file = `${place}${page}${code.includes('"vitest"') ? ".test" : ""}.${language}`;
      writeFileSync(join(folder, file), code);
      return { file, isForNode: !/"vitest"|"tickfold\/browser"/.test(code) };
    });
};

/** These need a fixed port or a person, or repeat what a shorter line tries. */
const LEFT_OUT = /xserver|xclients|observer|^tournament (?!.*results-class)|--ticks 600$/;

/** The lines that take one of the examples. */
const commandsIn = (release) => [
  ...new Set(
    blocksIn(release, ["sh", "console"])
      .flatMap(({ code }) => [...code.matchAll(/^(?:\$ )?tickfold (.*?)(?: +#.*)?$/gm)])
      .map(([, line]) => line)
      .filter((line) => line.includes("docs/examples") && !LEFT_OUT.test(line)),
  ),
];

const runCommand = (release, cwd, line) => {
  const [command, stdin] = line.split(" < ");
  const args = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  if (["play", "lander"].includes(args[0])) return { line, args, serves: true };
  const hasResult = ["run", "replay"].includes(args[0]);
  if (hasResult && !args.includes("--json")) args.push("--json");
  if (args[0] === "check" && !args.includes("--runs")) args.push("--runs", "20");
  const input = stdin && readFileSync(join(cwd, stdin));
  const options = { cwd, input, encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, [binOf(release), ...args], options);
  const printed = hasResult ? { result: resultIn(stdout) } : { stdout };
  return { line, args, stdin, status, ...printed };
};

const TRACE = "docs/examples/cars/trace.js classic 1 trails.svg planner greedy".split(" ");

export const runPrograms = (release, folder, blocks) => {
  const programs = [
    ...blocks
      .filter(({ isForNode }) => isForNode)
      .map(({ file }) => [file.replace(/(.*)\.ts$/, "out/$1.js")]),
    TRACE,
  ];
  return {
    programs: programs.map((args) => ({ args, stdout: printedBy(args, folder) })),
    commands: commandsIn(release).map((line) => runCommand(release, folder, line)),
  };
};
