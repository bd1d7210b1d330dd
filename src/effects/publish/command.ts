import { playableHelp, type Commands } from "../cli/arguments.js";

export const publishCommand: Commands = (program, catalogue) => {
  program
    .command("publish")
    .description("write a static web site for a simulation, a task or an assignment")
    .argument("<what>", `an assignment's JSON file, or ${playableHelp(catalogue)}`)
    .requiredOption("--out <folder>", "where the site goes; publish again to replace it")
    .action(async (what: string, { out }: { readonly out: string }) =>
      (await import("./publish.js")).publish(catalogue, what, out),
    );
};
