/** The workbench as a whole page: it owns the address bar, and may have been launched by a command. */
import * as E from "fp-ts/lib/Either.js";
import {
  concat,
  concatMap,
  defer,
  distinctUntilChanged,
  EMPTY,
  filter,
  from,
  fromEvent,
  ignoreElements,
  map,
  mergeMap,
  switchMap,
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
import { mountWith } from "./mount.js";
import { errorNotice, notLoaded } from "./notices.js";
import type { OwnWork } from "./own-work.js";
import { fetchSimulation } from "./simulations.js";

type Models = BehaviorSubject<Model>;

const challengeEffects = () => import("./challenges.js");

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
      if (id > 0 && origin === "live") history.replaceState(null, "", fragment);
    }),
    ignoreElements(),
  );

const LADDER_NOT_LOADED = errorNotice(notLoaded("The list of challenges"));

const addressMessage = (models: Models, fragment: string): Promise<Msg> | readonly Msg[] =>
  fragment.startsWith(CHALLENGE_PREFIX)
    ? challengeEffects()
        .then(({ followChallengeAddress }) => followChallengeAddress(models.value, fragment))
        .catch(() => LADDER_NOT_LOADED)
    : [{ type: "address", fragment }];

/** The list is fetched when it is first needed, and the workers run for as long as there are jobs. */
const challengeMessages = (
  models: Models,
  startWorker: () => Worker,
): readonly Observable<Msg>[] => [
  models.pipe(
    map(
      ({ challenges, code, dialog, setup }) =>
        !!setup.ladder && !challenges.ladder && (dialog?.type === "challenges" || !!code.challenge),
    ),
    distinctUntilChanged(),
    filter(Boolean),
    mergeMap(() =>
      challengeEffects()
        .then(({ readLadder }) => readLadder(models.value))
        .catch(() => LADDER_NOT_LOADED),
    ),
  ),
  models.pipe(
    map(({ challenges }) => challenges.jobs),
    distinctUntilChanged(),
    switchMap((jobs) =>
      jobs.length === 0
        ? EMPTY
        : from(challengeEffects()).pipe(mergeMap(({ scoreJobs }) => scoreJobs(jobs, startWorker))),
    ),
  ),
];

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
const launchMessages = (
  { simulation, challenge, ladder }: OwnWork,
  launch: Launch,
  isAddressed: boolean,
): Msg[] => [
  ...(ladder ? [{ type: "ladderRead", ladder } as const] : []),
  ...(challenge ? [{ type: "challenge", challenge } as const] : []),
  ...(ladder && !isAddressed ? [{ type: "press", button: "challenges" } as const] : []),
  ...(launch.simulation && !isAddressed ? [{ type: "launch", simulation, launch } as const] : []),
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
  const { hash } = location;
  // What the command line names comes before a challenge that an earlier visit left in the address.
  const isAddressed =
    hash.startsWith(LINK_PREFIX) || (hash.startsWith(CHALLENGE_PREFIX) && !launch.simulation);
  const ladder = work.right.ladder ? "assignment" : catalogue === builtIn ? "challenges" : null;
  mountWith(root, { catalogue, simulation, ladder }, (models) => [
    keepAddressCurrent(models),
    concat(
      launchMessages(work.right, launch, isAddressed),
      defer(() => (isAddressed ? addressMessage(models, hash) : EMPTY)),
      served(builtIn, launch, models),
    ),
    fromEvent(window, "hashchange").pipe(concatMap(() => addressMessage(models, location.hash))),
    ...challengeMessages(models, startWorker),
  ]);
};
