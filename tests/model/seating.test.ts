import { expect, it } from "vitest";
import { planSeating } from "../../src/model/seating.js";
import { accepted, refusal } from "../results.js";

const seats = {
  roles: { walker: { default: "slow" }, dog: { default: null } },
  list: (walkers) => [...Array(walkers).fill("walker"), "dog"],
};
const script = (name, more) => ({ role: "walker", spec: { type: "script", name }, ...more });
const names = (requests) =>
  accepted(planSeating(seats, 3, requests)).map(({ seat, spec }) => `${seat} ${spec.name}`);

it("fills a role's seats in order, the last request filling the rest", () => {
  expect(names([script("a"), script("b")])).toEqual(["0 a", "1 b", "2 b"]);
  expect(names([script("a", { role: "dog" })])).toEqual(["0 slow", "1 slow", "2 slow", "3 a"]);
});

it("gives one seat to a request for it, keeps one free, and drops a request that no longer fits", () => {
  const requests = [
    script("a", { seat: 1 }),
    script("", { seat: 0, spec: null }),
    script("b", { seat: 3 }),
  ];
  expect(names(requests)).toEqual(["1 a", "2 slow"]);
});

it("refuses more controllers than seats, and more than 32 of a user's own", () => {
  expect(refusal(planSeating(seats, 1, [script("a"), script("b")]))).toContain("has 1 such seat");
  expect(accepted(planSeating(seats, 32, [script("a")]))).toHaveLength(32);
  expect(accepted(planSeating(seats, 40, []))).toHaveLength(40);
  expect(refusal(planSeating(seats, 33, [script("a")]))).toContain("the limit is 32");
});
