/** Personal bests and the Code panel's source, in localStorage. */
import * as E from "fp-ts/lib/Either.js";
import type { Decoder } from "../../model/codec.js";
import { parseJson } from "../../model/json.js";
import { COLLECTIONS, type Collections, type StoredItem } from "../../model/workbench/storage.js";

const prefixOf = (collection: keyof Collections): string => `tickfold/${collection}/`;

const readCollection = <A>(collection: keyof Collections, codec: Decoder<A>): Record<string, A> => {
  // Merely touching localStorage throws if the browser blocks it. Writing reports that.
  const items = E.getOrElse((): [string, string][] => [])(
    E.tryCatch(() => Object.entries<string>(localStorage), E.toError),
  );
  const prefix = prefixOf(collection);
  return Object.fromEntries(
    items.flatMap(([key, text]) => {
      const value = key.startsWith(prefix) ? E.toUnion(parseJson(text)) : undefined;
      return codec.is(value) ? [[key.slice(prefix.length), value]] : [];
    }),
  );
};

export const readCollections = (): Collections => ({
  bests: readCollection("bests", COLLECTIONS.bests),
  sources: readCollection("sources", COLLECTIONS.sources),
});

export const storeItem = ({ collection, key, value }: StoredItem): void =>
  localStorage.setItem(prefixOf(collection) + key, JSON.stringify(value));
