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
  of,
  tap,
  type Observable,
} from "rxjs";
import type { Catalogue } from "../../model/catalogue.js";
import { parseLaunch, type Launch } from "../../model/launch.js";
import { LINK_PREFIX, type Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { mountWith } from "./mount.js";
import { orErrorNotice } from "./notices.js";
import { fetchSimulation, withSimulation } from "./simulations.js";

/** A Launch that names no simulation asks for nothing. */
const launchMessage = (catalogue: Catalogue, launch: Launch): Observable<Msg> =>
  launch.simulation === undefined
    ? EMPTY
    : from(
        withSimulation(catalogue, launch.simulation, (simulation) => ({
          type: "launch",
          simulation,
          launch,
        })),
      );

const servedRecording = (catalogue: Catalogue, { recording }: Launch): Observable<Msg> =>
  recording === undefined
    ? EMPTY
    : from(fetch("recording")).pipe(
        mergeMap((response) => response.blob()),
        mergeMap(async (blob) =>
          (await import("./opening.js")).readRecordingBlob(
            catalogue,
            blob,
            recording.name,
            recording.tick,
          ),
        ),
        map(orErrorNotice),
      );

const savesAfter = (catalogue: Catalogue, launch: Launch): Observable<Msg> =>
  launch.watching
    ? from(import("./relaunches.js")).pipe(
        mergeMap(({ relaunches }) => relaunches(catalogue, launch)),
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
  mountWith(root, { catalogue, simulation: first.right }, (models) => [
    keepAddressCurrent(models),
    concat(
      isLink ? of(address()) : launchMessage(catalogue, launch),
      servedRecording(catalogue, launch),
      savesAfter(catalogue, launch),
    ),
    fromEvent(window, "hashchange").pipe(map(address)),
  ]);
};
