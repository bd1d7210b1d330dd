import { loadById } from "../../model/catalogue.js";
import { listed } from "../../model/words.js";
import type { Commands } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";
import type { InitOptions } from "./init.js";

const nextSteps = (starter: string): string => `
Edit ${starter}. In that folder:
  npm start        watch it play, and again each time that you save
  npm run score    run it without the page, and print its score
`;

export const initCommand: Commands = (program, catalogue) => {
  program
    .command("init")
    .description("write a typed starter controller, a scenario and the scripts to run them")
    .argument("<simulation>", "the simulation that the controller is for")
    .argument("<folder>", "where to write them; no file is overwritten")
    .option("--role <role>", "the kind of seat that it takes (default: the simulation's first)")
    .option("--language <language>", "python, or javascript, which writes TypeScript (the default)")
    .action(async (id: string, folder: string, options: InitOptions) => {
      const { init } = await import("./init.js");
      const { rememberLocation } = await import("./init-location.js");
      const written = orRefuse(init(orRefuse(await loadById(catalogue, id)), folder, options));
      process.stdout.write(`Wrote ${listed(written, "and")} in ${folder}.\n`);
      rememberLocation();
      process.stdout.write(nextSteps(written[0]));
    });
};
