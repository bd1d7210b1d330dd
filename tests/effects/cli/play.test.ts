import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { expect, it, vi } from "vitest";
import { launch, refusalOf, scratch, serve } from "../../command.js";

const FROZEN = "tests/recordings/lander.jsonl";

/** Unlike `fetch`, this sends the path just as it is written. */
const ask = async (address, path, headers = {}) => {
  const [response] = await once(get(address, { path, headers, agent: false }), "response");
  return { status: response.statusCode, body: await text(response) };
};

it("serves the app and the named recording, to this machine's names alone, and nothing else", async () => {
  const { address } = await serve(["play", FROZEN, "--at", 12]);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect((await ask(address, "/")).body).toContain("<title>");
  expect((await ask(address, "/recording")).body).toBe(readFileSync(FROZEN, "utf8"));
  expect(JSON.parse((await ask(address, "/launch.json")).body)).toEqual({
    recording: { name: "lander.jsonl", tick: 12 },
  });
  const strays = [
    "/package.json",
    `/${FROZEN}`,
    "/../cli/cli.js",
    "/..%2f..%2fpackage.json",
    "/recording/../cars.jsonl",
    "/%",
    "/%00",
  ];
  for (const path of strays) expect([path, (await ask(address, path)).status]).toEqual([path, 404]);
  expect((await ask(address, "/recording", { host: "localhost.example" })).status).toBe(403);
});

it("hands the page its scenario and seed", async () => {
  const path = scratch().file("s.json", '{"robots": 3}');
  const { address } = await serve(["play", "--scenario", path, "--seed", 9]);
  expect(JSON.parse((await ask(address, "/launch.json")).body)).toMatchObject({
    simulation: "arena",
    scenario: { robots: 3 },
    seed: 9,
  });
  expect((await ask(address, "/recording")).status).toBe(404);
});

it("opens a scenario file in its own simulation, with the seed that it names", async () => {
  const path = scratch().file("s.json", '{"fuel": 20, "seed": 4}');
  const { address } = await serve(["play", "--scenario", path]);
  expect(JSON.parse((await ask(address, "/launch.json")).body)).toMatchObject({
    simulation: "lander",
    seed: 4,
  });
});

it("serves on through a rebuild that removes files and adds others", async () => {
  const { folder, file } = scratch();
  for (const part of ["package.json", "bin", "dist/cli", "dist/app"])
    cpSync(part, join(folder, part), { recursive: true });
  symlinkSync(resolve("node_modules"), file("node_modules"), "junction");
  const { address } = await serve(["play"], { bin: file("bin/tickfold.js") });
  const asset = `/assets/${readdirSync(file("dist/app/assets"))[0]}`;
  expect((await ask(address, asset)).status).toBe(200);
  rmSync(file("dist/app/assets"), { recursive: true });
  file("dist/app/index.html", "rebuilt");
  file("dist/app/new.js", "new");
  expect((await ask(address, asset)).status).toBe(404);
  expect((await ask(address, "/")).body).toBe("rebuilt");
  expect((await ask(address, "/new.js")).body).toBe("new");
});

it("names a busy port and ends, though it was to watch a controller", async () => {
  const { port } = new URL((await serve(["play"])).address);
  const controller = ["--controller", "docs/examples/controllers/brake.js"];
  expect(refusalOf(["play", "lander", ...controller, "--no-open", "--port", port])).toBe(
    `tickfold: port ${port}: already in use`,
  );
});

it.runIf(process.platform === "linux")(
  "serves on with no browser to open, until Ctrl-C",
  async () => {
    const { child, output, exited } = launch(["play", "--port", 0], { env: { PATH: "" } });
    await vi.waitUntil(() => output.stderr.includes("Ctrl-C"), { timeout: 40_000 });
    expect((await ask(output.stdout.trim(), "/")).status).toBe(200);
    child.kill("SIGINT");
    expect((await exited)[0]).toBe(0);
  },
);

it.each([
  ["package.json", "package.json: line 1: not a recording"],
  ["landr", 'did you mean "lander"?'],
  [`${FROZEN} --seed 2`, "a recording has its own scenario, seed and controllers"],
  [`${FROZEN} --at 999999`, "before 999,999"],
  ["arena --at 5", "--at: only a recording opens at a tick"],
  ["arena --scenario package.json", 'package.json: unknown field "name"'],
])("refuses play %s before it serves", (line, cause) =>
  expect(refusalOf(["play", ...line.split(" "), "--no-open", "--port", 0])).toContain(cause),
);
