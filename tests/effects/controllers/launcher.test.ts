/** A project from `tickfold init`, on the machine that wrote it and on others. */
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { tickfold } from "../../command.js";
import { link } from "../../package/project.js";
import { folderWith } from "./toy.js";

const SCORED = { status: 0, stdout: expect.stringMatching(/score .*\(seat 0, /) };

/** The environment of a new user, with nothing on the PATH but `folder`. */
const machine = (folder = folderWith()) => {
  const home = folderWith();
  return { ...process.env, HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: "", PATH: folder };
};

const written = (env, language = "javascript") => {
  const folder = folderWith();
  expect(tickfold(["init", "lander", folder, "--language", language], { env }).status).toBe(0);
  return folder;
};

/** A copy of a project that was written on another machine. */
const handedOut = (to = folderWith(), language = "javascript") => {
  cpSync(written(machine(), language), to, { recursive: true });
  return to;
};

const node = (args, cwd, env) => spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });

const score = (folder, env) => {
  const { scripts } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return node(scripts.score.split(" ").slice(1), folder, env);
};

const locate = (clone, folder, env) => node([".tickfold.js", "--locate", clone], folder, env);

/** A Tickfold that only prints a word. */
const saying = (word) => ({ "bin/tickfold.js": `console.log("${word}")`, "dist/cli/cli.js": "" });

it.each(["javascript", "python"])("runs in %s from a clone, and holds no path", (language) => {
  const env = machine();
  const folder = written(env, language);
  expect(score(folder, env)).toMatchObject(SCORED);
  const texts = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  for (const path of [resolve("."), env.HOME, folder, "file:"])
    expect(texts.join()).not.toContain(path);
});

it.each(["javascript", "python"])("says in %s what to do on a new machine", (language) => {
  const [folder, env] = [handedOut(folderWith(), language), machine()];
  expect(score(folder, env)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Tickfold was not found[^]*node \.tickfold\.js --locate /),
  });
  expect(locate(resolve("."), folder, env).status).toBe(0);
  expect(score(folder, env)).toMatchObject(SCORED);
});

it("refuses to locate a folder that is not Tickfold, or is not built", () => {
  const [folder, env] = [handedOut(), machine()];
  expect(locate("..", folder, env).stderr).toContain("is not Tickfold");
  const unbuilt = folderWith({ "bin/tickfold.js": "" });
  expect(locate(unbuilt, folder, env).stderr).toContain('Run "npm run build" in it');
  expect(readdirSync(env.HOME)).toEqual([]);
});

it("prefers a Tickfold that it lies in, or that is installed above it, to the noted one", () => {
  const env = machine();
  written(env);
  const inClone = handedOut(join(folderWith(saying("around")), "week 1", "bot"));
  expect(score(inClone, env).stdout).toBe("around\n");
  const course = folderWith();
  link(folderWith(saying("installed")), join(course, "node_modules/tickfold"));
  expect(score(handedOut(join(course, "bot")), env).stdout).toBe("installed\n");
});

it("finds a global package as Windows keeps it, when the noted Tickfold has gone", () => {
  const env = machine();
  env.XDG_CONFIG_HOME = folderWith({ "tickfold/location": join(env.HOME, "gone") });
  link(".", join(env.PATH, "node_modules/tickfold"));
  expect(score(handedOut(), env)).toMatchObject(SCORED);
});

it.skipIf(process.platform === "win32")(
  "starts a command on the PATH, and keeps its status",
  () => {
    const env = machine(folderWith({ tickfold: '#!/bin/sh\necho "$@"; exit 3' }));
    chmodSync(join(env.PATH, "tickfold"), 0o755);
    expect(score(handedOut(), env)).toMatchObject({
      status: 3,
      stdout: "run lander --scenario scenario.json --controller .\n",
    });
  },
);

it("writes the project, and warns, where the note cannot be written", () => {
  const env = { ...machine(), XDG_CONFIG_HOME: join(folderWith({ file: "" }), "file") };
  expect(tickfold(["init", "lander", folderWith()], { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("could not note where Tickfold is"),
  });
});
