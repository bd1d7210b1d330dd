import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sliceOf } from "../../../src/model/log.js";
import * as h from "../../../src/model/recording/history.js";
import { foldedOn, unfolded } from "../../../src/model/recording/unfolded.js";
import { entryLists, linesOf, messagesOf, playedOut, press, START, tally, ticks } from "./tally.js";

const historyOf = (entries, from = h.historyFrom(START.world)) =>
  messagesOf(entries).reduce((history, message) => h.recorded(tally, history, message), from);

describe("seeking", () => {
  it("equals playing to that tick, from wherever it starts", () =>
    fc.assert(
      fc.property(entryLists, fc.array(fc.nat()), (entries, picks) => {
        const [history, { worlds, last }] = [historyOf(entries), playedOut(entries)];
        expect(history.head.world).toEqual(last);
        let cursor = history.head;
        for (const tick of [history.head.tick, ...picks, 0, 300].map(
          (pick) => pick % worlds.length,
        )) {
          cursor = h.foldTo(tally, history, cursor, tick);
          expect(cursor).toEqual({ ...h.placeOf(history, tick), world: worlds[tick] });
        }
      }),
    ));

  it("ends the same at any speed", () =>
    fc.assert(
      fc.property(entryLists, fc.integer({ min: 1, max: 400 }), (entries, stride) => {
        const history = historyOf(entries);
        let cursor = h.firstMoment(history);
        while (cursor.tick < history.head.tick)
          cursor = h.foldTo(
            tally,
            history,
            cursor,
            Math.min(history.head.tick, cursor.tick + stride),
          );
        expect(h.beforeNextTick(tally, history, cursor)).toEqual(history.head);
      }),
    ));

  it("folds only from the keyframe before, and no further than it is allowed", () => {
    const history = historyOf([ticks(3000)]);
    let folded = 0;
    const counting = { ...tally, update: (...given) => (folded++, tally.update(...given)) };
    h.momentAt(counting, history, 2710);
    expect(folded).toBe(10);
    expect(h.foldTo(tally, history, history.head, 599, 5).tick).toBe(305);
  });

  it("keeps to the stored keyframes under other rules", () => {
    const history = historyOf([ticks(700)]);
    const other = { ...tally, update: (world) => ({ ...world, sum: 0 }) };
    const at299 = h.momentAt(other, history, 299);
    expect(at299.world.sum).toBe(0);
    expect(h.foldTo(other, history, at299, 300).world).toEqual(playedOut([ticks(300)]).last);
  });
});

it("branches at any tick as if that were all there had been, and keeps the old future", () =>
  fc.assert(
    fc.property(entryLists, fc.nat(), entryLists, (entries, pick, more) => {
      const history = historyOf(entries);
      const fork = h.momentAt(tally, history, pick % (history.head.tick + 1));
      const branch = historyOf(more, h.cutAt(history, fork));
      const unbroken = historyOf([...h.entriesBetween(history, h.START, fork), ...more]);
      expect(branch.head).toEqual(unbroken.head);
      expect([...h.linesAfter(branch, h.START)]).toEqual([...h.linesAfter(unbroken, h.START)]);
      expect([...h.linesAfter(history, h.START)]).toEqual(linesOf(entries).slice(2, -1));
    }),
  ));

it("gives a run's lines in pieces that miss and repeat nothing", () =>
  fc.assert(
    fc.property(entryLists, entryLists, (early, late) => {
      const first = historyOf(early);
      const both = historyOf(late, first);
      const pieces = [...h.linesAfter(first, h.START), ...h.linesAfter(both, first.head)];
      expect(messagesOf(pieces)).toEqual(messagesOf([...h.linesAfter(both, h.START)]));
    }),
  ));

describe("a history of bare messages", () => {
  const foldedWhole = (entries, slice) => {
    let state = {
      ...unfolded(START.world, entries),
      reached: { ...h.START, world: START.world },
    };
    let slices = 0;
    for (; !state.isHeadKnown; slices++)
      state = foldedOn(tally, state.history, state.reached, slice);
    return { ...state.history, slices };
  };

  it("folds, in slices of any size, to the history of the live run", () =>
    fc.assert(
      fc.property(entryLists, fc.integer({ min: 1, max: 700 }), (entries, slice) => {
        const [folded, live] = [foldedWhole(entries, slice), historyOf(entries)];
        expect(folded.head).toEqual(live.head);
        expect(sliceOf(folded.keyframes)).toEqual(sliceOf(live.keyframes));
      }),
    ));

  it("skips the ticks that come after the outcome", () => {
    const { head, slices } = foldedWhole([ticks(5), press("!"), ticks(1e8 - 5)], 100);
    expect([head.tick, head.world.tick, slices]).toEqual([1e8, 5, 2]);
  });
});

it("releases the keys and the pointer that are down at the head", () => {
  const pointer = (phase, x) => ({ type: "pointer", phase, x, y: 0 });
  const releasesOf = (...entries) => h.releases(historyOf(entries));
  expect(
    releasesOf(press("a"), press("b"), press("a", false), { type: "button", button: "b" }),
  ).toEqual([press("b", false)]);
  expect(releasesOf(pointer("down", 1), pointer("move", 2))).toEqual([pointer("up", 2)]);
  expect(releasesOf(pointer("down", 1), pointer("up", 1), pointer("move", 2))).toEqual([]);
});
