import { Command, CommanderError } from "commander";
import type { Catalogue } from "../../model/catalogue.js";
import { problemOf } from "../../model/problem.js";
import type { Commands } from "./arguments.js";
import { isClosedPipe, Refusal, systemProblem } from "./failure.js";
import { warn } from "./report.js";

/** A controller is often typed without its flag. */
const withAdvice = (error: string): string =>
  error.replace(
    /too many arguments for '(run|check)'.*/,
    "$& Put --controller before a controller, and quotes round a path with spaces.",
  );

const BAD_INPUT = 2;

const complain = (message: string): void => {
  warn(`tickfold: ${message}`);
  process.exitCode = BAD_INPUT;
};

const onOutputError = (error: Error): void => {
  if (!isClosedPipe(error)) complain(systemProblem("standard output")(error).message);
  process.exit();
};

/** The parser would take the `--json` of `--record --json` for a file's name. */
const refuseFlagsAsValues = (command: Command): void => {
  for (const option of command.options.filter(({ required }) => required))
    command.on(`option:${option.name()}`, (value: string) => {
      if (/^-[^\d.]/.test(value))
        throw new Refusal({
          message: `${option.flags}: its value is missing, since ${value} is a flag; write a file of that name as ./${value}`,
        });
    });
  command.commands.forEach(refuseFlagsAsValues);
};

/** The help's headings, each with the commands that do that job. */
export type CommandGroups = Readonly<Record<string, readonly Commands[]>>;

export const runCommandLine = async (
  args: readonly string[],
  manifest: { readonly description: string; readonly version: string },
  catalogue: Catalogue,
  groups: CommandGroups,
): Promise<void> => {
  const program = new Command("tickfold")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      outputError: (text, write) => write(withAdvice(text.replace(/^error:/, "tickfold:"))),
    });
  for (const [heading, commands] of Object.entries(groups)) {
    program.commandsGroup(`${heading}:`);
    for (const add of commands) add(program, catalogue);
  }
  program.commandsGroup("Get help:").helpCommand("help [command]", "list a command's flags");
  refuseFlagsAsValues(program);
  process.stdout.on("error", onOutputError);
  // With nobody to hear its remarks, a command can still finish its files.
  process.stderr.on("error", () => undefined);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (thrown) {
    if (thrown instanceof CommanderError) process.exitCode = thrown.exitCode === 0 ? 0 : BAD_INPUT;
    else complain(problemOf(thrown).message);
  }
};
