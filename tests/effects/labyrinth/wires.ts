import { Duplex, PassThrough } from "node:stream";
import { defer, Subject } from "rxjs";
import { vi } from "vitest";
import { runClients } from "../../../src/effects/labyrinth/clients.js";
import { hostGame } from "../../../src/effects/labyrinth/server.js";
import { labyrinth } from "../../../src/labyrinth.js";
import { accepted } from "../../results.js";

export const COURSE_TIMES = { timeout: 4000, wait: 20_000, gap: 3000 };

/** The two ends of a connection in memory. Closing one end hangs up on the other. */
export const connection = () => {
  const end = (incoming, outgoing) => {
    const stream = new Duplex({
      read: () => incoming.resume(),
      write: (chunk, _, done) => outgoing.write(chunk, done),
      destroy: (error, done) => {
        outgoing.end();
        done(error);
      },
    });
    incoming.on("data", (chunk) => stream.push(chunk) || incoming.pause());
    incoming.on("end", () => stream.push(null));
    return stream;
  };
  const [up, down] = [new PassThrough(), new PassThrough()];
  return [end(up, down), end(down, up)];
};

/** A server on the test's fake clock. `finish` runs that clock on until the game is over. */
export const virtualServer = (state) => {
  const arrivals = new Subject();
  const news = [];
  const began = Date.now();
  const ended = hostGame(labyrinth, state, arrivals, COURSE_TIMES, (line) => news.push(line)).then(
    (result) => ({ standings: accepted(result), seconds: (Date.now() - began) / 1000, news }),
  );
  const dial = () => {
    if (!arrivals.observed) throw new Error("connection refused");
    const [near, far] = connection();
    arrivals.next(far);
    return near;
  };
  return {
    dial,
    clients: (specs) =>
      runClients(
        specs,
        defer(async () => dial()),
        COURSE_TIMES,
        (line) => news.push(line),
      ),
    finish: async () => {
      await vi.runAllTimersAsync();
      return ended;
    },
  };
};

/** The course's remote test: the specs go to the clients, and the state to the server. */
export const virtualGame = async (specs, state) => {
  const server = virtualServer(state);
  const [, result] = await Promise.all([server.clients(specs), server.finish()]);
  return result;
};
