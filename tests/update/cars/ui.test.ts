import { expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { TICK } from "../../../src/index.js";
import { workbench } from "../workbench/rig.js";
import { after, claim, EAST, lot, turn } from "./games.js";

const RANDOM = { type: "ui", event: { type: "random" } };
const slotsOf = ({ world }) => world.cars.map(({ x }) => x);

it.each([2, 3, 8])("Random gives %i cars other slots each time, and leaves the spots", (count) => {
  const rig = workbench({ simulation: "cars", scenario: { cars: count }, seed: 1 });
  for (let press = 0; press < 10; press++) {
    const [slots, { spots }] = [slotsOf(rig), rig.world];
    rig.intend(RANDOM);
    expect(slotsOf(rig)).not.toEqual(slots);
    expect([slotsOf(rig).toSorted(), rig.world.spots]).toEqual([slots.toSorted(), spots]);
  }
});

it("Random starts over, and Restart keeps its deal", async () => {
  const rig = workbench({ simulation: "cars", scenario: { cars: 3 }, seed: 1 });
  rig.press("pause");
  await rig.frames(2, 100);
  rig.intend(RANDOM);
  const dealt = rig.world;
  rig.press("restart");
  expect([dealt.turn, rig.world]).toEqual([0, dealt]);
});

it("says why a car did not park", () => {
  const poses = [100, 200].map((y) => [100, y, EAST]);
  const endings = [
    after(lot(poses, poses, { timeLimit: 1 }), TICK),
    turn(lot(poses, poses.slice(0, 1)), claim(0)),
  ];
  expect(endings.map((world) => cars.seats.whyFailed(world, 1))).toEqual([
    "It had not parked when time was up in turn 1.",
    "It had not parked when the last spot was taken in turn 1.",
  ]);
});
