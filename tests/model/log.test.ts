import fc from "fast-check";
import { expect, it } from "vitest";
import { deepFreeze } from "../../src/model/search/guards.js";
import {
  appended,
  countWhile,
  cutTo,
  itemAt,
  keptWhile,
  logOf,
  sliceOf,
} from "../../src/model/log.js";

it("keeps every version as it was, whichever of them grow or are cut", () =>
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(), fc.option(fc.nat(40), { freq: 2 })), { size: "medium" }),
      (moves) => {
        const versions = [{ log: logOf(), plain: [] }];
        for (const [item, [pick, below]] of moves.entries()) {
          const { log, plain } = versions[pick % versions.length];
          versions.push(
            below === null
              ? { log: appended(log, item), plain: [...plain, item] }
              : {
                  log: keptWhile(log, (each) => each < below),
                  plain: plain.filter((each) => each < below),
                },
          );
        }
        expect(versions.map(({ log }) => sliceOf(log))).toEqual(versions.map(({ plain }) => plain));
      },
    ),
  ));

it("shows a version nothing of a longer one", () => {
  const short = logOf([1, 2]);
  expect(sliceOf(appended(deepFreeze(short), 3))).toEqual([1, 2, 3]);
  expect([itemAt(short, 1), itemAt(short, 2), itemAt(short, -1)]).toEqual([
    2,
    undefined,
    undefined,
  ]);
  expect(sliceOf(short, -5, 9)).toEqual([1, 2]);
  expect(countWhile(short, () => true)).toBe(2);
});

it.each([0, 255, 256, 257, 512, 700])(
  "grows again from a cut at %i, and changes no version",
  (length) => {
    const plain = Array.from({ length: 700 }, (_, at) => at);
    const whole = plain.reduce((log, item) => deepFreeze(appended(log, item)), logOf());
    expect(whole).toEqual(logOf(plain));
    expect(sliceOf(appended(cutTo(whole, length), -1))).toEqual([...plain.slice(0, length), -1]);
    expect(sliceOf(whole)).toEqual(plain);
  },
);
