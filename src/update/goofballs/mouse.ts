import { containsPoint } from "../../model/goofballs/outline.js";
import { HEIGHT, WIDTH, type LiveGoofball, type World } from "../../model/goofballs/world.js";
import { clamp, unsigned, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";

const unselect = (goofball: LiveGoofball): LiveGoofball =>
  goofball.grab === null ? goofball : { ...goofball, grab: null };

/** A goofball whose outline has changed stays selected only if the mouse is still inside. */
export const unselectUnlessUnderMouse = (
  goofball: LiveGoofball,
  mouse: Point | null,
): LiveGoofball =>
  mouse !== null && containsPoint(goofball, mouse) ? goofball : unselect(goofball);

/** A press selects every goofball under the mouse, and unselects the rest. */
const selectIfUnderMouse = (goofball: LiveGoofball, mouse: Point): LiveGoofball =>
  containsPoint(goofball, mouse)
    ? { ...goofball, grab: { x: mouse.x - goofball.x, y: mouse.y - goofball.y } }
    : unselect(goofball);

/** A smooth drag: the goofball keeps its offset from the mouse, as far as the walls allow. */
const dragIfSelected = (goofball: LiveGoofball, mouse: Point): LiveGoofball => {
  if (goofball.grab === null) return goofball;
  const x = clamp(mouse.x - goofball.grab.x, 0, WIDTH);
  const y = clamp(mouse.y - goofball.grab.y, 0, HEIGHT);
  return unselectUnlessUnderMouse({ ...goofball, x, y }, mouse);
};

const BY_PHASE = { down: selectIfUnderMouse, move: dragIfSelected, up: unselect };

export const afterPointer = (world: World, { phase, x, y }: PointerMessage): World => {
  if (phase !== "down" && world.mouse === null) return world;
  const mouse = { x: unsigned(Math.round(x)), y: unsigned(Math.round(y)) };
  const goofballs = world.goofballs.map((each) => BY_PHASE[phase](each, mouse));
  return { ...world, goofballs, mouse: goofballs.some(({ grab }) => grab !== null) ? mouse : null };
};
