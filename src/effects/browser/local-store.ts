/** Personal bests, challenges' scores and the Code panel's source, in localStorage, which all tabs share. */
import * as E from "fp-ts/lib/Either.js";
import { filter, fromEvent, ignoreElements, map, merge, tap, type Observable } from "rxjs";
import type { Decoder } from "../../model/codec.js";
import { readJson } from "../../model/json-data.js";
import {
  COLLECTIONS,
  withChanges,
  type Changes,
  type Collections,
  type StoredElsewhere,
  type StoredItem,
} from "../../model/workbench/storage.js";

/** An item's name and its JSON, which is null for one that is removed. */
type Item = readonly [name: string, text: string | null];

/** What the storage held when this page last read or wrote it. */
let known = new Map<string, string | null>();
/** What the browser has refused to store. It is offered again with each later write. */
const unwritten = new Map<string, string | null>();

const prefixOf = (collection: keyof Collections): string => `tickfold/${collection}/`;

const readItems = (): Item[] => {
  // Merely touching localStorage throws if the browser blocks it. Writing reports that.
  const items = E.getOrElse((): Item[] => [])(
    E.tryCatch(() => Object.entries<string>(localStorage), E.toError),
  );
  known = new Map(items);
  return items;
};

const changesIn = <A>(
  items: readonly Item[],
  collection: keyof Collections,
  codec: Decoder<A>,
): Changes<A> => {
  const prefix = prefixOf(collection);
  return Object.fromEntries(
    items.flatMap(([name, text]) => {
      if (!name.startsWith(prefix)) return [];
      const value = text === null ? null : E.toUnion(readJson(text));
      return value === null || codec.is(value) ? [[name.slice(prefix.length), value]] : [];
    }),
  );
};

const byCollection = (items: readonly Item[]): StoredElsewhere["changes"] => ({
  bests: changesIn(items, "bests", COLLECTIONS.bests),
  sources: changesIn(items, "sources", COLLECTIONS.sources),
  scores: changesIn(items, "scores", COLLECTIONS.scores),
});

export const readCollections = (): Collections => {
  const { bests, sources, scores } = byCollection(readItems());
  return {
    bests: withChanges({}, bests),
    sources: withChanges({}, sources),
    scores: withChanges({}, scores),
  };
};

const write = ([name, text]: Item): void => {
  if (text === null) localStorage.removeItem(name);
  else localStorage.setItem(name, text);
  known.set(name, text);
  unwritten.delete(name);
};

const writeRefusedItems = (): void => {
  for (const item of unwritten) E.tryCatch(() => write(item), E.toError);
};

/** It throws what the browser throws. */
export const storeItem = ({ collection, key, value }: StoredItem): void => {
  const item: Item = [prefixOf(collection) + key, value === null ? null : JSON.stringify(value)];
  unwritten.set(...item);
  write(item);
  writeRefusedItems();
};

const itemsChangedElsewhere = (): Item[] => {
  const before = known;
  readItems();
  return [...new Set([...before.keys(), ...known.keys()])]
    .map((name): Item => [name, known.get(name) ?? null])
    .filter(([name, text]) => text !== (before.get(name) ?? null));
};

const askIfUnwritten = (leaving: Event): void => {
  writeRefusedItems();
  if (unwritten.size > 0) leaving.preventDefault();
};

/** Tells of what other tabs store, and has the browser ask before unstored work is left behind. */
export const followLocalStore = (): Observable<StoredElsewhere> =>
  merge(
    // A page that Back brings out of the browser's cache has missed the events of its time there.
    merge(fromEvent(window, "storage"), fromEvent(window, "pageshow")).pipe(
      map(itemsChangedElsewhere),
      filter((items) => items.length > 0),
      tap((items) => items.forEach(([name]) => unwritten.delete(name))),
      map((items): StoredElsewhere => ({ type: "storedElsewhere", changes: byCollection(items) })),
    ),
    fromEvent(window, "beforeunload").pipe(tap(askIfUnwritten), ignoreElements()),
  );
