import type { Command } from "commander";
import { parseSeeds } from "../../model/batch/seeds.js";
import { MAX_WORKERS, parseShard, type Shard } from "../../model/batch/shard.js";
import { integer } from "../../model/codec.js";
import { within } from "../../model/problem.js";
import { numberFlag } from "../cli/arguments.js";
import { orRefuse } from "../cli/failure.js";

export interface BatchFlags {
  /** Tickfold's. */
  readonly version: string;
  readonly out?: string;
  readonly workers?: number;
  readonly shard?: Shard;
  readonly dataVersion?: string;
  readonly dryRun?: boolean;
}

export const withSeedsFlag = (command: Command): Command =>
  command.option("--seeds <a..b>", "the seeds to play (default: 1..10)", (text) =>
    orRefuse(within("--seeds")(parseSeeds(text))),
  );

/** Adds the flags that say where a batch goes and how its work is shared. */
export const withBatchFlags = (command: Command): Command =>
  command
    .option(
      "--out <folder>",
      "where the results go; run again to resume or to bring them up to date",
    )
    .option(
      "--workers <n>",
      "how many matches to play at once (default: one for each core)",
      numberFlag("--workers", integer(1, MAX_WORKERS)),
    )
    .option("--shard <i/n>", "play only the ith of n shares of the matches", (text) =>
      orRefuse(within("--shard")(parseShard(text))),
    )
    .option(
      "--data-version <label>",
      "name the state of the files and packages that your module reads, so its results can be reused",
    );
