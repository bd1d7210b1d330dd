import * as Rx from "rxjs";
import type { Answer } from "../../model/answer.js";
import type { ScriptSpec } from "../../model/launch.js";
import type { Controller } from "../seats/controller.js";
import { CLOSED, untilFault } from "../seats/lifetime.js";
import type { Reply, Request } from "./sandbox-worker.js";

const fail = (event: Event): never => {
  event.preventDefault();
  const message = event instanceof ErrorEvent ? event.message : "the sandbox could not be loaded";
  throw new Error(message.replace(/^(Uncaught )?Error: /, ""));
};

/**
 * A fresh instance of a script in a Web Worker of its own, so that stopping it stops no other.
 * `onDownload` hears the share of its engine that has arrived, and null once that is over.
 */
export const sandboxInPage = (
  spec: ScriptSpec,
  seed: number,
  seat: number,
  onDownload: (share: number | null) => void = () => undefined,
): Controller =>
  untilFault(() => {
    const worker = new Worker(new URL("./sandbox-worker.js", import.meta.url), { type: "module" });
    const closed = new Rx.ReplaySubject<Answer>(1);
    const replies = Rx.fromEvent(worker, "message", ({ data }: MessageEvent<Reply>) => data);
    const answers = Rx.merge(
      replies.pipe(Rx.filter((reply) => typeof reply !== "number")),
      Rx.fromEvent(worker, "error").pipe(Rx.map(fail)),
      closed,
    );
    replies
      .pipe(
        Rx.filter((reply) => typeof reply === "number"),
        Rx.takeUntil(answers.pipe(Rx.catchError(() => Rx.of(null)))),
        Rx.endWith(null),
      )
      .subscribe(onDownload);
    let open: Request["open"] = [spec, seed, seat];
    return {
      ask: (observation) => {
        worker.postMessage({ open, observation } satisfies Request);
        open = undefined;
        return Rx.firstValueFrom(answers);
      },
      close: () => {
        worker.terminate();
        closed.next(CLOSED);
      },
    };
  });
