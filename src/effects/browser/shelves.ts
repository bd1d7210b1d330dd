/** Personal bests and the Code panel's source, in localStorage. */
import * as E from "fp-ts/lib/Either.js";
import type { Decoder } from "../../model/codec.js";
import { parseJson } from "../../model/json.js";
import { SHELVES, type Shelves } from "../../model/workbench/stored.js";

const prefixOf = (shelf: keyof Shelves): string => `tickfold/${shelf}/`;

const readShelf = <A>(shelf: keyof Shelves, codec: Decoder<A>): Record<string, A> => {
  // Merely touching localStorage throws if the browser blocks it. Writing reports that.
  const items = E.getOrElse((): [string, string][] => [])(
    E.tryCatch(() => Object.entries<string>(localStorage), E.toError),
  );
  const prefix = prefixOf(shelf);
  return Object.fromEntries(
    items.flatMap(([key, text]) => {
      const value = key.startsWith(prefix) ? E.toUnion(parseJson(text)) : undefined;
      return codec.is(value) ? [[key.slice(prefix.length), value]] : [];
    }),
  );
};

export const readShelves = (): Shelves => ({
  bests: readShelf("bests", SHELVES.bests),
  sources: readShelf("sources", SHELVES.sources),
});

export const shelve = (shelf: keyof Shelves, key: string, value: unknown): void =>
  localStorage.setItem(prefixOf(shelf) + key, JSON.stringify(value));
