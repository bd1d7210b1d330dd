import { describe, expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { svg, widgets } from "../../../src/index.js";
import { ON_DEMAND } from "../../../src/view/workbench/on-demand.js";
import { page } from "../../../src/view/workbench/page.js";
import { workbench } from "./rig.js";

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];

const click = (rig) => {
  const { data } = nodesIn(page(rig.model, ON_DEMAND)).find(({ text }) => text === "Mine");
  rig.send(data.emit.click({ value: "", checked: false }));
};

/** Each way in which a simulation in plain JavaScript can send the workbench a message. */
const SENDERS = {
  panel: (message) => ({
    panel: () => [widgets.row([undefined, widgets.button("Mine", message)])],
  }),
  scene: (message) => ({
    view: () => svg("g", {}, [svg("text", {}, "Mine", { emit: { click: () => message } })]),
  }),
  ui: (message) => ({
    panel: () => [widgets.button("Mine", { type: "ui", event: "go" })],
    ui: { init: arena.ui.init, update: (ui) => [ui, message] },
  }),
};

const loop = {};
loop.self = loop;

describe.each(Object.entries(SENDERS))("a message from a simulation's %s", (_, partsFor) => {
  const afterSending = (message) => {
    const rig = workbench({ simulations: [{ ...arena, ...partsFor(message) }] });
    click(rig);
    return rig;
  };

  it("is recorded if it is an input, just as the recording will give it back", async () => {
    const rig = afterSending({ type: "pointer", phase: "move", x: -0, y: 2 });
    const other = workbench();
    await other.open(rig.recording);
    expect([rig.model.run.history.head.inputs, rig.model.notice]).toEqual([1, null]);
    expect(other.model.run.history.inputs).toEqual(rig.model.run.history.inputs);
  });

  it.each([
    [{ type: "pannel" }, "pannel"],
    [{ type: "tick" }, "tick"],
    [{ type: "seek", tick: 0 }, "seek"],
    [{ type: "press", button: "quit" }, "quit"],
    [{ type: "button", buton: "fire" }, 'did you mean "button"'],
    [{ type: "key", key: "a" }, "down"],
    [{ type: "pointer", phase: "down", x: NaN, y: 0 }, "x"],
    [{ type: "act", seat: -1, action: 1 }, "seat"],
    [{ type: "act", seat: 0, action: () => 1 }, "action"],
    [{ type: "act", seat: 0, action: { turn: Infinity } }, "cannot hold Infinity"],
    [{ type: "act", seat: 0, action: 1n }, "BigInt"],
    [{ type: "act", seat: 0, action: loop }, "circular"],
    ["restart", "restart"],
    [undefined, "nothing"],
  ])("is refused with its cause, and not recorded, if it is %o", (message, cause) => {
    const rig = afterSending(message);
    expect([rig.recording, rig.mode]).toEqual([workbench().recording, "ready"]);
    expect(rig.model.notice.text).toMatch(
      new RegExp(`^Arena sent a message that was ignored: .*${cause}`),
    );
  });
});
