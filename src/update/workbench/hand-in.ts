/** Opening a zip of programs, such as the one that a student has handed in. */
import { listed } from "../../model/words.js";
import { codeAt } from "../../model/workbench/challenge-scores.js";
import type { Challenge } from "../../model/workbench/challenges.js";
import type { SourceFile } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { openSource, withCurrentSource } from "./code-panel.js";
import { updateCode } from "./parts/code.js";

const isFor = ({ file }: Challenge, { name }: SourceFile): boolean =>
  name.replace(/\.\w+$/, "").toLowerCase() === file.toLowerCase();

const putInEditorOf = (model: Model, challenge: Challenge, file: SourceFile): Model => {
  const msg = { type: "sourceFile", ...file } as const;
  const [code, ...commands] = updateCode(
    codeAt(model.code, challenge),
    msg,
    challenge.task.simulation,
  );
  return withCommand({ ...model, code: { ...model.code, sources: code.sources } }, ...commands);
};

/** Each file goes to the task that asks for its name. What it replaces is kept as an earlier version. */
export const openHandIn = (model: Model, name: string, files: readonly SourceFile[]): Model => {
  const tasks =
    model.setup.ladder === "assignment" ? (model.challenges.ladder?.challenges ?? []) : [];
  const matched = files.flatMap((file) => {
    const task = tasks.find((each) => isFor(each, file));
    return task === undefined ? [] : [{ task, file }];
  });
  const { challenge } = model.code;
  if (matched.length === 0 || challenge === null)
    return files.length === 1
      ? openSource(model, files[0].name, files[0].text)
      : withNotice(model, `${name}: unzip it, and open the one program that you want`, "error");
  const next = matched.reduce((each, { task, file }) => putInEditorOf(each, task, file), model);
  return withNotice(
    withCurrentSource({ ...next, code: codeAt(next.code, challenge), panel: "code" }),
    `Opened ${listed(
      matched.map(({ file }) => file.name),
      "and",
    )}.`,
  );
};
