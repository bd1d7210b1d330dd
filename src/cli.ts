/** The command line. Each command's work is imported only when it runs, so start-up stays quick. */
import { description, version } from "../package.json";
import { checkCommand } from "./effects/check/command.js";
import { coreCommands } from "./effects/cli/commands.js";
import { initCommand } from "./effects/init/command.js";
import { gradeCommand } from "./effects/grade/command.js";
import { sweepCommand } from "./effects/sweep/command.js";
import { envCommand } from "./effects/env/command.js";
import { labyrinthCommand } from "./effects/labyrinth/command.js";
import { landerCommand } from "./effects/lander/command.js";
import { publishCommand } from "./effects/publish/command.js";
import { runCommandLine } from "./effects/cli/main.js";
import { tournamentCommand } from "./effects/tournament/command.js";
import { catalogue } from "./simulations.js";

export const main = (args: readonly string[]): Promise<void> =>
  runCommandLine(args, { description, version }, catalogue, {
    "Play and replay": [coreCommands],
    "Make your own": [initCommand, checkCommand, publishCommand],
    "Teach a class": [gradeCommand, tournamentCommand],
    Experiment: [sweepCommand, envCommand],
    "Use a course's own commands": [landerCommand, labyrinthCommand],
  });
