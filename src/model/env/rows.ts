/** How a vector of environments stands, as a reply gives it: in JSON, or packed as bytes. */
import type { Spaces } from "./spaces.js";
import { startedIn, type EnvVector } from "./vector.js";

/** The columns lie one after another in `bytes`, in this order. */
export interface Rows {
  readonly rewards: Float64Array;
  readonly scores: Float64Array;
  readonly observations: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** A zero byte, which no line of JSON starts with, and then the columns. */
  readonly bytes: Uint8Array;
}

/** A column of doubles must start at a multiple of 8, so the zero byte is the last of the first 8. */
const FIRST_COLUMN = 8;

/** Room for `count` environments whose observations have `size` numbers. */
export const emptyRows = (count: number, size: number): Rows => {
  const buffer = new ArrayBuffer(FIRST_COLUMN + count * (8 + 8 + 4 * size + 1 + 1));
  const after = (column: ArrayBufferView): number => column.byteOffset + column.byteLength;
  const rewards = new Float64Array(buffer, FIRST_COLUMN, count);
  const scores = new Float64Array(buffer, after(rewards), count);
  const observations = new Float32Array(buffer, after(scores), count * size);
  const terminated = new Uint8Array(buffer, after(observations), count);
  const truncated = new Uint8Array(buffer, after(terminated), count);
  const bytes = new Uint8Array(buffer, FIRST_COLUMN - 1);
  return { rewards, scores, observations, terminated, truncated, bytes };
};

export const fillRows = (rows: Rows, spaces: Spaces, vector: EnvVector): void => {
  const size = spaces.observation.names.length;
  for (let index = 0; index < vector.length; index++) {
    const { state, observation, reward, terminated, truncated } = startedIn(vector, index);
    rows.rewards[index] = reward;
    rows.scores[index] = state.score;
    spaces.write(observation, rows.observations, index * size);
    rows.terminated[index] = Number(terminated);
    rows.truncated[index] = Number(truncated);
  }
};

export const rowsAsJson = (rows: Rows): unknown => {
  const size = rows.observations.length / rows.rewards.length;
  return {
    rewards: [...rows.rewards],
    scores: [...rows.scores],
    observations: Array.from(rows.rewards, (_, index) => [
      ...rows.observations.subarray(index * size, (index + 1) * size),
    ]),
    terminated: Array.from(rows.terminated, Boolean),
    truncated: Array.from(rows.truncated, Boolean),
  };
};
