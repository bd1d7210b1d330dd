/**
 * An immutable list that is added to on every step and seldom read. A `Log` alone copies a chunk for
 * each item, and a chain alone grows too deep for `JSON.stringify`, so short chains go into a `Log`.
 */
import { appended, logOf, sliceOf, type Log } from "../log.js";

interface Link<A> {
  readonly item: A;
  readonly before: Link<A> | null;
}

export interface Trail<A> {
  readonly chains: Log<Link<A> | null>;
  readonly last: Link<A> | null;
  readonly length: number;
}

const CHAIN_LENGTH = 32;

export const EMPTY_TRAIL: Trail<never> = { chains: logOf(), last: null, length: 0 };

export const extended = <A>({ chains, last, length }: Trail<A>, item: A): Trail<A> =>
  length % CHAIN_LENGTH === 0
    ? { chains: appended(chains, last), last: { item, before: null }, length: length + 1 }
    : { chains, last: { item, before: last }, length: length + 1 };

const itemsUpTo = <A>(last: Link<A> | null): A[] => {
  const items: A[] = [];
  for (let link = last; link !== null; link = link.before) items.push(link.item);
  return items.reverse();
};

export const itemsOf = <A>({ chains, last }: Trail<A>): A[] =>
  [...sliceOf(chains), last].flatMap(itemsUpTo);
