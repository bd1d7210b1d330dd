import * as forces from "../../model/lander/forces.js";
import { numberFlag, withServeFlags, type Commands } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";
import { readParsed } from "../cli/files.js";
import type { ServeOptions } from "../cli/server.js";

interface Flags extends ServeOptions {
  readonly gravity: number;
  readonly thrust: number;
  readonly file?: string;
  readonly improved?: true;
}

const openGame = async (flags: Flags): Promise<void> => {
  const { gravity, thrust, file, improved = false } = flags;
  const { parseLandscape } = await import("../../model/lander/landscape-file.js");
  const landscape =
    file === undefined
      ? undefined
      : orRefuse(await readParsed(file, (text) => parseLandscape(text, { improved })));
  const launch = { simulation: "lander", scenario: { gravity, thrust, landscape, improved } };
  const { servePage } = await import("../cli/server.js");
  process.stdout.write(`${orRefuse(await servePage({ launch }, flags))}\n`);
};

/** `tickfold lander`, which takes the flags of the course's own program. */
export const landerCommand: Commands = (program) => {
  const command = program
    .command("lander")
    .description("fly the lunar lander, with the course's flags")
    .option(
      "-g, --gravity <n>",
      "gravity, from 0 to 20",
      numberFlag("-g (gravity)", forces.gravity.codec),
      forces.gravity.default,
    )
    .option(
      "-t, --thrust <n>",
      "thrust, from -20 to 0",
      numberFlag("-t (thrust)", forces.thrust.codec),
      forces.thrust.default,
    )
    .option("-f, --file <landscape>", "a landscape file: one point a line, x then y")
    .option("-i, --improved", "turn on the improvements that change the flight");
  withServeFlags(command).action(openGame);
};
