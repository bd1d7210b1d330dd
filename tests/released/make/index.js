/**
 * Freezes what a release stores and what its manual runs, in a folder named for its version.
 * Give it a checkout of the release in which `npm ci` has run:
 *
 *     node tests/released/make/index.js ../tickfold-release
 *
 * The tests beside it try every such folder. A folder is never made again once it is committed.
 */
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { makeFiles } from "./files.js";
import { copyPrograms, runPrograms } from "./manual.js";
import { usePage } from "./page.js";
import { setUpPrograms } from "./release.js";

const release = resolve(process.argv[2]);
const { version } = JSON.parse(readFileSync(join(release, "package.json"), "utf8"));
const set = join(import.meta.dirname, "..", version);
if (existsSync(set)) throw new Error(`${set} is there already`);

const keep = (name, value) => writeFileSync(join(set, name), `${JSON.stringify(value, null, 1)}\n`);

const programs = copyPrograms(release, join(set, "manual"));
const scratch = mkdtempSync(join(tmpdir(), "tickfold-release-"));
setUpPrograms(release, join(set, "manual"), scratch);
keep("manual.json", runPrograms(release, scratch, programs));
rmSync(scratch, { recursive: true });

mkdirSync(join(set, "stored"));
keep("page.json", await usePage(release, join(set, "stored")));
keep("stored.json", makeFiles(release, join(set, "stored")));
