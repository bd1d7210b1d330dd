/** The pointer, the stage's size and the user's files, as streams. */
import { filter, fromEvent, ignoreElements, map, merge, Observable, tap } from "rxjs";
import type { Point } from "../../model/maths.js";
import { isPanning } from "../../model/workbench/camera.js";
import type { Msg, Touch } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";

/** Whether a finger, a pen or the mouse's main button is down. */
export const isPressed = ({ type, buttons }: PointerEvent): boolean =>
  type !== "pointerup" && type !== "pointercancel" && buttons % 2 === 1;

/** A wheel's notch is about 100 pixels, or 3 lines, and zooms by a fifth. */
const ZOOM_PER_PIXEL = 0.002;
const PIXELS_PER_LINE = 33;

export const pointer = (stage: Element, latest: () => Model): Observable<Msg> => {
  const pixel = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = stage.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  let hasPanned = false;
  // While one mouse button is down, another's press or release comes as a move.
  const touchOf = (event: PointerEvent): Touch | null => {
    const { pointerId: id, target, button } = event;
    const { camera } = latest();
    const touch = (phase: Touch["phase"]): Touch => ({ type: "touch", phase, id, ...pixel(event) });
    if (camera.fingers.some((finger) => finger.id === id)) {
      hasPanned = isPanning(camera);
      return touch(isPressed(event) ? "move" : "up");
    }
    const isOnStage = target instanceof Node && stage.contains(target);
    return isOnStage && button === 0 && isPressed(event) ? touch("down") : null;
  };
  // These are heard on the window, since a drag may leave the stage.
  const touches = ["pointerdown", "pointermove", "pointerup", "pointercancel"].map((name) =>
    fromEvent<PointerEvent>(window, name).pipe(
      map(touchOf),
      filter((touch) => touch !== null),
    ),
  );
  // A shape that is dragged along stays under the pointer, so the browser sends it a click.
  const swallowedClicks = fromEvent<MouseEvent>(stage, "click", { capture: true }).pipe(
    filter(({ detail }) => hasPanned && detail > 0),
    tap((event) => event.stopPropagation()),
    ignoreElements(),
  );
  const wheel = fromEvent<WheelEvent>(stage, "wheel", { passive: false }).pipe(
    tap((event) => event.preventDefault()),
    map((event): Msg => {
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_LINE);
      return { type: "wheel", at: pixel(event), factor: Math.exp(-pixels * ZOOM_PER_PIXEL) };
    }),
  );
  return merge(...touches, swallowedClicks, wheel);
};

/** A stage that is built afresh at the same size is no news, or a view that fails would loop. */
export const resizes = (stage: Element, latest: () => Model): Observable<Msg> =>
  new Observable<Msg>((subscriber) => {
    const measure = (): void => {
      const box = stage.getBoundingClientRect();
      const [width, height] = [Math.max(1, box.width), Math.max(1, box.height)];
      const known = latest().camera.stage;
      if (width !== known.width || height !== known.height)
        subscriber.next({ type: "resized", stage: { width, height } });
    };
    // An observer first reports a frame later, and till then the scene would be out of place.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    return () => observer.disconnect();
  });

export const GHOST_CHOOSER = "input[type=file][name=ghost]";

export interface GivenFile {
  readonly file: File;
  readonly asGhost?: boolean;
}

/** Files that are chosen or dropped on the page. */
export const files = (root: Element): Observable<GivenFile> => {
  const chosen = fromEvent(root, "change").pipe(
    map(({ target }) => {
      if (!(target instanceof HTMLInputElement) || !target.matches(".tickfold [type=file]"))
        return undefined;
      const file = target.files?.[0];
      // Otherwise choosing the same file again would be no change.
      target.value = "";
      return file && { file, asGhost: target.matches(GHOST_CHOOSER) };
    }),
  );
  const dropped = merge(
    fromEvent<DragEvent>(root, "dragover"),
    fromEvent<DragEvent>(root, "drop"),
  ).pipe(
    filter(({ dataTransfer }) => dataTransfer?.types.includes("Files") ?? false),
    tap((event) => event.preventDefault()),
    map(({ type, dataTransfer }) => (type === "drop" ? dataTransfer?.files[0] : undefined)),
    map((file) => file && { file }),
  );
  return merge(chosen, dropped).pipe(filter((file) => file !== undefined));
};
