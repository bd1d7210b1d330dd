import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { describe, expect, it, vi } from "vitest";
import { launch, scratch, serve, tickfold, tickfoldJson } from "../../command.js";
import { stateOf, THREE, TWO } from "../../model/labyrinth/states.js";

const game = readFileSync("tests/effects/labyrinth/xgames/0-in.json", "utf8");
const WINNERS = '["cy"]\n';

describe("tickfold labyrinth", () => {
  it.each([
    ["UTF-8", game],
    ["a byte-order mark and CRLF", `\ufeff${game.replaceAll("\n", "\r\n")}`],
    ["UTF-16", Buffer.from(`\ufeff${game}`, "utf16le")],
  ])("reads %s", (_, input) => {
    expect(tickfold(["labyrinth", "xgames"], { input })).toEqual({
      status: 0,
      stdout: WINNERS,
      stderr: "",
    });
  });

  it("does not sit through the time of a player that loops", () => {
    const specs = [
      ["a", "Euclid", "takeTurn", 1],
      ["b", "Euclid"],
    ];
    const input = JSON.stringify(specs) + JSON.stringify(stateOf(TWO));
    const { stdout } = tickfold(["labyrinth", "xbad2", "--timeout", 3_600_000], { input });
    expect(stdout).toBe('[["b"],["a"]]\n');
  });

  it.each([
    [
      ["xgames"],
      game.replace('"red"', '"mauve"'),
      /^tickfold: RefereeState: plmt\[1\]\.color: .*"mauve"\n$/,
    ],
    [["xserver", "0"], game, /^tickfold: RefereeState: expected an object, found a list of 3\n$/],
    [["xserver", "http"], "", /^tickfold: PORT: expected a whole number from 0 to 65,535/],
    [["xserver", "0", "--wait", "0"], "", /^tickfold: --wait: expected/],
  ])("refuses bad input to %j with exit 2", (args, input, message) => {
    expect(tickfold(["labyrinth", ...args], { input })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  it("prints only the winners with the observer, and serves the game from its first state", async () => {
    const { address, output } = await serve(["labyrinth", "xgames-with-observer"], { input: game });
    const opened = await (await fetch(new URL("launch.json", address))).json();
    const recording = await (await fetch(new URL("recording", address))).text();
    expect([output.stdout, opened.recording.tick]).toEqual([WINNERS, 0]);
    expect(JSON.parse(recording.split("\n")[0]).controllers.map(({ name }) => name)).toEqual([
      "ada",
      "bo",
      "cy",
    ]);
    const file = scratch().file("game.jsonl", recording);
    expect(tickfold(["verify", file]).status).toBe(0);
    expect(tickfoldJson(["replay", file]).outcome.winners).toEqual([2]);
  });
});

describe("xserver and xclients", () => {
  const started = (args, input) => {
    const running = launch(["labyrinth", ...args]);
    running.child.stdin.end(JSON.stringify(input));
    return running;
  };
  const listening = async (state, ...flags) => {
    const server = started(["xserver", 0, ...flags], state);
    const port = await vi.waitFor(
      () => /127\.0\.0\.1:(\d+)\n/.exec(server.output.stderr)[1],
      20_000,
    );
    return { ...server, port };
  };

  it("play a game over TCP to its end, though one client never stops sending", async () => {
    const server = await listening(stateOf(THREE), "--wait", 2500, "--timeout", 2000);
    const flooder = connect(server.port, "127.0.0.1").on("error", () => undefined);
    await once(flooder, "connect");
    const pour = () => flooder.write("[".repeat(1 << 16), (error) => error || pour());
    flooder.write('"flooder"', pour);
    const specs = [
      ["second", "Euclid"],
      ["first", "Riemann"],
    ];
    const clients = started(["xclients", server.port, "--gap", 100], specs);
    expect([(await server.exited)[0], (await clients.exited)[0]]).toEqual([0, 0]);
    expect(server.output.stdout).toBe('[["first"],["flooder"]]\n');
  });

  it("name a port that is taken, and one that nobody listens on", async () => {
    const { port, child, exited } = await listening(stateOf(TWO));
    const second = tickfold(["labyrinth", "xserver", port], {
      input: JSON.stringify(stateOf(TWO)),
    });
    expect([second.status, second.stderr]).toEqual([
      2,
      `tickfold: 127.0.0.1:${port}: already in use\n`,
    ]);
    child.kill();
    await exited;
    const clients = tickfold(["labyrinth", "xclients", port, "--wait", 50], {
      input: '[["a","Euclid"]]',
    });
    expect([clients.status, clients.stderr]).toEqual([
      2,
      expect.stringContaining(`no server at 127.0.0.1:${port}`),
    ]);
  });
});
