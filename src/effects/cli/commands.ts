/** The commands that every simulation shares. Each loads its work only when it runs. */
import { integer } from "../../model/codec.js";
import { DEFAULT_TICK_CAP, MAX_TICKS } from "../../model/limits.js";
import { grouped } from "../../model/words.js";
import { withControllerFlags, withStartTimeoutFlag } from "../controllers/flags.js";
import {
  numberFlag,
  playableHelp,
  withServeFlags,
  withStartFlags,
  type Commands,
} from "./arguments.js";
import type { PlayFlags } from "./play.js";
import type { ReplayFlags } from "./replay.js";
import type { RunFlags } from "./run.js";

const Tick = integer(0, MAX_TICKS);
const MODULE_FLAG = ["--simulation <module>", "a module that exports your own simulation"] as const;

export const coreCommands: Commands = (program, catalogue) => {
  const names = playableHelp(catalogue);

  withServeFlags(withControllerFlags(withStartFlags(program.command("play"))))
    .description("serve the app on this machine, and open it")
    .argument("[simulation or recording...]", `${names}; or a recording's path; or one of each`)
    .option("--at <tick>", "the tick at which a recording opens", numberFlag("--at", Tick))
    .option("--ghost <recording>", "show this run faintly over the other")
    .option(...MODULE_FLAG)
    .action(async (given: string[], flags: PlayFlags) =>
      (await import("./play.js")).playCommand(catalogue, given, flags),
    );

  withStartTimeoutFlag(withControllerFlags(withStartFlags(program.command("run"))))
    .description("run without a page, as fast as it goes")
    .argument("<simulation>", names)
    .option("--messages <file>", "messages to fold, one a line")
    .option(
      "--ticks <n>",
      `run up to this tick (default: to the outcome, or ${grouped(DEFAULT_TICK_CAP)})`,
      numberFlag("--ticks", Tick),
    )
    .option("--record <file>", "write a recording (.jsonl or .jsonl.gz)")
    .option("--trace <file>", "write the World after each tick (.jsonl or .csv)")
    .option("--json", "print the result as JSON")
    .action(async (name: string, flags: RunFlags) =>
      (await import("./run.js")).runCommand(catalogue, name, flags),
    );

  program
    .command("replay")
    .description("show a recording's World at a tick")
    .argument(
      "<recording...>",
      "a recording's path, with its module's if it is of your own simulation",
    )
    .option("--at <tick>", "the tick (default: the last)", numberFlag("--at", Tick))
    .option("--svg <file>", "write a picture of it")
    .option("--json", "print the result as JSON")
    .option(...MODULE_FLAG)
    .action(async (paths: string[], flags: ReplayFlags) =>
      (await import("./replay.js")).replayCommand(catalogue, paths, flags),
    );

  program
    .command("verify")
    .description("refold recordings from tick 0 and compare")
    .argument(
      "<recordings...>",
      "their paths, with their module's if they are of your own simulation",
    )
    .option(...MODULE_FLAG)
    .action(async (paths: string[], flags: ReplayFlags) =>
      (await import("./replay.js")).verifyCommand(catalogue, paths, flags),
    );
};
