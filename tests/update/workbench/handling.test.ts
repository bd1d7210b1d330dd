import { describe, expect, it } from "vitest";
import { goofballsInPage } from "../../../src/goofballs-page.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { stateOf, TWO } from "../../model/labyrinth/states.js";
import { workbench } from "./rig.js";

describe("keys that stand for clicks", () => {
  const game = async () => {
    const rig = workbench({ simulation: "labyrinth", scenario: { state: stateOf(TWO) } });
    await rig.frames(5);
    return rig;
  };

  it("make a move, of which only the answer is recorded", async () => {
    const rig = await game();
    for (const key of ["r", "ArrowLeft", " ", "ArrowDown", " "]) rig.tap(key);
    expect(rig.world.phase).toEqual({ type: "chosen", action: [0, "LEFT", 90, at(2, 1)] });
    expect(rig.recording).not.toContain('"key"');
  });

  it("never move for a controller, and step on for an onlooker", async () => {
    const rig = await game();
    rig.press("watchBuiltIn", "pause");
    for (const key of ["x", "ArrowLeft", "ArrowRight"]) rig.tap(key);
    await rig.frames(10);
    expect([rig.tick, rig.mode]).toEqual([1, "paused"]);
    expect(rig.world.plmt[0]).toMatchObject({ passed: false, treasures: 1 });
  });
});

describe("a World with a pause of its own", () => {
  const skirmish = async () => {
    const rig = workbench({ simulations: [goofballsInPage] });
    rig.send({ type: "resized", stage: { width: 800, height: 600 } });
    await rig.frames(6);
    return rig;
  };
  const offer = (rig) => /aria-label="(Pause|Play)"/.exec(rig.html)[1];

  it("starts at once in the app, and waits, empty, in the library", async () => {
    expect((await skirmish()).world.goofballs[0].x).toBeGreaterThan(90);
    const rig = workbench({ simulation: "goofballs" });
    rig.send({ type: "resized", stage: { width: 800, height: 600 } });
    expect([rig.mode, rig.world.paused, rig.world.goofballs]).toEqual(["ready", true, []]);
  });

  it("has one pause, which Space and the button both work", async () => {
    const rig = await skirmish();
    rig.press("pause");
    expect([rig.world.paused, offer(rig)]).toEqual([true, "Play"]);
    rig.tap(" ");
    expect([rig.world.paused, offer(rig)]).toEqual([false, "Pause"]);
    rig.tap(" ");
    expect([rig.world.paused, offer(rig)]).toEqual([true, "Play"]);
    rig.tap("p");
    expect([rig.world.paused, offer(rig)]).toEqual([false, "Pause"]);
  });

  it("takes its keys after something else has stopped the clock", async () => {
    const rig = await skirmish();
    rig.press("help", "closeDialog");
    rig.tap("n");
    expect([rig.world.goofballs.length, rig.world.paused]).toEqual([15, true]);
    rig.press("help", "closeDialog");
    rig.tap(" ");
    expect([rig.mode, rig.world.paused]).toEqual(["playing", false]);
  });

  it("leaves a replay as it is, where Space works the clock", async () => {
    const rig = await skirmish();
    rig.press("toStart");
    const before = rig.recording;
    rig.tap("n");
    rig.tap(" ");
    expect([rig.mode, rig.recording]).toEqual(["playing", before]);
  });
});
