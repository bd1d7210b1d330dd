import type { World } from "tickfold/arena";

// False: Robots steer round each other, but they do not always manage it.
export default ({ contacts, entities }: World): boolean =>
  !contacts.some(({ a, b }) => b !== "wall" && [a, b].every((id) => entities[id].type === "robot"));
