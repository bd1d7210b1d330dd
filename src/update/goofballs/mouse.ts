import { holds } from "../../model/goofballs/outline.js";
import { HEIGHT, WIDTH, type LiveGoofball, type World } from "../../model/goofballs/world.js";
import { clamp, unsigned, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";

const unselected = (goofball: LiveGoofball): LiveGoofball =>
  goofball.grab === null ? goofball : { ...goofball, grab: null };

/** A goofball whose outline has changed stays selected only if it still holds the mouse. */
export const keptIfHeld = (goofball: LiveGoofball, mouse: Point | null): LiveGoofball =>
  mouse !== null && holds(goofball, mouse) ? goofball : unselected(goofball);

/** A press selects every goofball that holds it, and unselects the rest. */
const pressed = (goofball: LiveGoofball, mouse: Point): LiveGoofball =>
  holds(goofball, mouse)
    ? { ...goofball, grab: { x: mouse.x - goofball.x, y: mouse.y - goofball.y } }
    : unselected(goofball);

/** A smooth drag: the goofball keeps its offset from the mouse, as far as the walls allow. */
const dragged = (goofball: LiveGoofball, mouse: Point): LiveGoofball => {
  if (goofball.grab === null) return goofball;
  const x = clamp(mouse.x - goofball.grab.x, 0, WIDTH);
  const y = clamp(mouse.y - goofball.grab.y, 0, HEIGHT);
  return keptIfHeld({ ...goofball, x, y }, mouse);
};

const RESPONSES = { down: pressed, move: dragged, up: unselected };

export const afterPointer = (world: World, { phase, x, y }: PointerMessage): World => {
  if (phase !== "down" && world.mouse === null) return world;
  const mouse = { x: unsigned(Math.round(x)), y: unsigned(Math.round(y)) };
  const goofballs = world.goofballs.map((each) => RESPONSES[phase](each, mouse));
  return { ...world, goofballs, mouse: goofballs.some(({ grab }) => grab !== null) ? mouse : null };
};
