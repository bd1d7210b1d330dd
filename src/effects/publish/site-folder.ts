/** A published site's folder. Publishing again replaces what was published, and nothing else. */
import fs from "node:fs";
import { dirname, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import * as c from "../../model/codec.js";
import { isClutter } from "../../model/controllers/sources.js";
import { readJson } from "../../model/json-data.js";
import { refuse, type Result } from "../../model/problem.js";
import { systemProblem } from "../cli/failure.js";
import { pathInPackage } from "../cli/package-paths.js";

const APP = pathInPackage("dist/app");

/** Lists the files that were written, and so marks the folder as a site's. */
const MANIFEST = ".tickfold-site.json";

const Manifest = c.list(
  c.refined(c.string, "a path inside the site", (path) => /^(\w+\/)?\w[\w.-]*$/.test(path)),
);

export type SiteFiles = ReadonlyMap<string, string | Uint8Array>;

/** The built app's files. The engines that run controllers are most of its size. */
export const appFiles = (withEngines: boolean): SiteFiles =>
  new Map(
    fs
      .readdirSync(APP, { recursive: true, encoding: "utf8" })
      .filter((path) => fs.statSync(join(APP, path)).isFile())
      .filter((path) => withEngines || !/\.(wasm|bin|zip)$/.test(path))
      .map((path) => [path.replaceAll("\\", "/"), fs.readFileSync(join(APP, path))]),
  );

/** What an earlier site left in the folder. A folder of other things is refused. */
const earlierFiles = (out: string): Result<readonly string[]> => {
  const names = fs.existsSync(out) ? fs.readdirSync(out) : [];
  if (names.includes(MANIFEST)) {
    const listed = readJson(fs.readFileSync(join(out, MANIFEST), "utf8"));
    return E.mapLeft(() => ({
      message: `${join(out, MANIFEST)}: damaged; name a new or empty folder`,
    }))(E.flatMap(listed, (value) => c.decode(Manifest, value)));
  }
  return names.every((name) => isClutter(name) || name.startsWith("."))
    ? E.right([])
    : refuse(`${out}: it holds other files; name a new or empty folder`);
};

/** The manifest lists the old files too until they are gone, so that a kill leaves none behind. */
export const writeSite = (out: string, files: SiteFiles): Result<void> =>
  E.flatten(
    E.tryCatch(
      () =>
        E.map((earlier: readonly string[]) => {
          const list = (paths: Iterable<string>): void =>
            fs.writeFileSync(join(out, MANIFEST), JSON.stringify([...new Set(paths)]));
          fs.mkdirSync(out, { recursive: true });
          list([...earlier, ...files.keys()]);
          for (const path of earlier) fs.rmSync(join(out, path), { force: true });
          for (const [path, content] of files) {
            fs.mkdirSync(dirname(join(out, path)), { recursive: true });
            fs.writeFileSync(join(out, path), content);
          }
          list(files.keys());
        })(earlierFiles(out)),
      systemProblem(out),
    ),
  );
