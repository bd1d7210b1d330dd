import { once } from "node:events";
import { Readable } from "node:stream";
import { defer, of, throwError } from "rxjs";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { runClients } from "../../../src/effects/labyrinth/clients.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { publicOf, stateOf, THREE, TWO } from "../../model/labyrinth/states.js";
import { connection, COURSE_TIMES, virtualGame, virtualServer } from "./wires.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const specs = (...names) => names.map((name) => [name, "Euclid"]);
const seats = (count) => stateOf(Array(count).fill(TWO[0]));
const later = (ms, action) => setTimeout(() => action(), ms);

/** A client of the test's own that connects after `ms` and follows a script. */
const guest = (server, ms, script) =>
  later(ms, () => script(server.dial().on("error", () => undefined)));

describe("sign-up", () => {
  it("waits 20 s, and the last to sign up moves first", async () => {
    expect(await virtualGame(specs("old", "young"), seats(2))).toMatchObject({
      standings: [["young"], []],
      seconds: 20,
    });
  });

  it("ends as soon as six have signed up, and the seventh does not play", async () => {
    expect(await virtualGame(specs(..."abcdefg".split("")), seats(6))).toEqual({
      standings: [["f"], []],
      seconds: 15,
      news: ['"g" does not play: the server takes no more players'],
    });
  });

  it("waits all of a second period if the first brought fewer than two", async () => {
    const server = virtualServer(seats(2));
    later(19_000, () => server.clients(specs("a", "b")));
    expect(await server.finish()).toMatchObject({ standings: [["b"], []], seconds: 40 });
  });

  it("has no game for one player, and hangs up on it", async () => {
    expect(await virtualGame(specs("alone"), seats(2))).toMatchObject({
      standings: [[], []],
      seconds: 40,
    });
  });

  it("seats as many as the state has room for, and no more than came", async () => {
    expect((await virtualGame(specs("a", "b", "c"), seats(2))).standings).toEqual([["b"], []]);
    expect((await virtualGame(specs("a", "a"), stateOf(THREE))).standings).toEqual([["a"], []]);
  });

  it.each([
    ["a name after 2 s", (stream) => later(2001, () => stream.write('"late"')), []],
    ["a name just in time", (stream) => later(1999, () => stream.write('"just"')), ["just"]],
    ["a name with a space", (stream) => stream.write('"a b"'), []],
    ["a name of 21 letters", (stream) => stream.write(`"${"a".repeat(21)}"`), []],
    ["a list", (stream) => stream.write('["a"]'), []],
    ["rubbish", (stream) => stream.write("hello"), []],
    ["nothing before hanging up", (stream) => stream.destroy(), []],
  ])("lists only those who signed up, when one sends %s", async (_, script, removed) => {
    const server = virtualServer(seats(3));
    guest(server, 1000, script);
    void server.clients(specs("a", "b"));
    expect((await server.finish()).standings).toEqual([["b"], removed]);
  });
});

