import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratch, tickfold } from "../command.js";
import { node } from "./project.js";

const RUN = ["run", "arena", "--ticks", "20", "--json"];

describe("the command line's saved bytecode", () => {
  const usesBytecode = async (folder) =>
    JSON.parse(await node(["--print", "require('./bin/load.js').usedBytecode"], folder));

  const builtCopy = () => {
    const { folder } = scratch();
    for (const part of ["bin", "dist/cli"]) cpSync(part, join(folder, part), { recursive: true });
    const name = readdirSync("dist/cli").find((file) => file.endsWith(".cache"));
    return { folder, bytecode: join(folder, "dist/cli", name) };
  };

  it("is used by the Node that built it, wherever the package is put", async () => {
    const { folder } = builtCopy();
    expect(await usesBytecode(folder)).toBe(true);
  });

  it.each([
    ["missing", (path) => rmSync(path)],
    ["cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 50_000))],
  ])("changes no result when it is %s", async (_, spoil) => {
    const { folder, bytecode } = builtCopy();
    spoil(bytecode);
    expect(await usesBytecode(folder)).toBe(false);
    expect(await node(["bin/tickfold.js", ...RUN], folder)).toBe(tickfold(RUN).stdout);
  });
});
