/** The source that the Code panel shows, and the controller that it makes. */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import type { ScriptSpec } from "../launch.js";
import { roleIn } from "../playable.js";
import type { Simulation } from "../simulation.js";
import type { Challenge } from "./challenges.js";
import type { Code, PanelSource } from "./code.js";
import { MOVED_STARTERS } from "./moved-starters.js";
import type { PageSpec } from "./run.js";
import { fileNameKey } from "./sources.js";

/** What the Code panel's controller is called. A user's file may have the same name. */
export const MY_CODE = "my code";
export const USUAL_STEM = "controller";
const EXTENSIONS = { javascript: ".ts", python: ".py" };

/** The challenge, if this is the role that it is for. */
const challengeFor = ({ challenge }: Code, role: string): Challenge | null =>
  challenge?.task.role === role ? challenge : null;

/**
 * The key of the source that the panel has for a role. This alone decides which sources are apart:
 * each key has its own text, file name, earlier versions and undo history. A further part, such as
 * a language, is added with a colon and left out at its default, so that stored keys stay as they are.
 */
export const sourceKey = (code: Code, { id }: Simulation, role = code.role): string =>
  `${challengeFor(code, role)?.sourceKey ?? `${id}/${role}`}${code.language === "javascript" ? "" : `:${code.language}`}`;

const BARE_PYTHON = "def act(observation):\n    print(observation)\n";

export const starterOf = (code: Code, { seats }: Simulation, role = code.role): string => {
  const { starter = "", pythonStarter = BARE_PYTHON } = seats
    ? roleIn(code.challenge?.task ?? null, role, seats.roles[role])
    : {};
  const text = code.language === "python" ? pythonStarter : starter;
  return text.replace(/@\w{6}/g, (name) => MOVED_STARTERS.get(name) ?? name);
};

export const sourceOf = (code: Code, simulation: Simulation, role = code.role): string =>
  code.sources[sourceKey(code, simulation, role)] ?? starterOf(code, simulation, role);

/** A challenge's file has the name that the grader looks for, whatever file it was opened from. */
export const fileNameOf = (code: Code, simulation: Simulation, role = code.role): string => {
  const opened = code.sources[fileNameKey(sourceKey(code, simulation, role))];
  const name = opened || USUAL_STEM + EXTENSIONS[code.language];
  const challenge = challengeFor(code, role);
  return challenge?.worth ? challenge.file + name.slice(name.lastIndexOf(".")) : name;
};

export const panelSpec = (
  code: Code,
  simulation: Simulation,
  role: string,
): PageSpec & ScriptSpec => {
  const entry = fileNameOf(code, simulation, role);
  const script = { entry, files: { [entry]: sourceOf(code, simulation, role) } };
  return { type: "script", name: MY_CODE, script, ...DEFAULT_BUDGETS, isFromPanel: true };
};

export const PANEL_SOURCE: PanelSource = { type: "panelSource", specFor: panelSpec };
