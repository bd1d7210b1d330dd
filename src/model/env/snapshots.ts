/** A state as text that a client can keep. It is the seed and the actions, so any process can open it. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { digest } from "../digest.js";
import { readJson } from "../json-data.js";
import { Seed } from "../random.js";
import type { Env, EnvStep } from "./env.js";
import type { EnvState } from "./episode.js";
import { itemsOf } from "./trail.js";
import { BadRequest, startingAt } from "./vector.js";

const Snapshot = c.struct({ seed: Seed, actions: c.list(c.json), digest: c.string });

const digestOf = ({ world, progress }: EnvState): string => digest([world, progress]);

export const snapshotOf = (state: EnvState): string =>
  JSON.stringify({
    seed: state.cast.seed,
    actions: itemsOf(state.actions),
    digest: digestOf(state),
  });

/** Plays the snapshot's actions again, and refuses it unless they lead to the same state. */
export const stepFromSnapshot = (env: Env, text: string): EnvStep => {
  const snapshot = E.flatMap(readJson(text), (json) => c.decode(Snapshot, json));
  if (E.isLeft(snapshot)) throw new BadRequest("request", "this is not a state that was kept");
  const { seed, actions, digest: expected } = snapshot.right;
  const played = E.tryCatch(
    () =>
      actions.reduce<EnvStep>(
        ({ state }, action) => env.step(state, action),
        startingAt(env.reset(seed).state),
      ),
    E.toError,
  );
  if (E.isRight(played) && digestOf(played.right.state) === expected) return played.right;
  throw new BadRequest("request", "this state was kept from another task, scenario or role");
};
