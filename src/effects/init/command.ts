import { playableHelp, type Commands } from "../cli/arguments.js";
import type { InitOptions } from "./projects.js";

export const initCommand: Commands = (program, catalogue) => {
  program
    .command("init")
    .description("write a project to start from: a controller, a sketch or an assignment")
    .argument(
      "<what>",
      `sketch, assignment, or what a controller is for: ${playableHelp(catalogue)}`,
    )
    .argument("<folder>", "where to write it; no file is overwritten")
    .option("--role <role>", "the kind of seat that a controller takes (default: the first)")
    .option("--language <language>", "python, javascript or typescript")
    .action(async (what: string, folder: string, options: InitOptions) =>
      (await import("./init.js")).init(catalogue, what, folder, options),
    );
};
