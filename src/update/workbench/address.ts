import { LINK_PREFIX } from "../../model/workbench/messages.js";
import { withCommand, type Model } from "../../model/workbench/model.js";
import { pauseIfPlaying } from "./playback.js";
import { visitSimulation } from "./runs.js";

/** The address names a simulation, or holds a link. */
export const followAddress = (model: Model, fragment: string): Model => {
  if (fragment.startsWith(LINK_PREFIX))
    return withCommand(pauseIfPlaying(model), { type: "readLink", fragment });
  const named = model.setup.catalogue.find(({ id }) => `#${id}` === fragment);
  return named === undefined ? model : visitSimulation(model, named.id);
};
