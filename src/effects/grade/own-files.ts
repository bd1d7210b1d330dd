/** The running Tickfold as a list of files, with the packages that it needs. */
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as c from "../../model/codec.js";
import { refuse } from "../../model/problem.js";
import { readJson } from "../batch/disk.js";
import { orRefuse } from "../cli/failure.js";
import { pathInPackage } from "../cli/package-paths.js";

/** A path in the copy, and where that file is on the disk. */
type Copied = readonly [path: string, onDisk: string];

/** Types, source maps, the page's own engines, and builds that are only for bundlers. */
const NOT_RUN = /\.([cm]?ts|map)$|^dist\/lib\/.*\.(wasm|bin|zip)$|\/(es6|esm5|bundles)\//;

const filesIn = (folder: string, prefix: string): Copied[] =>
  readdirSync(folder)
    .filter((name) => name !== "node_modules")
    .sort()
    .flatMap((name): Copied[] =>
      statSync(join(folder, name)).isDirectory()
        ? filesIn(join(folder, name), `${prefix}${name}/`)
        : [[prefix + name, join(folder, name)]],
    );

const namesUnder = (folder: string, field: string): string[] => {
  const manifest = orRefuse(readJson(join(folder, "package.json"), c.dictionary(c.json)));
  return Object.keys(Object(manifest[field]));
};

/** Where Node finds a package from this folder. */
const findPackage = (from: string, name: string): string | undefined =>
  createRequire(join(from, "package.json"))
    .resolve.paths(name)
    ?.map((folder) => join(folder, name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => realpathSync(folder))
    .at(0);

/** Each package goes inside the one that needs it, so no two versions can clash. */
const packagesOf = (folder: string, prefix: string): Copied[] => {
  const forLinux = namesUnder(folder, "optionalDependencies").filter(
    (name) => name.endsWith("/linux-x64") && findPackage(folder, name),
  );
  return [...namesUnder(folder, "dependencies"), ...forLinux].flatMap((name) => {
    const found =
      findPackage(folder, name) ??
      orRefuse(refuse(`${name} is not installed; install Tickfold again`));
    const inside = `${prefix}node_modules/${name}/`;
    return [...filesIn(found, inside), ...packagesOf(found, inside)];
  });
};

export const ownFiles = (): Copied[] => {
  const root = pathInPackage("");
  return [
    ...["package.json", "LICENSE"].map((name): Copied => [name, join(root, name)]),
    ...["bin", "dist/cli", "dist/lib"].flatMap((part) => filesIn(join(root, part), `${part}/`)),
    ...packagesOf(root, ""),
  ].filter(([path]) => !NOT_RUN.test(path));
};
