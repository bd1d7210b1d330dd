/** The workbench as a whole page: it owns the address bar, and may have been launched by a command. */
import * as E from "fp-ts/lib/Either.js";
import {
  concat,
  distinctUntilChanged,
  EMPTY,
  from,
  fromEvent,
  ignoreElements,
  map,
  mergeMap,
  tap,
  type Observable,
} from "rxjs";
import type { Catalogue } from "../../model/catalogue.js";
import { parseLaunch, type Launch } from "../../model/launch.js";
import { findSimulation } from "../../model/simulation.js";
import { LINK_PREFIX, type Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { mountWith } from "./mount.js";
import { orErrorNotice } from "./notices.js";
import { fetchSimulation } from "./simulations.js";

/** The files that the command line serves beside the page, and the saves that it watches for. */
const served = (
  catalogue: Catalogue,
  launch: Launch,
  models: Observable<Model>,
): Observable<Msg> =>
  launch.recording || launch.ghost || launch.watching
    ? from(import("./served.js")).pipe(
        mergeMap(({ servedMessages }) => servedMessages(catalogue, launch, models)),
      )
    : EMPTY;

/** A reload comes back to the same simulation. A link stays in the address until it is left. */
const keepAddressCurrent = (models: Observable<Model>): Observable<never> =>
  models.pipe(
    map(({ run }) => run),
    distinctUntilChanged((a, b) => a.id === b.id),
    tap(({ simulation, id, origin }) => {
      document.title = `${simulation.title} · Tickfold`;
      if (id > 0 && origin === "live") history.replaceState(null, "", `#${simulation.id}`);
    }),
    ignoreElements(),
  );

export const startApp = async (root: Element, catalogue: Catalogue): Promise<void> => {
  const text = await fetch("launch.json").then(
    (response) => response.text(),
    () => "",
  );
  const launch = parseLaunch(text);
  const { hash } = location;
  const isLink = hash.startsWith(LINK_PREFIX);
  const named =
    catalogue.find(({ id }) => id === launch.simulation) ??
    catalogue.find(({ id }) => `#${id}` === hash);
  const first = await fetchSimulation(catalogue, (named ?? catalogue[0]).id);
  if (E.isLeft(first)) return root.append(first.left.message);
  const address = (): Msg => ({ type: "address", fragment: location.hash });
  // This is folded before the first paint, so nobody can click on a run that is about to go.
  const launched = (): Msg[] => {
    if (launch.simulation === undefined) return [];
    const found = findSimulation(catalogue, launch.simulation);
    return [
      orErrorNotice(E.map((): Msg => ({ type: "launch", simulation: first.right, launch }))(found)),
    ];
  };
  mountWith(root, { catalogue, simulation: first.right }, (models) => [
    keepAddressCurrent(models),
    concat(isLink ? [address()] : launched(), served(catalogue, launch, models)),
    fromEvent(window, "hashchange").pipe(map(address)),
  ]);
};
