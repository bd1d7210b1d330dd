/** The manual is tested: its commands run, its examples compile, and what it points to exists. */
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { scratch } from "./command.js";
import { link, node, TSC, untilServing, writeFiles } from "./package/project.js";

const markdownIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? [join(folder, name)] : []));

const PAGES = [...markdownIn("."), ...markdownIn("docs")];
const FENCED = /^ *```(\w*).*\n([^]*?)^ *```$/gm;

const blocksOf = (page, language) =>
  [...readFileSync(page, "utf8").matchAll(FENCED)]
    .filter(([, kind]) => kind === language)
    .map(([, , code]) => code);

const proseOf = (page) => readFileSync(page, "utf8").replace(FENCED, "");

/** As much of a shell as the manual needs: quotes, `<`, `>`, and a comment such as `# exits 1`. */
const parse = (line) => {
  const [args, files] = [[], {}];
  const words = line.match(/#.*|(?:"[^"]*"|'[^']*'|[^\s"'])+/g);
  const unquoted = (word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2");
  const comment = words.at(-1).startsWith("#") ? words.pop() : "";
  for (let at = words.indexOf("tickfold") + 1; at < words.length; at++)
    if (/^[<>]$/.test(words[at])) files[words[at]] = unquoted(words[++at]);
    else if (/^[^"']*[|&;$`<>]/.test(words[at])) throw new Error(`${line}: needs a real shell`);
    else args.push(unquoted(words[at]));
  return { args, files, status: Number(/exits? (\d)/i.exec(comment)?.[1] ?? 0) };
};

const expanded = (args, folder) =>
  args.flatMap((arg) => {
    const [, parent, ending] = /^(.*\/)?\*([\w.]*)$/.exec(arg) ?? [];
    if (ending === undefined) return [arg];
    const names = readdirSync(join(folder, parent ?? "")).filter((name) => name.endsWith(ending));
    return names.map((name) => (parent ?? "") + name);
  });

const serves = ([command, harness]) =>
  command === "play" || command === "lander" || harness === "xgames-with-observer";

const run = async (line, folder) => {
  const { args, files, status } = parse(line);
  const input = files["<"] ? readFileSync(join(folder, files["<"])) : "";
  const quietly = serves(args) ? ["--no-open", "--port", "0"] : [];
  const command = [resolve("bin/tickfold.js"), ...expanded(args, folder), ...quietly];
  const ran = await untilServing(command, folder, input);
  await ran.stop();
  if (files[">"]) writeFileSync(join(folder, files[">"]), ran.stdout);
  const expected = serves(args) && status === 0 ? { address: expect.any(String) } : { status };
  expect(ran, `${line}\n${ran.stderr}`).toMatchObject(expected);
};

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** Unlike `existsSync`, this minds case on every system, as GitHub does. */
const exists = (path) =>
  existsSync(path) &&
  (path === "." ||
    readdirSync(dirname(path)).some((name) => join(dirname(path), name) === join(path, ".")));

const isBroken = (page, target) => {
  const [path, anchor] = decodeURI(target).split("#");
  const file = path === "" ? page : join(dirname(page), path);
  if (!exists(file)) return true;
  return anchor !== undefined && file.endsWith(".md") && !anchorsOf(file).includes(anchor);
};

/** `a/{b,c}.ts` stands for two paths. */
const alternatives = (path) => {
  const [braces, choices] = /\{(.*?)\}/.exec(path) ?? [];
  if (braces === undefined) return [path];
  return choices.split(",").flatMap((choice) => alternatives(path.replace(braces, choice)));
};

const PATH = /`((?:src|tests|docs|scripts|bin|model|update|view|effects)\/[\w./{},-]*)`/g;

/** A page or a section that is named for a simulation may leave out its folder: `update/motion.ts`. */
const missingPaths = (page, section) => {
  const subjects = `${basename(page, ".md")} ${section.split("\n")[0]}`.toLowerCase().match(/\w+/g);
  const meanings = (path) => [path, ...subjects.map((name) => path.replace("/", `/${name}/`))];
  const isThere = (path) => [".", "src", "tests"].some((root) => exists(join(root, path)));
  return [...section.matchAll(PATH)]
    .flatMap(([, path]) => alternatives(path))
    .filter((path) => !path.startsWith("docs/api") && !meanings(path).some(isThere));
};

describe.each(PAGES)("%s", (page) => {
  const lines = blocksOf(page, "sh")
    .flatMap((block) => block.replaceAll("\\\n", " ").split("\n"))
    .filter((line) => /^\s*(npx )?tickfold\b/.test(line));

  if (lines.length > 0)
    it("has commands that work as written", async () => {
      const { folder } = scratch();
      const filter = (path) => path !== join("docs", "api");
      for (const part of ["docs", "tests/recordings"])
        cpSync(part, join(folder, part), { recursive: true, filter });
      link(".", join(folder, "node_modules/tickfold"));
      // `tickfold init` writes among the user's settings.
      vi.stubEnv("XDG_CONFIG_HOME", join(folder, ".config"));
      onTestFinished(() => void vi.unstubAllEnvs());
      for (const line of lines) await run(line, folder);
    });

  it("has no broken link", () => {
    const prose = proseOf(page).replace(/`[^`\n]*`/g, "");
    const targets = [...prose.matchAll(/\]\(([^)\s]+)|(?:src|srcset|href)="([^"]+)"/g)]
      .map(([, inMarkdown, inHtml]) => inMarkdown ?? inHtml)
      .filter((target) => !/^\w+:/.test(target));
    expect(targets.filter((target) => isBroken(page, target))).toEqual([]);
  });

  it("names only source files that exist", () => {
    const sections = proseOf(page).split(/^(?=## )/m);
    expect(sections.flatMap((section) => missingPaths(page, section))).toEqual([]);
  });
});

it("has TypeScript in the README that compiles strictly and runs", async () => {
  const examples = blocksOf("README.md", "ts");
  expect(examples).not.toEqual([]);
  const { folder } = scratch();
  writeFiles(folder, {
    ...Object.fromEntries(examples.map((code, index) => [`example${index}.ts`, code])),
    "package.json": { type: "module" },
    "tsconfig.json": { compilerOptions: { strict: true, module: "nodenext", types: [] } },
  });
  link(".", join(folder, "node_modules/tickfold"));
  link("node_modules/fp-ts", join(folder, "node_modules/fp-ts"));
  await node([TSC], folder);
  for (const index of examples.keys()) await node([`example${index}.js`], folder);
});
