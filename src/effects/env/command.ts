import { integer } from "../../model/codec.js";
import { numberFlag, type Commands } from "../cli/arguments.js";
import type { EnvFlags } from "./serve.js";

const MAX_ENVIRONMENTS = 4096;

export const envCommand: Commands = (program, catalogue) => {
  program
    .command("env")
    .description("step environments for a learner, over standard input and output")
    .argument("<simulation>", "a simulation, a task such as lander/approach, or a module's path")
    .option("--scenario <name, file or JSON>", "a preset's name, a JSON file, or the JSON itself")
    .option("--role <name>", "the learner's role (default: the task's, or the first)")
    .option(
      "--count <n>",
      "how many environments to step together",
      numberFlag("--count", integer(1, MAX_ENVIRONMENTS)),
      1,
    )
    .option("--binary", "give the numbers of each step as bytes, not JSON")
    .option(
      "--parent <pid>",
      "end when this process does, even in the middle of a step",
      numberFlag("--parent", integer(1)),
    )
    .action(async (name: string, flags: EnvFlags) =>
      (await import("./serve.js")).serveEnv(catalogue, name, flags),
    );
};
