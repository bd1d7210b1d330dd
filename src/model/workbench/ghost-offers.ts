/** The runs that the ghost's chooser lists. */
import type { Model } from "./model.js";
import { bestKey, branchName, type Run } from "./run.js";

export type GhostOffer = readonly [source: string, label: string];

export const branchOffer = (branch: Run): GhostOffer => [`branch ${branch.id}`, branchName(branch)];

/** The personal best for the scenario on show. A better one is another offer. */
export const bestOffer = ({ run, storage }: Model): GhostOffer | null => {
  if (Object.keys(storage.bests).length === 0) return null;
  const key = bestKey(run);
  const best = storage.bests[key];
  const source = `best ${key} ${best?.value}`;
  return best === undefined || storage.bestsWithoutRuns.includes(source)
    ? null
    : [source, `Personal best: ${best.text}`];
};

/** The best is last, since choosing it can change the map, and arrow keys choose as they pass. */
export const ghostOffers = (model: Model): GhostOffer[] => {
  const { ghost, branches } = model;
  const offers = [...branches.map(branchOffer), bestOffer(model)].filter((offer) => offer !== null);
  return ghost === null || offers.some(([source]) => source === ghost.source)
    ? offers
    : [[ghost.source, ghost.label], ...offers];
};
