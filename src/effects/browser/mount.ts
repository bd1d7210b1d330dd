/** The page's one loop: merge every source into messages, scan them into models, patch the view. */
import * as E from "fp-ts/lib/Either.js";
import {
  audit,
  BehaviorSubject,
  catchError,
  distinctUntilChanged,
  filter,
  fromEvent,
  map,
  merge,
  mergeAll,
  mergeMap,
  Observable,
  observeOn,
  of,
  queueScheduler,
  scan,
  startWith,
  Subject,
  Subscription,
  switchMap,
  tap,
} from "rxjs";
import { entryOf, type Catalogue } from "../../model/catalogue.js";
import { problemOf } from "../../model/problem.js";
import { findSimulation, type Simulation } from "../../model/simulation.js";
import { LINK_PREFIX, type Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { needsClock } from "../../model/workbench/queries.js";
import { isPlaying } from "../../model/workbench/timeline.js";
import { init, type FirstRunOptions, type WorkbenchOptions } from "../../update/workbench/init.js";
import { updateForPlay } from "../../update/workbench/play.js";
import { MOST_SEED } from "../../update/workbench/runs.js";
import { autosave } from "./autosave.js";
import { driverFor, frameAllowance, frames, type Driver } from "./clock.js";
import { perform } from "./commands.js";
import { keepDrafts } from "./draft-store.js";
import { files, pointer, resizes, type GivenFile } from "./inputs.js";
import { focusLosses, keyboard } from "./keyboard.js";
import { followLocalStore, readCollections } from "./local-store.js";
import { errorNotice, noticeTimeouts } from "./notices.js";
import { onDemandParts, type OnDemandParts } from "./on-demand.js";
import { painter } from "./painter.js";

export interface MountOptions extends FirstRunOptions {
  /** The simulations to offer. */
  readonly simulations: readonly Simulation[];
  /** The id of the one to open with. By default, the first. */
  readonly simulation?: string;
}

export interface Mounted {
  /** The World at the moment that the user ends the run with `q`. */
  readonly ended: Promise<unknown>;
  /** Stops everything, and empties the element. */
  unmount(): void;
}

/** Further streams of messages, from something that can watch the models. Each fails alone. */
export type Sources = (models: BehaviorSubject<Model>) => readonly Observable<Msg>[];

const failure = (thrown: unknown): Msg =>
  errorNotice(`Something went wrong: ${problemOf(thrown).message}`);

const readFile = async (
  catalogue: Catalogue,
  { file, asGhost }: GivenFile,
  latest: () => Model,
): Promise<Msg> =>
  asGhost
    ? (await import("./ghosts.js")).readGhost(catalogue, file, file.name)
    : (await import("./opening.js")).openFile(catalogue, file, latest().run.simulation);

/** A driver for each run in turn. One that is replaced ends its controllers. */
const drivers = (
  models: BehaviorSubject<Model>,
  dispatch: (msg: Msg) => void,
): Observable<Driver> =>
  models.pipe(
    map(({ run }) => run),
    distinctUntilChanged((a, b) => a.id === b.id),
    switchMap(
      (run) =>
        new Observable<Driver>((subscriber) => {
          const driver = driverFor(run, () => models.value, dispatch);
          subscriber.next(driver);
          return driver.close;
        }),
    ),
  );

export const mountWith = (root: Element, options: WorkbenchOptions, sources: Sources): Mounted => {
  const first = init(options, {
    address: location.href.replace(/#.*/, ""),
    entropy: 1 + Math.floor(Math.random() * MOST_SEED),
    stored: readCollections(),
  });
  if (E.isLeft(first)) throw new Error(first.left.message);

  const inbox = new Subject<Msg>();
  const models = new BehaviorSubject(first.right);
  const [dispatch, latest] = [(msg: Msg): void => inbox.next(msg), (): Model => models.value];
  const paint = painter(root, dispatch);
  const painted = new Subject<void>();
  const endings = new Subject<unknown>();
  const host = {
    root,
    get catalogue() {
      return latest().setup.catalogue;
    },
    onEnded: (world: unknown) => endings.next(world),
  };

  // After an error, these listen again.
  const events = [
    keyboard(root, latest),
    focusLosses(root),
    painted.pipe(
      startWith(null),
      map(() => root.querySelector(".stage")),
      filter((stage) => stage !== null),
      distinctUntilChanged(),
      switchMap((stage) => merge(pointer(stage, latest), resizes(stage, latest))),
    ),
    files(root).pipe(
      switchMap((given) =>
        readFile(host.catalogue, given, latest).catch((thrown) =>
          errorNotice(`${given.file.name}: ${problemOf(thrown).message}`),
        ),
      ),
    ),
  ].map((each) => each.pipe(catchError((thrown, again) => again.pipe(startWith(failure(thrown))))));
  // These would do their work twice if they began again, so an error ends the one that had it.
  const tasks = [
    models.pipe(
      filter(({ commands }) => commands.length > 0),
      mergeMap(({ commands }) => commands.map((command) => perform(host, command))),
      mergeAll(),
      mergeAll(),
    ),
    autosave(models, latest),
    keepDrafts(models),
    followLocalStore(),
    noticeTimeouts(root, models),
    ...sources(models),
  ].map((each) => each.pipe(catchError((thrown) => of(failure(thrown)))));
  const messages = merge(inbox, ...events, ...tasks);

  let parts: OnDemandParts | undefined;
  const update = (model: Model, msg: Msg): Model => (parts?.update ?? updateForPlay)(model, msg);

  const running = new Subscription();
  // The queue makes a message that is sent while another is being handled wait its turn.
  running.add(
    messages.pipe(observeOn(queueScheduler), scan(update, first.right)).subscribe(models),
  );

  let driver: Driver | undefined;
  running.add(drivers(models, dispatch).subscribe((next) => (driver = next)));
  // The question runs the simulation's code. If that throws, the seat loop stops and says why.
  const needs = models.pipe(
    map((model) =>
      E.toUnion(
        E.tryCatch(
          () => needsClock(model),
          () => isPlaying(model.timeline),
        ),
      ),
    ),
  );
  const afterFrames = frames(needs).pipe(
    map((elapsedMs) => {
      dispatch({ type: "frame", elapsedMs });
      driver?.advance(frameAllowance());
    }),
  );
  // While the clock goes, the view is patched once a frame. Otherwise, only when something happens.
  const whenIdle = needs.pipe(
    filter((isNeeded) => !isNeeded),
    audit(() => Promise.resolve()),
  );
  const whenChanged = merge(afterFrames, whenIdle).pipe(map(latest), distinctUntilChanged());
  const whenFetched = onDemandParts(models, dispatch).pipe(
    tap((fetched) => {
      parts = fetched;
      running.add(fetched.clips(models).subscribe(dispatch));
      dispatch({ type: "onDemandSettled" });
    }),
  );
  running.add(
    merge(whenChanged, whenFetched)
      .pipe(startWith(null))
      .subscribe(() => {
        paint(latest(), parts);
        painted.next();
      }),
  );

  return {
    ended: new Promise((resolve) => endings.subscribe(resolve)),
    unmount: () => {
      running.unsubscribe();
      root.replaceChildren();
    },
  };
};

/** The links that Share gives lead to the host's page. Its other fragments are its own. */
const sharedLinks = (): Observable<Msg> =>
  fromEvent(window, "hashchange").pipe(
    startWith(null),
    filter(() => location.hash.startsWith(LINK_PREFIX)),
    map(() => ({ type: "address", fragment: location.hash })),
  );

/**
 * Puts the workbench in an element: the scene, the timeline and the panels, for any simulations.
 * It fills the element, or is as high as the window if that has no height of its own.
 * It throws if the scenario is refused.
 */
export const mount = (element: Element, options: MountOptions): Mounted => {
  const { simulations, simulation: id = simulations[0]?.id ?? "" } = options;
  const first = findSimulation(simulations, id);
  if (E.isLeft(first)) throw new Error(first.left.message);
  const catalogue = simulations.map(entryOf);
  return mountWith(element, { ...options, catalogue, simulation: first.right }, () => [
    sharedLinks(),
  ]);
};
