/** The keyboard as a stream of messages, less the keys that are meant for a control or the browser. */
import { filter, fromEvent, ignoreElements, map, merge, tap, type Observable } from "rxjs";
import type { Point } from "../../model/maths.js";
import type { Button, Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { isGameKey } from "../../model/workbench/queries.js";
import {
  chordOf,
  isBrowserShortcut,
  keyNameOf,
  shortcutFor,
} from "../../model/workbench/shortcuts.js";
import { isPlaying } from "../../model/workbench/timeline.js";

const FIELDS = "dialog *, dialog, form :not(button), textarea, .side input:not([type=checkbox])";
/** A click leaves the focus on these, though the user has finished with them. */
const CLICKABLES = "button, select, [type=checkbox]";

/** Holding one of these keys presses its button again and again. */
const REPEATING: readonly (Button | undefined)[] = ["back", "step", "zoomIn", "zoomOut"];

const PAN_PIXELS = 60;
const PANS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -PAN_PIXELS, y: 0 },
  ArrowRight: { x: PAN_PIXELS, y: 0 },
  ArrowUp: { x: 0, y: -PAN_PIXELS },
  ArrowDown: { x: 0, y: PAN_PIXELS },
};

/** Whether every key is for this element: a field of ours, or a widget of the page around us. */
const takesAllKeys = (root: Element, focus: EventTarget | null): boolean => {
  if (!(focus instanceof HTMLElement)) return false;
  if (focus.isContentEditable) return true;
  const isOurs = root.contains(focus.closest(".tickfold"));
  return isOurs ? focus.matches(FIELDS) : !focus.contains(root) && !focus.matches("a, button");
};

/** Whether a control that the user has gone to is worked with this key. */
const takesKey = (control: Element, key: string, model: Model): boolean => {
  if (control.matches(".timeline :is(input, select)"))
    return key.length > 1 && !isPlaying(model.timeline);
  if (control.matches("select, input")) return true;
  return (
    control.matches("a, button") && (key === "Enter" || (key === " " && !isGameKey(model, key)))
  );
};

/** Clicks the button that lists this key as its own, and says whether there is one. */
const pressOwnButton = (root: Element, event: KeyboardEvent): boolean => {
  const own = root.querySelector<HTMLElement>(
    `[aria-keyshortcuts~="${CSS.escape(chordOf(event))}" i]`,
  );
  if (own === null) return false;
  event.preventDefault();
  own.click();
  return true;
};

export const keyboard = (root: Element, latest: () => Model): Observable<Msg> => {
  /** The controls that have been clicked since the user last moved the focus with Tab. */
  let clicked = new WeakSet<Element>();
  /** The game's keys that are down, by their place, since a release may come under another name. */
  const held = new Map<string, string>();

  const onPress = (event: KeyboardEvent): Msg | null => {
    const [model, focus] = [latest(), event.target];
    if (event.key === "Tab") clicked = new WeakSet();
    // macOS reports no release while Command is down.
    if (event.key === "Meta") return { type: "focusLost" };
    if (takesAllKeys(root, focus) || pressOwnButton(root, event) || isBrowserShortcut(event))
      return null;
    const key = isGameKey(model, event.key) ? event.key : keyNameOf(event);
    const [isForGame, shortcut] = [isGameKey(model, key), shortcutFor(key)];
    const isUsed = isForGame || shortcut !== undefined;
    if (focus instanceof HTMLElement) {
      if (isUsed && clicked.has(focus)) focus.blur();
      else if (takesKey(focus, key, model)) return null;
    }
    if (event.shiftKey && key in PANS && model.camera.framing.zoom > 1) {
      event.preventDefault();
      return { type: "pan", ...PANS[key] };
    }
    if (isUsed) event.preventDefault();
    if (event.repeat && (isForGame || !REPEATING.includes(shortcut))) return null;
    if (isForGame) held.set(event.code || key, key);
    return { type: "keyboard", key, down: true };
  };

  const onRelease = (event: KeyboardEvent): Msg | null => {
    const place = event.code || keyNameOf(event);
    const key = held.get(place);
    held.delete(place);
    if (key === undefined) return null;
    event.preventDefault();
    return { type: "keyboard", key, down: false };
  };

  const noteClick = ({ target }: Event): void => {
    if (!(target instanceof Element)) return;
    const control = target.closest("label")?.control ?? target.closest(CLICKABLES);
    if (control?.matches(CLICKABLES)) clicked.add(control);
  };

  // Chrome's autofill sends key events that have no key.
  const keys = (name: string): Observable<KeyboardEvent> =>
    fromEvent<KeyboardEvent>(window, name).pipe(filter(({ key }) => typeof key === "string"));

  return merge(
    keys("keydown").pipe(map(onPress)),
    keys("keyup").pipe(map(onRelease)),
    fromEvent(root, "pointerdown").pipe(tap(noteClick), ignoreElements()),
  ).pipe(filter((msg) => msg !== null));
};

/** The moments after which a key's release would never be heard. */
export const focusLosses = (root: Element): Observable<Msg> =>
  merge(
    fromEvent(window, "blur"),
    fromEvent(document, "visibilitychange"),
    // A long touch, such as on the pad, also sends this event.
    fromEvent<MouseEvent>(window, "contextmenu").pipe(filter(({ button }) => button === 2)),
    fromEvent(document, "focusin").pipe(filter(({ target }) => takesAllKeys(root, target))),
  ).pipe(map(() => ({ type: "focusLost" })));
