import { headingOf, isRobot, nameOf } from "../../model/arena/entity.js";
import { seatedBodies } from "../../model/arena/roles.js";
import { readings, sensorEvents, touch, type SensorEvent } from "../../model/arena/sensors.js";
import { memoryInWords, robotRule, superBotRule } from "../../model/arena/steering-rules.js";
import type { World } from "../../model/arena/world.js";
import type { Inspection } from "../../model/presentation.js";
import { clipped, rounded } from "../../model/words.js";

const inWords = (world: World, event: SensorEvent): string => {
  const source = event.source === "wall" ? "a wall" : nameOf(world.entities[event.source]);
  const place = `at ${rounded(event.at.x, 0)}, ${rounded(event.at.y, 0)}`;
  switch (event.type) {
    case "collision":
      return `Collision with ${source} ${place}`;
    case "proximity":
      return `Proximity, ${event.side}: ${source} ${place}, gap ${rounded(event.gap)}`;
    case "distressCall":
      return `Distress call from ${source} ${place}`;
    case "typeEmitted":
      return `Type emitted by ${source} ${place}, gap ${rounded(event.gap)}`;
  }
};

export const inspection: Inspection<World> = {
  bodies: ({ entities }) =>
    entities.map((self) => {
      const { id, x, y, radius } = self;
      return { id, name: nameOf(self), x, y, radius };
    }),

  readings: (world, id) => {
    const self = world.entities[id];
    if (self === undefined) return {};
    const motion = { speed: self.speed, heading: headingOf(self) };
    if (isRobot(self)) return { ...readings(world, self), ...motion };
    const battery = self.type === "player" ? { battery: world.battery } : undefined;
    return { ...battery, touch: touch(world, self), ...motion };
  },

  behaviour: (world, id, names) => {
    const self = world.entities[id];
    if (self === undefined || !isRobot(self)) return [];
    if (self.frozen) return ["It is frozen, so it stays where it is and calls for help."];
    const name = names[seatedBodies(world).indexOf(self)];
    if (name !== undefined && !world.abandoned.includes(id))
      return [`“${clipped(name, 40)}” steers it, in place of the rules.`];
    const ruleFor = self.type === "superBot" ? superBotRule : robotRule;
    return [ruleFor(self, readings(world, self), world.settings).words, memoryInWords(self)];
  },

  causes: (world, id) => {
    const self = world.entities[id];
    if (self === undefined) return [];
    return sensorEvents(world, self)
      .filter(({ type }) => isRobot(self) || type === "collision")
      .map((event) => inWords(world, event));
  },
};
