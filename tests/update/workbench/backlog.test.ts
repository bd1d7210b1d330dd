import { expect, it } from "vitest";
import { needsClock } from "../../../src/model/workbench/queries.js";
import { updateForPlay } from "../../../src/update/workbench/play.js";
import { update } from "../../../src/update/workbench/update.js";
import { workbench } from "./rig.js";

const SETTLED = { type: "onDemandSettled" };
const press = (button) => ({ type: "press", button });
const MESSAGES = [
  press("pause"),
  { type: "draft", field: "robots", text: "2" },
  press("applySettings"),
  { type: "export", what: "scenario" },
  { type: "keyboard", key: "ArrowUp", down: true },
];

it("holds the clock and every later message until the code arrives, and loses nothing", () => {
  const { model } = workbench();
  const waiting = MESSAGES.reduce(updateForPlay, model);
  expect([waiting.backlog, needsClock(waiting)]).toEqual([MESSAGES.slice(1), false]);
  const { commands, ...caughtUp } = update(waiting, SETTLED);
  expect({ ...caughtUp, commands: [] }).toEqual(MESSAGES.reduce(update, model));
  expect(commands.map(({ type }) => type)).toEqual(["focusScene", "download"]);
  expect(commands[1].text).toContain('"robots": 2');
});

it("plays on and saves if the code never arrives", () => {
  const { model } = workbench();
  const after = [...MESSAGES, SETTLED].reduce(updateForPlay, model);
  expect(after).toMatchObject({ backlog: [], commands: [{ type: "download" }] });
  expect([after.run.id, after.run.history.head.inputs, needsClock(after)]).toEqual([0, 1, true]);
});
