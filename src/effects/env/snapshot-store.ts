import type { Env, EnvStep } from "../../model/env/env.js";
import { snapshotOf, stepFromSnapshot } from "../../model/env/snapshots.js";

interface SnapshotStore {
  keep(step: EnvStep): string;
  restore(text: string): EnvStep;
}

/** So many of the latest snapshots are restored at once. Any other is played again from its seed. */
const REMEMBERED_SNAPSHOTS = 4096;
const REMEMBERED_LENGTH = 32 * 1024 * 1024;

/** Keeps and restores states as text, and remembers the latest. */
export const snapshotStore = (env: Env): SnapshotStore => {
  const remembered = new Map<string, EnvStep>();
  let length = 0;
  const remember = (text: string, step: EnvStep): void => {
    if (!remembered.delete(text)) length += text.length;
    remembered.set(text, step);
    for (const oldest of remembered.keys()) {
      if (remembered.size <= REMEMBERED_SNAPSHOTS && length <= REMEMBERED_LENGTH) return;
      remembered.delete(oldest);
      length -= oldest.length;
    }
  };
  return {
    keep: (step: EnvStep): string => {
      const text = snapshotOf(step.state);
      remember(text, step);
      return text;
    },
    restore: (text: string): EnvStep => {
      const step = remembered.get(text) ?? stepFromSnapshot(env, text);
      remember(text, step);
      return step;
    },
  };
};
