/**
 * How sources are filed. Each has a key, and all that belongs to it lies under that key and a slash:
 * the name of its file, and the versions that it has replaced. Nothing here looks inside a key.
 */

/** Texts by key, as they are stored. */
export type Sources = Readonly<Record<string, string>>;

/** Where the name of the file that a source was opened from is kept. */
export const fileNameKey = (key: string): string => `${key}/file`;

export interface EarlierVersion {
  /** It is filed as any source is, under a key of its own. */
  readonly key: string;
  /** A version that was replaced later has a higher number. */
  readonly number: number;
}

export const earlierKey = (key: string, number: number): string =>
  number === 0 ? `${key}/earlier` : `${key}/earlier/${number}`;

/** The versions that a source has replaced, the latest first. */
export const earlierVersions = (sources: Sources, key: string): EarlierVersion[] =>
  Object.keys(sources)
    .map((each) => ({ key: each, number: Number(/\/(\d+)$/.exec(each)?.[1] ?? 0) }))
    .filter((version) => version.key === earlierKey(key, version.number))
    .sort((a, b) => b.number - a.number);
