/** `tickfold publish`. */
import type { Catalogue } from "../../model/catalogue.js";
import { modulesIn, type Launch } from "../../model/launch.js";
import { scriptNameOf } from "../../model/modules/source.js";
import { printable } from "../../model/words.js";
import { orRefuse } from "../cli/failure.js";
import { warn } from "../cli/report.js";
import { sourceForPage } from "../modules/for-page.js";
import { loadPlayable } from "../modules/load.js";
import { publishedAssignment } from "./assignment.js";
import { appFiles, writeSite } from "./site-folder.js";
import { tryTask } from "./try-task.js";

interface Site {
  readonly launch: Launch;
  readonly takesControllers: boolean;
}

const playableSite = async (catalogue: Catalogue, name: string): Promise<Site> => {
  const playable = orRefuse(await loadPlayable(catalogue, name));
  for (const note of playable.notes) warn(`tickfold: ${note}`);
  const { simulation, task } = playable;
  await tryTask(playable, 1);
  const source = orRefuse(await sourceForPage(playable));
  return {
    launch: { simulation: simulation.id, source, seed: task ? 1 : undefined, isAlone: true },
    takesControllers: simulation.seats !== undefined,
  };
};

export const publish = async (catalogue: Catalogue, what: string, out: string): Promise<void> => {
  const { launch, takesControllers } = /\.json$/i.test(what)
    ? { launch: { assignment: await publishedAssignment(catalogue, what) }, takesControllers: true }
    : await playableSite(catalogue, what);
  const files = new Map(appFiles(takesControllers)).set("launch.json", JSON.stringify(launch));
  for (const module of modulesIn(launch)) files.set(scriptNameOf(module), module.code);
  orRefuse(writeSite(out, files));
  process.stdout.write(
    printable(
      `Wrote the site in ${out}. Put that folder on any static web host.\n` +
        "A browser will not run it straight from the disk.\n",
    ),
  );
};
