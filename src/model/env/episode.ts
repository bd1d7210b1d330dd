/**
 * A match as a value. It goes as `playMatch` does, but stops whenever the learner's seat is asked,
 * and can be taken up from there any number of times.
 */
import { judged, type Answer } from "../answer.js";
import { DEFAULT_TICK_CAP } from "../limits.js";
import { TICK, type Message } from "../message.js";
import { atTick } from "../mistake.js";
import type { Playable } from "../playable.js";
import type { Seating } from "../seating.js";
import { checkRounds, type Ask, type Seats } from "../seats.js";
import { firstProgress, progressAfter, scoreOf, type TaskProgress } from "../task-progress.js";
import { askBuiltIn, type Memories } from "../built-in.js";
import { EMPTY_TRAIL, extended, type Trail } from "./trail.js";

/** A simulation that has seats, with its task if there is one. */
export interface Game extends Playable {
  readonly seats: Seats<unknown>;
}

/** Who plays an episode. */
export interface Cast {
  readonly seed: number;
  /** The learner's seat. */
  readonly seat: number;
  /** The role of each seat. */
  readonly roles: readonly string[];
  /** The seats that built-ins fill. */
  readonly others: Seating<never>;
}

/** An episode at one moment. Nothing ever changes it, so to keep it is to keep a branch. */
export interface EnvState<World = unknown> {
  readonly world: World;
  readonly tick: number;
  /** The task's score so far, or else the seat's. */
  readonly score: number;
  /** How the task stands, with its tally. Null for a simulation by itself. */
  readonly progress: TaskProgress | null;
  readonly cast: Cast;
  readonly memories: Memories;
  /** The seats that have a controller and have not failed, in order. */
  readonly seated: readonly number[];
  /** The seats that owe an answer, among them the learner's. It is empty once the episode is over. */
  readonly asks: readonly Ask[];
  /** How many times seats have been asked since the last tick. */
  readonly rounds: number;
  /** What the learner saw when it was last asked. */
  readonly observation: unknown;
  /** The learner's actions, from which all the rest can be played again. */
  readonly actions: Trail<unknown>;
}

/** The next state, while it is being made. */
type Draft = { -readonly [Key in keyof EnvState]: EnvState[Key] };

/** Hears each message of an episode. */
export type Hear = (message: Message) => void;

const NOBODY: readonly Ask[] = [];

const send = ({ simulation, task }: Game, draft: Draft, message: Message, hear?: Hear): void => {
  if (message.type === "tick") draft.tick++;
  if (message.type === "fault") draft.seated = draft.seated.filter((seat) => seat !== message.seat);
  draft.world = simulation.update(draft.world, message);
  if (task && draft.progress)
    draft.progress = progressAfter(task, draft.progress, message, draft.world);
  hear?.(message);
};

const answerOfBuiltIn = ({ seats }: Game, draft: Draft, ask: Ask): Answer => {
  const { others, seed } = draft.cast;
  const [{ role, spec }] = others.filter(({ seat }) => seat === ask.seat);
  const builtIn = seats.roles[role].builtIns[spec.name];
  const [memories, answer] = askBuiltIn(builtIn, draft.memories, seed, ask);
  draft.memories = memories;
  return answer;
};

/** Sends the answers of all who were asked, in seat order. `action` is the learner's. */
const answerAsks = (game: Game, draft: Draft, action: unknown, hear?: Hear): void => {
  const { seat, roles } = draft.cast;
  for (const ask of draft.asks) {
    const answer = ask.seat === seat ? { action } : answerOfBuiltIn(game, draft, ask);
    send(game, draft, judged(game.seats, draft.world, ask.seat, roles[ask.seat], answer), hear);
  }
};

const goesOn = ({ simulation }: Game, { progress, world, tick }: EnvState): boolean =>
  progress === null
    ? tick < DEFAULT_TICK_CAP && simulation.outcome(world) === null
    : progress.ending === null;

/** Plays on until the learner is asked or the episode is over. */
const playOn = (game: Game, draft: Draft, hear?: Hear): void => {
  const { simulation, seats } = game;
  const { seat } = draft.cast;
  while (goesOn(game, draft)) {
    draft.asks = simulation.asks(draft.world, draft.seated);
    draft.rounds = draft.asks.length === 0 ? 0 : draft.rounds + 1;
    checkRounds(draft.rounds, simulation.id, draft.asks);
    const own = draft.asks.find((ask) => ask.seat === seat);
    if (own !== undefined) {
      draft.observation = own.observation;
      return;
    }
    if (draft.asks.length === 0) send(game, draft, TICK, hear);
    else answerAsks(game, draft, null, hear);
  }
  draft.asks = NOBODY;
  draft.observation = seats.observe(draft.world, seat) ?? draft.observation;
};

/** Answers whoever is waiting, plays on, and scores what comes of it. */
const completed = (game: Game, draft: Draft, action: unknown, hear?: Hear): EnvState => {
  const { task, seats } = game;
  try {
    answerAsks(game, draft, action, hear);
    playOn(game, draft, hear);
    draft.score =
      task && draft.progress
        ? scoreOf(task, draft.progress, draft.world)
        : seats.scores(draft.world)[draft.cast.seat];
    return draft;
  } catch (thrown) {
    throw atTick(draft.tick, thrown);
  }
};

/** The episode when the learner is first asked. */
export const firstState = (game: Game, cast: Cast, world: unknown, hear?: Hear): EnvState => {
  const draft: Draft = {
    world,
    tick: 0,
    score: 0,
    progress: game.task && firstProgress(game.task, world),
    cast,
    memories: {},
    seated: [cast.seat, ...cast.others.map(({ seat }) => seat)].sort((a, b) => a - b),
    asks: NOBODY,
    rounds: 0,
    observation: null,
    actions: EMPTY_TRAIL,
  };
  return completed(game, draft, null, hear);
};

/** The episode when the learner is next asked. Object spread would take longer than a lander's tick. */
export const nextState = (game: Game, state: EnvState, action: unknown, hear?: Hear): EnvState => {
  const draft: Draft = {
    world: state.world,
    tick: state.tick,
    score: state.score,
    progress: state.progress,
    cast: state.cast,
    memories: state.memories,
    seated: state.seated,
    asks: state.asks,
    rounds: state.rounds,
    observation: state.observation,
    actions: extended(state.actions, action),
  };
  return completed(game, draft, action, hear);
};

export const isOver = ({ asks }: EnvState): boolean => asks.length === 0;

/** Whether only the limit on ticks ended the episode, with the learner still in it. */
export const isTruncated = ({ simulation }: Game, state: EnvState): boolean =>
  isOver(state) &&
  state.seated.includes(state.cast.seat) &&
  (state.progress ? state.progress.ending === "ticks" : simulation.outcome(state.world) === null);
