/** The page's one loop: merge every source into messages, scan them into models, patch the view. */
import * as E from "fp-ts/lib/Either.js";
import {
  audit,
  BehaviorSubject,
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeAll,
  mergeMap,
  NEVER,
  Observable,
  observeOn,
  queueScheduler,
  scan,
  Subject,
  Subscription,
  switchMap,
  tap,
} from "rxjs";
import { entryOf } from "../../model/catalogue.js";
import { problemOf } from "../../model/problem.js";
import { findSimulation, type Simulation } from "../../model/simulation.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { needsClock } from "../../model/workbench/queries.js";
import { init, type FirstRunOptions, type WorkbenchOptions } from "../../update/workbench/init.js";
import { MOST_SEED } from "../../update/workbench/runs.js";
import { update } from "../../update/workbench/update.js";
import type { OnDemandViews } from "../../view/workbench/on-demand.js";
import { page } from "../../view/workbench/page.js";
import { driverFor, frameAllowance, frames, type Driver } from "./clock.js";
import { perform } from "./commands.js";
import { keepDrafts } from "./draft-store.js";
import { files, focusLosses, keyboard, pointer, resizes } from "./inputs.js";
import { followLocalStore, readCollections } from "./local-store.js";
import { errorNotice } from "./notices.js";
import { onDemandAutosave, onDemandViews } from "./on-demand.js";
import { renderer } from "./patch.js";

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

/** Further messages for the workbench, from something that can watch its models. */
export type Source = (models: Observable<Model>) => Observable<Msg>;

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

export const mountWith = (root: Element, options: WorkbenchOptions, source: Source): Mounted => {
  const first = init(options, {
    address: location.href.replace(/#.*/, ""),
    entropy: 1 + Math.floor(Math.random() * MOST_SEED),
    stored: readCollections(),
  });
  if (E.isLeft(first)) throw new Error(first.left.message);

  const inbox = new Subject<Msg>();
  const models = new BehaviorSubject(first.right);
  const [dispatch, latest] = [(msg: Msg): void => inbox.next(msg), (): Model => models.value];
  const show = renderer(root, dispatch);
  show(page(latest(), null));
  const stage = root.querySelector<HTMLElement>(".stage") ?? document.body;
  const endings = new Subject<unknown>();
  const host = {
    root,
    catalogue: options.catalogue,
    onEnded: (world: unknown) => endings.next(world),
  };

  const messages = merge(
    inbox,
    keyboard(latest),
    focusLosses(),
    pointer(stage),
    resizes(stage),
    files(root).pipe(
      switchMap((file) =>
        import("./opening.js")
          .then(({ openFile }) => openFile(options.catalogue, file, latest().run.simulation))
          .catch((thrown) => errorNotice(`${file.name}: ${problemOf(thrown).message}`)),
      ),
    ),
    models.pipe(
      filter(({ commands }) => commands.length > 0),
      mergeMap(({ commands }) => commands.map((command) => perform(host, command))),
      mergeAll(),
      mergeAll(),
    ),
    onDemandAutosave(models, latest),
    keepDrafts(models),
    followLocalStore(),
    source(models),
  );

  const running = new Subscription();
  // The queue makes a message that is sent while another is being handled wait its turn.
  running.add(
    messages.pipe(observeOn(queueScheduler), scan(update, first.right)).subscribe(models),
  );

  let driver: Driver | undefined;
  running.add(drivers(models, dispatch).subscribe((next) => (driver = next)));
  const afterFrames = frames(models).pipe(
    map((elapsedMs) => {
      dispatch({ type: "frame", elapsedMs });
      driver?.advance(frameAllowance());
    }),
  );
  // While the clock goes, the view is patched once a frame. Otherwise, only when something happens.
  const whenIdle = models.pipe(
    filter((model) => !needsClock(model)),
    audit(() => Promise.resolve()),
  );
  let views: OnDemandViews | null = null;
  const whenChanged = merge(afterFrames, whenIdle).pipe(map(latest), distinctUntilChanged());
  const whenFetched = onDemandViews(models, dispatch).pipe(tap((fetched) => (views = fetched)));
  running.add(merge(whenChanged, whenFetched).subscribe(() => show(page(latest(), views))));

  return {
    ended: new Promise((resolve) => endings.subscribe(resolve)),
    unmount: () => {
      running.unsubscribe();
      root.replaceChildren();
    },
  };
};

/**
 * Puts the workbench in an element: the scene, the timeline and the panels, for any simulations.
 * It throws if the scenario is refused.
 */
export const mount = (element: Element, options: MountOptions): Mounted => {
  const { simulations, simulation: id = simulations[0]?.id ?? "" } = options;
  const first = findSimulation(simulations, id);
  if (E.isLeft(first)) throw new Error(first.left.message);
  const catalogue = simulations.map(entryOf);
  return mountWith(element, { ...options, catalogue, simulation: first.right }, () => NEVER);
};
