import { loadById } from "../../model/catalogue.js";
import { listed } from "../../model/words.js";
import type { Commands } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";

const NEXT = `
Edit index.ts. In that folder:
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
    .action(async (id: string, folder: string, { role }: { readonly role?: string }) => {
      const { init } = await import("./init.js");
      const written = orRefuse(init(orRefuse(await loadById(catalogue, id)), folder, role));
      process.stdout.write(`Wrote ${listed(written, "and")} in ${folder}.\n${NEXT}`);
    });
};
