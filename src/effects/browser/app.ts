/** The workbench as a whole page: it owns the address bar, and may have been launched by a command. */
import * as E from "fp-ts/lib/Either.js";
import {
  concat,
  distinctUntilChanged,
  EMPTY,
  filter,
  from,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeAll,
  mergeMap,
  startWith,
  take,
  tap,
  type BehaviorSubject,
  type Observable,
} from "rxjs";
import type { Catalogue } from "../../model/catalogue.js";
import { parseLaunch, type Launch } from "../../model/launch.js";
import type { Result } from "../../model/problem.js";
import { CHALLENGE_PREFIX } from "../../model/workbench/challenges.js";
import { LINK_PREFIX, type Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import type { ChallengeHost } from "./challenges.js";
import { mountWith } from "./mount.js";
import type { OwnWork } from "./own-work.js";
import { fetchSimulation } from "./simulations.js";

type Models = BehaviorSubject<Model>;

/** The files that the command line serves beside the page, and the saves that it watches for. */
const served = (catalogue: Catalogue, launch: Launch, models: Models): Observable<Msg> =>
  launch.recording || launch.ghost || launch.watching
    ? from(import("./served.js")).pipe(
        mergeMap(({ servedMessages }) => servedMessages(catalogue, launch, models)),
      )
    : EMPTY;

/** A reload comes back to the same simulation or challenge. A link stays in the address until it is left. */
const keepAddressCurrent = (models: Models): Observable<never> =>
  models.pipe(
    distinctUntilChanged((a, b) => a.run.id === b.run.id),
    tap(({ run: { simulation, task, id, origin }, code: { challenge }, setup }) => {
      document.title = `${(task ?? simulation).title} · Tickfold`;
      const fragment =
        challenge && setup.ladder ? CHALLENGE_PREFIX + challenge.id : `#${simulation.id}`;
      const showsLink = origin !== "live" && location.hash.startsWith(LINK_PREFIX);
      if (id > 0 && !showsLink) history.replaceState(null, "", fragment);
    }),
    ignoreElements(),
  );

/** The code for challenges is fetched when the user or the address first asks for one. */
const challengeMessages = (models: Models, host: ChallengeHost): Observable<Msg> =>
  merge(
    models.pipe(
      filter(({ code, dialog }) => !!code.challenge || dialog?.type === "challenges"),
      map(() => host),
    ),
    fromEvent(window, "hashchange").pipe(
      map(() => location.hash),
      startWith(host.fragment),
      filter((fragment) => fragment.startsWith(CHALLENGE_PREFIX)),
      map((fragment) => ({ ...host, fragment })),
    ),
  ).pipe(
    take(1),
    mergeMap(async (asked) => (await import("./challenges.js")).followChallenges(models, asked)),
    mergeAll(),
  );

/** What the page opens with: what the Launch names, or else what the address does. */
const firstWork = async (catalogue: Catalogue, launch: Launch): Promise<Result<OwnWork>> => {
  if (launch.source ?? launch.assignment)
    return (await import("./own-work.js")).openOwnWork(catalogue, launch);
  const named = catalogue.find(({ id }) => `#${id}` === location.hash) ?? catalogue[0];
  return E.map((simulation: OwnWork["simulation"]) => ({
    catalogue,
    simulation,
    challenge: null,
    ladder: null,
  }))(await fetchSimulation(catalogue, launch.simulation ?? named.id));
};

/** These are folded before the first paint, so nobody can click on a run that is about to go. */
const launchMessages = ({ simulation, challenge }: OwnWork, launch: Launch): Msg[] => [
  ...(challenge ? [{ type: "challenge", challenge } as const] : []),
  ...(launch.simulation ? [{ type: "launch", simulation, launch } as const] : []),
];

/** `startWorker` starts a worker that scores challenges. */
export const startApp = async (
  root: Element,
  builtIn: Catalogue,
  startWorker: () => Worker,
): Promise<void> => {
  const text = await fetch("launch.json").then(
    (response) => response.text(),
    () => "",
  );
  const launch = parseLaunch(text);
  const work = await firstWork(builtIn, launch);
  if (E.isLeft(work)) return root.append(work.left.message);
  const { catalogue, simulation } = work.right;
  const fragment = location.hash;
  const address = (): Msg => ({ type: "address", fragment: location.hash });
  const ladder = work.right.ladder ? "assignment" : catalogue === builtIn ? "challenges" : null;
  // What the command line names comes before a challenge that an earlier visit left in the address.
  const host = {
    ladder: work.right.ladder,
    startWorker,
    fragment: launch.simulation ? "" : fragment,
  };
  mountWith(root, { catalogue, simulation, ladder }, (models) => [
    keepAddressCurrent(models),
    concat(
      fragment.startsWith(LINK_PREFIX)
        ? [...launchMessages(work.right, {}), { type: "address", fragment } as const]
        : launchMessages(work.right, launch),
      served(builtIn, launch, models),
    ),
    fromEvent(window, "hashchange").pipe(map(address)),
    challengeMessages(models, host),
  ]);
};