describe("a remote player", () => {
  const WINNING = [
    '"void"',
    JSON.stringify([0, "LEFT", 0, at(3, 3)]),
    '"void"',
    JSON.stringify([0, "LEFT", 0, at(1, 1)]),
    '"void"',
  ];

  /** It moves first against a sound client, and wins if it gives the answers above. */
  const against = (script) => {
    const server = virtualServer(stateOf(TWO));
    void server.clients(specs("sound"));
    guest(server, 1000, (stream) => {
      stream.write('"odd"');
      script(stream);
    });
    return server.finish();
  };
  const answering =
    (send, answers = WINNING) =>
    (stream) => {
      const left = [...answers];
      stream.on("data", () => send(stream, left.shift() ?? ""));
    };
  const promptly = (stream, text) => stream.write(text);
  const delayed = (ms) => (stream, text) => later(ms, () => stream.write(text));
  const trickling = (ms) => (stream, text) =>
    Buffer.from(text).forEach((byte, index) =>
      later(ms * index, () => stream.write(Buffer.of(byte))),
    );

  it("gets the course's calls, with no secret in them", async () => {
    const calls = [];
    await against((stream) => {
      stream.on("data", (chunk) => calls.push(JSON.parse(chunk)));
      answering(promptly)(stream);
    });
    const state = publicOf(stateOf(TWO));
    expect(calls).toEqual([
      ["setup", [state, at(3, 3)]],
      ["take-turn", [state]],
      ["setup", [false, at(1, 1)]],
      ["take-turn", [expect.objectContaining({ last: [0, "LEFT"] })]],
      ["win", [true]],
    ]);
  });

  it("is sent only ASCII", async () => {
    let sent = "";
    await against((stream) => {
      stream.on("data", (chunk) => (sent += chunk));
      answering(promptly)(stream);
    });
    expect(sent).toMatch(/^[ -~\n]+$/);
    expect(sent).toContain("\\u25");
  });

  it.each([
    ["takes just under 4 s for each call", answering(delayed(3999))],
    ["sends a byte at a time", answering(trickling(10))],
    ["sends all its answers at once", (stream) => stream.resume().write(WINNING.join(""))],
    [
      "sends rubbish only after its last answer",
      (stream) => stream.resume().write(`${WINNING.join("")}}{`),
    ],
  ])("that %s plays on", async (_, script) => {
    expect((await against(script)).standings).toEqual([["odd"], []]);
  });

  it.each([
    ["is silent", () => undefined, "no answer in 4000 ms"],
    ["is slow", answering(delayed(4001)), "no answer in 4000 ms"],
    ["trickles past its time", answering(trickling(1000)), "no answer in 4000 ms"],
    ["sends rubbish", answering(promptly, ["}{"]), "it sent something that is not JSON"],
    [
      "sends bytes that are no text",
      answering(promptly, [Buffer.of(34, 0xc3, 40, 34)]),
      "it sent something that is not JSON",
    ],
    ["answers setup with a pass", answering(promptly, ['"PASS"']), 'expected "void", found "PASS"'],
    ["answers a turn with void", answering(promptly, ['"void"', '"void"']), "a turn takes a move"],
    [
      "answers a turn in the wrong shape",
      answering(promptly, ['"void"', "[0]"]),
      "its action: expected",
    ],
    [
      "moves illegally",
      answering(promptly, ['"void"', JSON.stringify([1, "UP", 0, at(0, 0)])]),
      "column 1 does not slide",
    ],
    ["hangs up", (stream) => stream.destroy(), "it hung up"],
    [
      "hangs up in mid-answer",
      answering((stream) => stream.end('"vo', () => stream.destroy())),
      "it hung up",
    ],
  ])("that %s is removed, and the other wins", async (_, script, reason) => {
    expect(await against(script)).toMatchObject({
      standings: [["sound"], ["odd"]],
      news: [expect.stringContaining(`odd is removed: ${reason}`)],
    });
  });

  it.each([
    ["string", '"', "a", "over 65,536 bytes"],
    ["nest of lists", "", "[", "over 65,536 bytes"],
    ["blank", "", " ", "over 65,536 bytes"],
    ["run of values", "", '"void"', "a turn takes a move"],
  ])("that sends an endless %s is cut off within 1 MB", async (_, opening, filler, reason) => {
    let sent = 0;
    function* endless() {
      for (yield opening; ; sent += 4096 * filler.length) yield filler.repeat(4096);
    }
    const { standings, news } = await against((stream) =>
      Readable.from(endless()).pipe(stream.resume()),
    );
    expect([standings, news]).toEqual([[["sound"], ["odd"]], [expect.stringContaining(reason)]]);
    expect(sent).toBeLessThan(1_000_000);
  });

  it("is hung up on as it is removed, not at the end", async () => {
    const server = virtualServer(stateOf(TWO));
    let seconds;
    const began = Date.now();
    void server.clients([["looping", "Euclid", "takeTurn", 1]]);
    guest(server, 1000, async (stream) => {
      stream.resume().write('"odd" 0 ');
      await once(stream, "end");
      seconds = (Date.now() - began) / 1000;
    });
    expect([(await server.finish()).seconds, seconds]).toEqual([24, 20]);
  });
});

describe("the clients", () => {
  it("keep their order when the server starts late", async () => {
    const started = [];
    const done = runClients(
      specs("a", "b"),
      defer(async () => started[0].dial()),
      COURSE_TIMES,
      vi.fn(),
    );
    await vi.advanceTimersByTimeAsync(7000);
    const server = virtualServer(seats(2));
    started.push(server);
    expect((await server.finish()).standings).toEqual([["b"], []]);
    await done;
  });

  it("give up after two sign-up periods without a server", async () => {
    const began = Date.now();
    const done = runClients(
      specs("a"),
      throwError(() => new Error("refused")),
      COURSE_TIMES,
      vi.fn(),
    );
    await Promise.all([expect(done).rejects.toThrow("refused"), vi.runAllTimersAsync()]);
    expect(Date.now() - began).toBe(40_000);
  });

  it.each([
    ["until the server hangs up", 9000, 9000],
    ["for two sign-up periods if it never does", 100_000, 40_000],
  ])("stay after win %s", async (_, serverStays, clientStays) => {
    const [near, far] = connection();
    const began = Date.now();
    const done = runClients(specs("a"), of(near), COURSE_TIMES, vi.fn()).then(() => Date.now());
    let heard = "";
    far.on("data", (chunk) => (heard += chunk)).write('["win",[true]]');
    later(serverStays, () => far.destroy());
    await vi.runAllTimersAsync();
    expect([heard, (await done) - began]).toEqual(['"a"\n"void"\n', clientStays]);
  });

  it("hang up to throw, and fall silent to loop", async () => {
    const bad = [
      ["thrower", "Euclid", "setUp"],
      ["looper", "Euclid", "setUp", 1],
      ["good", "Riemann"],
    ];
    expect(await virtualGame(bad, seats(3))).toEqual({
      standings: [["good"], ["looper", "thrower"]],
      seconds: 24,
      news: ["looper is removed: no answer in 4000 ms", "thrower is removed: it hung up"],
    });
  });
});
