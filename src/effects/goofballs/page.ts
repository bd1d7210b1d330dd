import { scenarioOfBodies } from "../../model/goofballs/scenario.js";
import type { World } from "../../model/goofballs/world.js";
import type { Simulation } from "../../model/simulation.js";

const NO_PAGE =
  "The goofballs need a browser page to run in. " +
  "Here, step them with worldAfterTick, or open a page with `tickfold play goofballs`.";

/** Plays a World in a workbench at the end of the page, which goes again when the user quits. */
export const playInPage = async (
  simulation: Simulation,
  world: World,
  tickRate: number,
): Promise<unknown> => {
  if (typeof document === "undefined") throw new Error(NO_PAGE);
  // The workbench reads `window` as it loads, and the rest of this library works without one.
  const { mount } = await import("../browser/mount.js");
  const element = document.body.appendChild(document.createElement("div"));
  // Restart goes back to the scenario, so that has the World's bodies too.
  const options = { simulations: [simulation], scenario: scenarioOfBodies(world), world, tickRate };
  const { ended, unmount } = mount(element, options);
  const last = await ended;
  unmount();
  element.remove();
  return last;
};
