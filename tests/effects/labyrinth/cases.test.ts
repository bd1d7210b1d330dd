import { readdirSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { xbad, xboard, xchoice, xgames, xstate } from "../../../src/effects/labyrinth/harnesses.js";
import { xclients, xserver } from "../../../src/effects/labyrinth/tcp.js";
import { labyrinth, refereeState } from "../../../src/labyrinth.js";
import { json } from "../../../src/model/codec.js";
import { parseValues } from "../../../src/model/labyrinth/input.js";
import { start } from "../../../src/model/simulation.js";
import { casePath, hasCases } from "../../cases.js";
import { accepted } from "../../results.js";
import { virtualGame } from "./wires.js";

const pairsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith("-in.json"))
    .map((name) => ({
      name,
      text: readFileSync(`${folder}/${name}`, "utf8"),
      expected: JSON.parse(readFileSync(`${folder}/${name.replace("-in", "-out")}`, "utf8")),
    }));

const casesOf = (harness) => (hasCases ? pairsIn(casePath("labyrinth", harness)) : []);
const partsOf = (text) => accepted(parseValues(text, { specs: json, state: json }));

afterEach(() => vi.useRealTimers());

describe("our own xgames pairs", () => {
  it.each(pairsIn("tests/effects/labyrinth/xgames"))("$name", async ({ text, expected }) => {
    expect(Buffer.byteLength(text)).toBeLessThan(20_000);
    expect(accepted(await xgames(text, labyrinth))).toEqual(expected);
  });
});

describe.skipIf(!hasCases)("the course's cases", () => {
  const harnesses = { xboard, xstate, xchoice, xgames, xbad, xbad2: xbad };
  describe.each(Object.keys(harnesses))("%s", (harness) => {
    it.each(casesOf(harness))("$name", async ({ text, expected }) => {
      expect(accepted(await harnesses[harness](text, labyrinth))).toEqual(expected);
    });
  });

  it.each(casesOf("xserver"))("xserver in virtual time: $name", async ({ text, expected }) => {
    vi.useFakeTimers();
    const { specs, state } = partsOf(text);
    expect((await virtualGame(specs, state)).standings).toEqual(expected);
  });

  const sample = casesOf("xserver").filter((_, index) => index % 31 === 0);
  it.concurrent.each(sample)("xserver on real sockets: $name", async ({ text, expected }) => {
    const { specs, state } = partsOf(text);
    const options = { host: "127.0.0.1", port: 0, wait: 2000, timeout: 1500, gap: 150 };
    let clients: Promise<unknown> | undefined;
    const standings = await xserver(JSON.stringify(state), labyrinth, options, (news) => {
      const port = Number(news.split(":").at(-1));
      clients ??= xclients(JSON.stringify(specs), { ...options, port }, () => undefined);
    });
    accepted(await clients);
    expect(accepted(standings)).toEqual(expected);
  });

  it("saves the first state of every game as it was fed in", () => {
    for (const { text } of [...casesOf("xgames"), ...casesOf("xserver")]) {
      const { state } = partsOf(text);
      expect(refereeState(accepted(start(labyrinth, { scenario: { state } })))).toEqual(state);
    }
  });
});
