/** An environment: a simulation or a task, with one seat left for a learner to play. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { hasParts } from "../difference.js";
import type { Message } from "../message.js";
import { checkedRole, playableOf, usualRole, type Playable } from "../playable.js";
import { orThrow, refuse, within, type Result } from "../problem.js";
import { recordingOf } from "../recording/recorder.js";
import { defaultSeating } from "../seating.js";
import type { SeatLabel } from "../seats.js";
import { scenarioOf, type Opening, type Simulation } from "../simulation.js";
import type { ScenarioChoice, Task } from "../task.js";
import { grouped, quoted } from "../words.js";
import { firstState, isOver, isTruncated, nextState } from "./episode.js";
import type { Cast, EnvState, Game } from "./episode.js";
import { opener } from "./opener.js";
import { itemsOf } from "./trail.js";

export interface EnvOptions {
  /** A preset's name, or the fields that differ from the defaults or from the task's scenario. */
  readonly scenario?: ScenarioChoice;
  /** The learner takes the first seat of this role. Without it, the task's role, or else the first. */
  readonly role?: string;
}

export interface EnvStart<Observation = unknown, World = unknown> {
  readonly state: EnvState<World>;
  /** What a controller in the seat would see. If the ending shows it nothing, what it last saw. */
  readonly observation: Observation;
}

export interface EnvStep<Observation = unknown, World = unknown> extends EnvStart<
  Observation,
  World
> {
  /** The change in the score. */
  readonly reward: number;
  /** The simulation had its outcome, the task was done, or the action broke the rules. */
  readonly terminated: boolean;
  /** Time ran out first. */
  readonly truncated: boolean;
}

/** Each function is pure, so a state can be kept and stepped again. */
export interface Env<Observation = unknown, Action = unknown, World = unknown> {
  readonly role: string;
  /** The episode of this seed, played up to the learner's first turn. */
  reset(seed?: number): EnvStart<Observation, World>;
  /**
   * Answers for the learner, and plays up to its next turn or to the end.
   * @throws If the action is malformed, or the episode is over.
   */
  step(state: EnvState<World>, action: Action): EnvStep<Observation, World>;
  /** The text of a recording of the episode up to this state, to be saved as a .jsonl file. */
  recording(state: EnvState<World>): string;
}

/** A learner may go on to change the object that it answered with, unless that is frozen. */
const copyOf = (value: unknown): unknown => {
  if (!hasParts(value) || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: Record<string, unknown> = {};
  for (const key in value) copy[key] = copyOf(value[key]);
  return copy;
};

const labelsOf = ({ seat, others }: Cast): readonly SeatLabel[] =>
  [{ seat, name: "learner" }, ...others.map(({ seat, spec }) => ({ seat, name: spec.name }))].sort(
    (a, b) => a.seat - b.seat,
  );

export const gameOf = (playable: Playable, { scenario, role }: EnvOptions): Result<Game> => {
  const { simulation, task } = playable;
  const { id, seats } = simulation;
  if (seats === undefined)
    return refuse(
      `${id} has no seats, so there is nothing to learn in it; "Let controllers play" in docs/add-a-simulation.md adds some`,
    );
  const checked = checkedRole(playable, role);
  if (E.isLeft(checked)) return checked;
  return E.as(within("scenario")(scenarioOf(simulation, scenario)), { simulation, task, seats });
};

export const envOf = (game: Game, options: EnvOptions): Env => {
  const { simulation, task, seats } = game;
  const { scenario, role = usualRole(game) } = options;
  const { Action } = seats.roles[role];
  const open = opener(game, scenario);

  const castFor = ({ seed, world }: Opening): Cast => {
    const roles = seats.list(world);
    const seat = roles.indexOf(role);
    if (seat < 0) throw new Error(`this scenario has no "${role}" seat on seed ${seed}`);
    const others = defaultSeating(seats, world).filter((filled) => filled.seat !== seat);
    return { seed, seat, roles, others };
  };

  return {
    role,
    reset: (seed) => {
      const opening = orThrow(open(seed));
      const state = firstState(game, castFor(opening), opening.world);
      if (isOver(state))
        throw new Error(
          `${(task ?? simulation).id} ends on seed ${opening.seed} before the learner's first turn`,
        );
      return { state, observation: state.observation };
    },
    step: (before, action) => {
      if (before?.asks === undefined)
        throw new TypeError(`expected the state from reset or step, found ${quoted(before)}`);
      if (isOver(before))
        throw new Error(`the episode ended at tick ${grouped(before.tick)}; reset starts another`);
      if (!Action.is(action)) orThrow(within("the action")(c.decode(Action, action)));
      const state = nextState(game, before, copyOf(action));
      const truncated = isTruncated(game, state);
      return {
        state,
        observation: state.observation,
        reward: state.score - before.score,
        terminated: isOver(state) && !truncated,
        truncated,
      };
    },
    recording: ({ cast, actions }) => {
      const opening = orThrow(open(cast.seed));
      const messages: Message[] = [];
      const hear = (message: Message): void => void messages.push(message);
      let state = firstState(game, cast, opening.world, hear);
      for (const action of itemsOf(actions)) state = nextState(game, state, action, hear);
      return recordingOf(simulation, opening, messages, labelsOf(cast));
    },
  };
};

const isPlayable = (given: unknown): boolean =>
  c.isObject(given) && (typeof given.asks === "function" || c.isObject(given.simulation));

const Options = c.struct({}, { scenario: c.json, role: c.string });

/**
 * Makes an environment for a learner, as in `makeEnv<Observation, Action>(task)`. The other seats
 * get their defaults.
 * @throws A `TypeError` if there are no seats, or if the role or the scenario is refused.
 */
export function makeEnv<Observation = unknown, Action = unknown, World = unknown>(
  simulationOrTask: Simulation<World> | Task<World>,
  options?: EnvOptions,
): Env<Observation, Action, World>;
export function makeEnv(given: Simulation | Task, options: EnvOptions = {}): Env {
  const checked = isPlayable(given)
    ? E.flatMap(c.decode(Options, options), () => gameOf(playableOf(given), options))
    : refuse(`expected a simulation or a task, such as lander, found ${quoted(given)}`);
  return envOf(orThrow(within("makeEnv")(checked)), options);
}
