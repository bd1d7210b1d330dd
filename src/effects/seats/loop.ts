import { judged, type Answer, type Notes } from "../../model/answer.js";
import { TICK, type Message } from "../../model/message.js";
import { checkRounds, type Ask } from "../../model/seats.js";
import type { Simulation } from "../../model/simulation.js";
import type { Controller } from "./controller.js";
import type { Table } from "./table.js";

/** A run in progress, wherever its World is kept: in the page's model or in a headless fold. */
export interface Game<World> {
  world(): World;
  send(message: Message, notes?: Notes): void;
  /** Whether it still takes messages. An answer that comes after it has closed is dropped. */
  isOpen(): boolean;
  /** Whether a tick is wanted, once nothing is owed. */
  wantsTick(): boolean;
}

const NOBODY: readonly Ask[] = [];

/** A controller's first fault puts it out for good, even if its simulation goes on asking. */
const out = new WeakSet<Controller>();

const isReady = (answer: Answer | Promise<Answer>): answer is Answer => !("then" in answer);

/**
 * The one loop. It asks the seats that owe an answer, sends their answers in seat order, and ticks
 * once nothing is owed. It returns when the run ends or no more ticks are wanted, and never yields
 * unless a controller makes it wait. With `ahead` it also gathers the answers for the next tick.
 */
export const play = async <World>(
  simulation: Simulation<World>,
  table: Table,
  game: Game<World>,
  { ahead = false } = {},
): Promise<void> => {
  const { seats } = simulation;
  const stillIn = (): number[] =>
    [...table]
      .flatMap(([seat, controller]) => (out.has(controller) ? [] : [seat]))
      .sort((a, b) => a - b);
  let [seated, rounds] = [stillIn(), 0];
  const roles = seated.length === 0 ? [] : (seats?.list(game.world()) ?? []);
  const ask = ({ seat, observation }: Ask): Answer | Promise<Answer> =>
    table.get(seat)?.ask(observation) ?? { fault: { reason: "crash" } };
  const putOut = (seat: number): void => {
    const controller = table.get(seat);
    if (controller !== undefined) out.add(controller);
    seated = stillIn();
  };

  while (game.isOpen() && simulation.outcome(game.world()) === null) {
    const wantsTick = game.wantsTick();
    if (!wantsTick && !ahead) return;
    const asks = seated.length === 0 ? NOBODY : simulation.asks(game.world(), seated);
    if (seats === undefined || asks.length === 0) {
      if (!wantsTick) return;
      rounds = 0;
      game.send(TICK);
      continue;
    }
    checkRounds(++rounds, simulation.id, asks);
    const pending = asks.map(ask);
    const answers = pending.every(isReady)
      ? pending
      : await Promise.all(pending.map(async (answer) => answer));
    for (const [index, { seat }] of asks.entries())
      if (game.isOpen()) {
        const answer = answers[index];
        const message = judged(seats, game.world(), seat, roles[seat], answer);
        game.send(message, answer.notes);
        if (message.type === "fault") putOut(seat);
      }
  }
};
