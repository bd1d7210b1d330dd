import type { Duplex } from "node:stream";
import { JSONParser } from "@streamparser/json";
import * as E from "fp-ts/lib/Either.js";
import type { Fault } from "../../model/answer.js";
import { asciiJson } from "../../model/ascii-json.js";
import { grouped } from "../../model/words.js";

export type Received = E.Either<Fault, unknown>;

/** A connection that carries JSON values both ways. Nothing on it throws or rejects. */
export interface Connection {
  /** Settles once the system has taken the bytes, so a peer that never reads piles nothing up. */
  send(value: unknown): Promise<void>;
  receive(): Promise<Received>;
  close(): void;
}

const HUNG_UP: Received = E.left({ reason: "crash", detail: "it hung up" });
const NOT_JSON: Received = E.left({
  reason: "illegal",
  detail: "it sent something that is not JSON",
});

/** It reads only while a value is wanted, so whatever else a peer sends waits on the peer's side. */
async function* valuesOn(stream: Duplex, limit: number): AsyncGenerator<Received, Received> {
  const parser = new JSONParser({ separator: "", paths: ["$"] });
  const ready: Received[] = [];
  parser.onValue = ({ value }) => ready.push(E.right(value));
  parser.onError = () => ready.push(NOT_JSON);
  let unfinished = 0;
  for await (const chunk of stream) {
    parser.write(chunk);
    unfinished = ready.length > 0 ? 0 : unfinished + chunk.length;
    if (unfinished > limit)
      return E.left({
        reason: "memory",
        detail: `it sent a value of over ${grouped(limit)} bytes`,
      });
    for (const received of ready.splice(0)) {
      if (received === NOT_JSON) return received;
      yield received;
    }
  }
  return HUNG_UP;
}

/** `limit` is the most bytes that one value may take. */
export const connectionOver = (stream: Duplex, limit: number): Connection => {
  // A broken connection shows in the next `receive`.
  stream.on("error", () => undefined);
  const values = valuesOn(stream, limit);
  return {
    send: (value) =>
      new Promise((resolve) => stream.write(`${asciiJson(value)}\n`, () => resolve())),
    receive: () =>
      values.next().then(
        ({ value }) => value ?? HUNG_UP,
        () => HUNG_UP,
      ),
    close: () => void stream.destroy(),
  };
};
