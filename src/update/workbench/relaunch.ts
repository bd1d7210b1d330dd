/** Running again after a save. What the save changed is taken, and the rest stays as the user chose. */
import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../../model/difference.js";
import type { Launch } from "../../model/launch.js";
import { start } from "../../model/simulation.js";
import { requestSeats, type Code, type Relaunch } from "../../model/workbench/code.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { lastRunOf } from "../../model/workbench/queries.js";
import { resume } from "./playback.js";
import { startScenario, visitSimulation } from "./runs.js";
import { applyLaunch } from "./seats.js";

const isSame = (a: unknown, b: unknown): boolean => firstDifference(a, b) === null;

const namesBySeat = ({ seating = [] }: Launch) =>
  seating.map(({ seat, spec }) => [seat, spec.name]);

/** Each seat that has a script from the disk gets its new text. With none, the command line seats all. */
const withSavedScripts = (code: Code, { simulation, before, after }: Relaunch): Code => {
  const [old = [], saved = []] = [before.seating, after.seating];
  const renewed = [...code.requests].flatMap(([seat, request]) => {
    const at = old.findIndex(({ spec }) => spec.type !== "builtIn" && isSame(spec, request.spec));
    return at < 0 ? [] : [[seat, { ...request, spec: saved[at]?.spec }] as const];
  });
  if (renewed.length > 0 && isSame(namesBySeat(before), namesBySeat(after)))
    return { ...code, requests: new Map([...code.requests, ...renewed]) };
  // The seats are numbered as in the command line's scenario, where they may have other roles.
  const world = start(simulation, after);
  const roles = (E.isRight(world) && simulation.seats?.list(world.right)) || [];
  return requestSeats({ ...code, requests: new Map() }, roles, saved);
};

export const applyRelaunch = (model: Model, relaunch: Relaunch): Model => {
  const { simulation, before, after } = relaunch;
  const chosen = lastRunOf(model, simulation)?.header;
  if (chosen === undefined || before.simulation !== after.simulation)
    return applyLaunch(model, simulation, after);
  const here = visitSimulation(model, simulation.id);
  const next = startScenario({ ...here, code: withSavedScripts(here.code, relaunch) }, simulation, {
    scenario: isSame(before.scenario, after.scenario) ? chosen.scenario : after.scenario,
    seed: before.seed === after.seed ? chosen.seed : after.seed,
  });
  if (next.run.id === here.run.id) return next;
  const script = after.seating?.find(({ spec }) => spec.type !== "builtIn");
  return script && !next.run.seating.some(({ spec }) => spec.type !== "builtIn")
    ? withNotice(next, `This scenario has no seat for ${script.spec.name}.`, "error")
    : resume(next);
};
