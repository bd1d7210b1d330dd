import type { Answer, Fault } from "../../model/answer.js";

/** What a controller leaves after its last turn. */
export interface Parting {
  readonly log: readonly string[];
  /** A fault that came to light too late to be a message of the run. */
  readonly fault?: Fault;
}

/** Whatever fills one seat: a built-in, a script, a program or a socket. */
export interface Controller {
  /** Its own failure is an Answer too. It throws or rejects only if the machine fails it. */
  ask(observation: unknown): Answer | Promise<Answer>;
  /** Lets it end by itself once the run is over. It never rejects, and `close` still follows. */
  finish?(): Promise<Parting | undefined>;
  /** Ends whatever it started, at once. */
  close(): void;
}
