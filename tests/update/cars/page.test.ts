import { expect, it } from "vitest";
import { workbench } from "../workbench/rig.js";

const drivers = (rig) => rig.model.run.seating.map(({ seat, spec }) => `${seat} ${spec.name}`);
const race = () => workbench({ simulation: "cars", scenario: { cars: 2 } });

it("Start races the person against the planner", async () => {
  const rig = race();
  expect(rig.text).toContain("Press a key, or Start Watch planner play");
  rig.press("pause");
  await rig.frames(20);
  expect([rig.mode, drivers(rig)]).toEqual(["playing", ["1 planner"]]);
});

it.each([
  ["pause", ["1 planner"]],
  ["watchBuiltIn", ["0 planner", "1 planner"]],
])("a saved race that began with %s goes on with the same drivers", async (button, expected) => {
  const [first, second] = [race(), race()];
  first.press(button);
  await first.frames(20);
  await second.open(first.recording);
  second.press("toEnd", "pause");
  expect([second.mode, drivers(second)]).toEqual(["playing", expected]);
});
