/** The ghost in the scene, and its mark on the timeline. */
import { distance, type Box } from "../../model/maths.js";
import type { Body, ViewContext } from "../../model/presentation.js";
import { grouped } from "../../model/words.js";
import {
  ghostOnShow,
  MOST_PATHS,
  pathTicks,
  plainContext,
  type Ghost,
} from "../../model/workbench/ghost.js";
import type { Model } from "../../model/workbench/model.js";
import type { Run } from "../../model/workbench/run.js";
import { faintlyOver } from "../faint.js";
import { h, short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { button } from "../widgets.js";
import type { View } from "./nodes.js";

type Camera = ViewContext<unknown, unknown>["camera"];

/** A step that is this many times those beside it is a jump, such as a wrap or a reset. */
const JUMP = 4;

/** In a game of turns every move is a jump, so there the pen never lifts. */
const strokes = (places: readonly Body[], liftsAtJumps: boolean): string => {
  const steps = places.map((place, at) => (at === 0 ? 0 : distance(place, places[at - 1])));
  const isJump = (at: number): boolean =>
    liftsAtJumps &&
    steps[at] > Math.max(places[at].radius, JUMP * steps[at - 1], JUMP * (steps[at + 1] ?? 0));
  return steps.some((step) => step > 0)
    ? places
        .map(({ x, y }, at) => `${at === 0 || isJump(at) ? "M" : "L"}${short(x)} ${short(y)}`)
        .join("")
    : "";
};

const bodiesIn = ({ simulation }: Run, world: unknown): readonly Body[] =>
  simulation.inspection?.bodies(world) ?? [];

/** Paths for bodies that are just where the run has them would be clutter. The first always gets one. */
const idsToTrace = (theirs: readonly Body[], ours: readonly Body[]): Set<number> => {
  const places = new Map(ours.slice(0, 2 * MOST_PATHS).map((body) => [body.id, body]));
  const isApart = (body: Body): boolean => {
    const twin = places.get(body.id);
    return twin === undefined || distance(body, twin) > 0;
  };
  return new Set(
    theirs
      .slice(0, MOST_PATHS)
      .filter((body, at) => at === 0 || isApart(body))
      .map(({ id }) => id),
  );
};

/** Where these bodies go between two ticks. */
const pathData = ({ run, paths }: Ghost, ids: Set<number>, from: number, to: number): string => {
  const byId = new Map(Array.from(ids, (id): [number, Body[]] => [id, []]));
  for (const { tick, bodies } of paths?.samples ?? [])
    if (tick >= from && tick <= to) for (const body of bodies) byId.get(body.id)?.push(body);
  const liftsAtJumps = run.simulation.seats?.turns === undefined;
  return Array.from(byId.values(), (places) => strokes(places, liftsAtJumps)).join("");
};

/** The way that each body came is a line, and the way that it will go is a fainter one. */
const paths = (ghost: Ghost, ids: Set<number>, scale: number): VNode<never> => {
  const [{ tick }, reach] = [ghost.cursor, pathTicks(ghost.run.simulation)];
  const pen = {
    fill: "none",
    stroke: colour("purple"),
    "stroke-width": 1.5 / scale,
    "stroke-linejoin": "round",
  };
  return svg("g", pen, [
    svg("path", { d: pathData(ghost, ids, tick - reach, tick), "stroke-opacity": 0.4 }),
    svg("path", { d: pathData(ghost, ids, tick - 1, tick + reach), "stroke-opacity": 0.18 }),
  ]);
};

/** Round a crowd, the mask would cost more than it is worth. */
const MOST_SPOTLIT = 200;
const SPOT_RADII = 1.5;
const MASK_ID = "tickfold-ghost-bodies";

/** Fades all but the bodies further, so that a differing board or scoreboard stays readable. */
const spotlit = (shapes: VNode<never>, bodies: readonly Body[], visible: Box): VNode<never> => {
  if (bodies.length === 0 || bodies.length > MOST_SPOTLIT) return shapes;
  const spots = bodies.map(({ x, y, radius }) =>
    svg("circle", { cx: short(x), cy: short(y), r: short(SPOT_RADII * radius) }),
  );
  return svg("g", {}, [
    svg("mask", { id: MASK_ID, maskUnits: "userSpaceOnUse", ...visible, fill: "white" }, [
      svg("rect", { ...visible, opacity: 0.3 }),
      ...spots,
    ]),
    svg("g", { mask: `url(#${MASK_ID})` }, [shapes]),
  ]);
};

/** What lies over `scene`, which is the run's own as this camera sees it. */
export const ghostOver = (
  model: Model,
  scene: VNode<unknown>,
  camera: Camera,
): VNode<never> | null => {
  const ghost = ghostOnShow(model);
  if (ghost === null) return null;
  const { run, cursor } = ghost;
  const own = run.simulation.view(cursor.world, plainContext(run, cursor.world, camera, model.run));
  const shapes = faintlyOver(scene, own, run.simulation.bounds(cursor.world));
  const bodies = bodiesIn(run, cursor.world);
  const ids = idsToTrace(bodies, bodiesIn(model.run, model.timeline.cursor.world));
  return svg(
    "g",
    { "data-ghost": cursor.tick, "pointer-events": "none" },
    [paths(ghost, ids, camera.scale), spotlit(shapes, bodies, camera.visible)],
    { key: "ghost" },
  );
};

/** A flag over the timeline, at the first tick at which the run and the ghost differ. */
export const differenceMark = ({ ghost, run }: Model): View => {
  const tick = ghost?.isShown ? (ghost.comparison?.differsAt ?? null) : null;
  const text = tick === null ? "" : `First differs from the ghost at tick ${grouped(tick)}`;
  const left = `${short((100 * (tick ?? 0)) / Math.max(1, run.history.head.tick))}%`;
  return h("div.difference", {}, [
    h("span.unseen", { attrs: { role: "status" } }, text),
    tick !== null &&
      h("span.flag", { style: { left } }, [button("≠", { type: "seek", tick }, { name: text })]),
  ]);
};
