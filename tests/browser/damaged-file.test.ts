import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { scratch } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

it("refuses a gzip whose checksum is wrong, and opens one that is cut", async () => {
  const packed = gzipSync(readFileSync("tests/recordings/lander.jsonl"));
  const { file } = scratch();
  const { open, sees } = await openApp(["play", "arena"]);
  await open(file("bad.jsonl.gz", packed.with(-8, packed.at(-8) ^ 1)));
  await sees(/bad\.jsonl\.gz: its gzip checksum is wrong/);
  await open(file("cut.jsonl.gz", packed.subarray(0, -60)));
  await sees(/cut short/);
});
