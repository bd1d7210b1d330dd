/** The keyboard, the pointer and the window, as streams of messages. */
import { filter, fromEvent, map, merge, Observable, tap } from "rxjs";
import type { Point } from "../../model/maths.js";
import type { Button, Msg, Touch } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { isGameKey } from "../../model/workbench/queries.js";
import { shortcutFor } from "../../model/workbench/shortcuts.js";
import { isPlaying } from "../../model/workbench/timeline.js";

const FIELDS =
  ".side :is(input, select, textarea, [contenteditable]), dialog, :is(input, textarea):not(.tickfold *)";
/** These take the arrows only while the clock is stopped. */
const TIMELINE_FIELDS = ".timeline :is(input, select)";

const isIn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Holding one of these keys presses its button again and again. */
const REPEATING: readonly (Button | undefined)[] = ["back", "step", "zoomIn", "zoomOut"];

const PAN_PIXELS = 60;
const PANS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -PAN_PIXELS, y: 0 },
  ArrowRight: { x: PAN_PIXELS, y: 0 },
  ArrowUp: { x: 0, y: -PAN_PIXELS },
  ArrowDown: { x: 0, y: PAN_PIXELS },
};

const messageFor = (event: KeyboardEvent, model: Model): Msg | null => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const down = event.type === "keydown";
  // AltGr, which some keyboards need for a bracket, arrives as Ctrl and Alt together.
  const isForBrowser = event.metaKey || event.ctrlKey !== event.altKey;
  const isForTimeline =
    isIn(event, TIMELINE_FIELDS) && key.length > 1 && !isPlaying(model.timeline);
  if (isIn(event, FIELDS) || (down && (isForBrowser || isForTimeline))) return null;
  if (down && event.shiftKey && key in PANS && model.camera.framing.zoom > 1) {
    event.preventDefault();
    return { type: "pan", ...PANS[key] };
  }
  const isForGame = isGameKey(model, key);
  if (!isForGame && key === " " && isIn(event, "button")) return null;
  if (isForGame || shortcutFor(key) !== undefined) event.preventDefault();
  const isIgnoredRepeat = event.repeat && (isForGame || !REPEATING.includes(shortcutFor(key)));
  return isIgnoredRepeat || (!down && !isForGame) ? null : { type: "keyboard", key, down };
};

export const keyboard = (latest: () => Model): Observable<Msg> =>
  merge(
    fromEvent<KeyboardEvent>(window, "keydown"),
    fromEvent<KeyboardEvent>(window, "keyup"),
  ).pipe(
    map((event) => messageFor(event, latest())),
    filter((msg) => msg !== null),
  );

/** The moments after which a key's release would never be heard. */
export const focusLosses = (): Observable<Msg> =>
  merge(
    fromEvent(window, "blur"),
    fromEvent(document, "visibilitychange"),
    fromEvent(document, "focusin").pipe(filter((event) => isIn(event, FIELDS))),
  ).pipe(map(() => ({ type: "focusLost" })));

const PHASES = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "up",
} as const;
/** A wheel's notch is about 100 pixels, or 3 lines, and zooms by a fifth. */
const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 33;

export const pointer = (stage: HTMLElement): Observable<Msg> => {
  const pixel = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  // Moves and releases are heard on the window, since a drag may leave the stage.
  const touches = Object.entries(PHASES).map(([name, phase]) =>
    fromEvent<PointerEvent>(phase === "down" ? stage : window, name).pipe(
      filter(({ button, buttons }) => (phase === "move" ? buttons !== 0 : button <= 0)),
      map((event): Touch => ({ type: "touch", phase, id: event.pointerId, ...pixel(event) })),
    ),
  );
  const wheel = fromEvent<WheelEvent>(stage, "wheel", { passive: false }).pipe(
    tap((event) => event.preventDefault()),
    map((event): Msg => {
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE);
      return { type: "wheel", at: pixel(event), factor: Math.exp(-pixels * ZOOM_PER_PIXEL) };
    }),
  );
  return merge(...touches, wheel);
};

export const resizes = (stage: Element): Observable<Msg> =>
  new Observable<Msg>((subscriber) => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const [width, height] = [Math.max(1, contentRect.width), Math.max(1, contentRect.height)];
      subscriber.next({ type: "resized", stage: { width, height } });
    });
    observer.observe(stage);
    return () => observer.disconnect();
  });

/** Files that are chosen or dropped on the page. */
export const files = (root: Element): Observable<File> => {
  const chosen = fromEvent(root, "change").pipe(
    map(({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== "file") return undefined;
      const file = target.files?.[0];
      // Otherwise choosing the same file again would be no change.
      target.value = "";
      return file;
    }),
  );
  const dropped = merge(
    fromEvent<DragEvent>(root, "dragover"),
    fromEvent<DragEvent>(root, "drop"),
  ).pipe(
    filter(({ dataTransfer }) => dataTransfer?.types.includes("Files") ?? false),
    tap((event) => event.preventDefault()),
    map(({ type, dataTransfer }) => (type === "drop" ? dataTransfer?.files[0] : undefined)),
  );
  return merge(chosen, dropped).pipe(filter((file) => file !== undefined));
};
