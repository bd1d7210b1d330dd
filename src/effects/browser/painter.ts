/** Draws the page. A simulation in the making may fail to draw, and the rest must still work. */
import { atTick } from "../../model/mistake.js";
import { problemOf } from "../../model/problem.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { isPlaying } from "../../model/workbench/timeline.js";
import type { Guard, View } from "../../view/workbench/nodes.js";
import { failedPart, page } from "../../view/workbench/page.js";
import type { OnDemandParts } from "./on-demand.js";
import { renderer } from "./patch.js";

export type Painter = (model: Model, parts?: OnDemandParts) => void;

export const painter = (root: Element, dispatch: (msg: Msg) => void): Painter => {
  const show = renderer(root, dispatch);
  let [rebuilds, hasFailed] = [0, false];
  /** Gives the causes of what could not be drawn. */
  const attempt = (model: Model, parts?: OnDemandParts): string[] => {
    const views = parts?.views ?? null;
    const failures: string[] = [];
    const fail = (thrown: unknown): View => {
      const { message } = problemOf(atTick(model.timeline.cursor.tick, thrown));
      failures.push(message);
      return failedPart(message);
    };
    const guard: Guard = (draw) => {
      try {
        return draw();
      } catch (thrown) {
        return fail(thrown);
      }
    };
    try {
      show({ ...page(model, views, guard), key: rebuilds }, parts?.editorModule);
    } catch (thrown) {
      // A malformed node has left the DOM half patched. A new key builds it afresh.
      show({ ...page(model, views, () => fail(thrown)), key: ++rebuilds });
    }
    return failures;
  };
  return (model, parts) => {
    let failures = attempt(model, parts);
    if (failures.length > 0 && model.ghost?.isShown) {
      const [all, own] = [failures, attempt({ ...model, ghost: null }, parts)];
      if (own.length < all.length) dispatch({ type: "ghostFailed", cause: all[0] });
      failures = own;
    }
    const isNews = failures.length > 0 && (!hasFailed || isPlaying(model.timeline));
    hasFailed = failures.length > 0;
    if (isNews) dispatch({ type: "loopFailed", text: `it could not be drawn: ${failures[0]}` });
  };
};
