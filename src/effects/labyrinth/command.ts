import type { Command } from "commander";
import { loadById } from "../../model/catalogue.js";
import * as c from "../../model/codec.js";
import { CALL_MS, CLIENT_GAP_MS, WAIT_MS } from "../../model/labyrinth/timing.js";
import { numberFlag, withServeFlags, type Commands } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";
import { readAll } from "../cli/files.js";
import { warn } from "../cli/report.js";
import type { ServeOptions } from "../cli/server.js";
import type { Timing } from "./server.js";

const LOOPBACK = "127.0.0.1";
/** A day. Node's timers fire at once if they are set much longer. */
const MAX_MS = 86_400_000;

const LOCAL_HARNESSES = [
  ["xboard", "xboard", "Board, Coordinate: the tiles that can be reached"],
  ["xstate", "xstate", "State, Index, Direction, Degree: what can be reached after the slide"],
  ["xchoice", "xchoice", "Strategy, State, Coordinate: the strategy's move"],
  ["xgames", "xgames", "PlayerSpec, RefereeState: the winners"],
  ["xbad", "xbad", "as xgames, with players that throw: the winners and the removed"],
  ["xbad2", "xbad", "as xbad, with players that loop for ever"],
] as const;

const input = async (): Promise<string> => orRefuse(await readAll("standard input", process.stdin));

const print = (value: unknown): void => void process.stdout.write(`${JSON.stringify(value)}\n`);

const milliseconds = (flag: string, min = 1) => numberFlag(flag, c.integer(min, MAX_MS));
const port = (min: number) => numberFlag("PORT", c.integer(min, 65_535));

export const labyrinthCommand: Commands = (program, catalogue) => {
  const simulation = async () => orRefuse(await loadById(catalogue, "labyrinth"));
  const labyrinth: Command = program
    .command("labyrinth")
    .description("run a harness of the Labyrinth course on JSON values from standard input")
    .option(
      "--timeout <ms>",
      "a remote player's time for a call",
      milliseconds("--timeout"),
      CALL_MS,
    )
    .option("--wait <ms>", "the length of a sign-up period", milliseconds("--wait"), WAIT_MS)
    .configureHelp({ showGlobalOptions: true });
  const timing = (): Timing => labyrinth.opts<Timing>();

  for (const [name, harness, summary] of LOCAL_HARNESSES)
    labyrinth
      .command(name)
      .description(summary)
      .action(async () => {
        const [harnesses, text] = await Promise.all([import("./harnesses.js"), input()]);
        print(orRefuse<unknown>(await harnesses[harness](text, await simulation())));
      });

  withServeFlags(labyrinth.command("xgames-with-observer"))
    .description("as xgames, and then show the game in the page")
    .action(async (options: ServeOptions) => {
      const { recordGame } = await import("./recording.js");
      const { servePage } = await import("../cli/server.js");
      const { winners, page } = await recordGame(await input(), await simulation());
      print(winners);
      const address = orRefuse(await servePage(page, options));
      warn(`The observer is at ${address} (Ctrl-C ends it)`);
    });

  labyrinth
    .command("xserver")
    .description("RefereeState: sign up remote players, and print the winners and the removed")
    .argument("<PORT>", "the port to listen on, or 0 for any free one", port(0))
    .option("--host <address>", "the address to listen on", LOOPBACK)
    .action(async (on: number, { host }: { host: string }) => {
      const { xserver } = await import("./tcp.js");
      const options = { ...timing(), host, port: on };
      print(orRefuse(await xserver(await input(), await simulation(), options, warn)));
    });

  labyrinth
    .command("xclients")
    .description("PlayerSpec: start a remote player for each entry")
    .argument("<PORT>", "the server's port", port(1))
    .argument("[IP]", "the server's address", LOOPBACK)
    .option("--gap <ms>", "the time between clients", milliseconds("--gap", 0), CLIENT_GAP_MS)
    .action(async (to: number, host: string, { gap }: { gap: number }) => {
      const { xclients } = await import("./tcp.js");
      orRefuse(await xclients(await input(), { ...timing(), gap, host, port: to }, warn));
    });
};
