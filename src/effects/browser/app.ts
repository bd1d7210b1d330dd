/** The workbench as a whole page: it owns the address bar, and may have been launched by a command. */
import * as E from "fp-ts/lib/Either.js";
import {
  concat,
  defer,
  distinctUntilChanged,
  EMPTY,
  from,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeMap,
  of,
  tap,
  type Observable,
} from "rxjs";
import { decode } from "../../model/codec.js";
import { parseJson } from "../../model/json.js";
import { Launch } from "../../model/launch.js";
import type { Simulation } from "../../model/simulation.js";
import { LINK_PREFIX, type Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { mountWith } from "./mount.js";
import { orErrorNotice } from "./notices.js";
import { readRecordingBlob } from "./opening.js";

const launchIn = (text: string): Launch =>
  E.getOrElse((): Launch => ({}))(E.flatMap(parseJson(text), (value) => decode(Launch, value)));

const servedRecording = (
  simulations: readonly Simulation[],
  { recording }: Launch,
): Observable<Msg> =>
  recording === undefined
    ? EMPTY
    : from(fetch("recording")).pipe(
        mergeMap((response) => response.blob()),
        mergeMap((blob) => readRecordingBlob(simulations, blob, recording.name, recording.tick)),
        map(orErrorNotice),
      );

const relaunches = (): Observable<Msg> =>
  defer(() => fromEvent<MessageEvent<string>>(new EventSource("changes"), "message")).pipe(
    map(({ data }) => ({ type: "launch", launch: launchIn(data) })),
  );

/** A reload comes back to the same simulation. A link stays in the address until it is left. */
const followedInAddress = (models: Observable<Model>): Observable<never> =>
  models.pipe(
    map(({ run }) => run),
    distinctUntilChanged((a, b) => a.id === b.id),
    tap(({ simulation, id, origin }) => {
      document.title = `${simulation.title} · Tickfold`;
      if (id > 0 && origin === "live") history.replaceState(null, "", `#${simulation.id}`);
    }),
    ignoreElements(),
  );

export const startApp = async (
  root: Element,
  simulations: readonly Simulation[],
): Promise<void> => {
  const text = await fetch("launch.json").then(
    (response) => response.text(),
    () => "",
  );
  const launch = launchIn(text);
  const { hash } = location;
  const address = (): Msg => ({ type: "address", fragment: location.hash });
  const launched = hash.startsWith(LINK_PREFIX)
    ? of<Msg>(address())
    : of<Msg>({ type: "launch", launch });
  const simulation = simulations.find(({ id }) => `#${id}` === hash)?.id;
  mountWith(root, { simulations, simulation }, (models) =>
    merge(
      followedInAddress(models),
      concat(launched, servedRecording(simulations, launch)),
      launch.watching ? relaunches() : EMPTY,
      fromEvent(window, "hashchange").pipe(map(address)),
    ),
  );
};
