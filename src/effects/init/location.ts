import { mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { LOCATION_FILE } from "../../model/controllers/launcher.js";
import { systemProblem } from "../cli/failure.js";
import { warn } from "../cli/report.js";
import { pathInPackage } from "../cli/package-paths.js";

const TICKFOLD_FOLDER = resolve(pathInPackage(""));

/** Notes where this Tickfold is, for a project's launcher. The project is whole without the note. */
export const rememberLocation = (): void => {
  const file = join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), LOCATION_FILE);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${TICKFOLD_FOLDER}\n`);
    process.stdout.write(`Noted in ${file} where Tickfold is, for the project's scripts.\n`);
  } catch (thrown) {
    warn(`tickfold: could not note where Tickfold is: ${systemProblem(file)(thrown).message}`);
    warn("The project's scripts will need tickfold on the PATH, or a writable XDG_CONFIG_HOME.");
  }
};
