/** The law that ties a run to its recording and to the page's timeline. */
import * as E from "fp-ts/lib/Either.js";
import { entryOf } from "../../model/catalogue.js";
import type { Message } from "../../model/message.js";
import * as history from "../../model/recording/history.js";
import { recordingOf } from "../../model/recording/recorder.js";
import type { Simulation } from "../../model/simulation.js";
import { readRecording, type Source } from "../recordings/read.js";
import { replayTo } from "../recordings/replay.js";
import { verify } from "../recordings/verify.js";
import { requireSame } from "../../model/search/guards.js";
import { openingOf, playSteps, type Run } from "./runs.js";

/** Records a run, then verifies the file, replays it whole and cut, and seeks in it. */
export const replayEqualsLive = async (simulation: Simulation, run: Run): Promise<void> => {
  const first = openingOf(simulation, run);
  const messages: Message[] = [];
  const atTick = [first.world];
  const last = await playSteps(simulation, first, run.steps, (message, world) => {
    messages.push(message);
    if (message.type === "tick") atTick.push(world);
  });

  const text = recordingOf(simulation, first, messages);
  const source = (part: string): Source => ({
    bytes: [new TextEncoder().encode(part)],
    catalogue: [entryOf(simulation)],
    limit: Infinity,
  });
  const replayed = async (part: string, tick?: number) => {
    const reading = await readRecording(source(part), replayTo(tick));
    if (E.isLeft(reading)) throw new Error(`its recording: ${reading.left.message}`);
    return { world: reading.right.value.world, ticks: reading.right.ticks };
  };

  const verification = await verify(source(text));
  if (verification.verdict !== "identical") throw new Error(`its recording: ${verification.text}`);
  requireSame("the replay", (await replayed(text)).world, last);

  // The seed picks where to seek and to cut, so that the run alone fixes the whole test.
  const tick = run.seed % atTick.length;
  requireSame(`the replay at tick ${tick}`, (await replayed(text, tick)).world, atTick[tick]);
  const timeline = messages.reduce(
    (past, message) => history.recorded(simulation, past, message),
    history.historyFrom(first.world),
  );
  const sought = history.momentAt(simulation, timeline, tick).world;
  requireSame(`the timeline at tick ${tick}`, sought, atTick[tick]);

  const header = text.indexOf("\n") + 1;
  const cut = text.slice(0, header + (run.seed % (text.length - header)));
  const { ticks } = await replayed(cut);
  requireSame(`a file cut at tick ${ticks}`, (await replayed(cut, ticks)).world, atTick[ticks]);
};
