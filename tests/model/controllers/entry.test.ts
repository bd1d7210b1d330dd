import { expect, it } from "vitest";
import { chooseEntry } from "../../../src/model/controllers/discovery/entry.js";
import { READERS } from "../../../src/model/controllers/discovery/readers.js";
import { accepted, refusal } from "../../results.js";

const HELPERS = {
  "maths.js": "export const clamp = (x) => x;",
  "eslint.config.js": "export default defineConfig([]);",
};
const PILOT = "class Pilot { act(seen) { return null; } }\n";

it.each([
  "export function act() {}",
  "export async function act() {}",
  "export const act: Act<Map<string, number>> = () => null;",
  "export const A = 1, B = [2, 3], act = () => A;",
  "export let act;",
  `${PILOT}export const { act } = new Pilot();`,
  "export const { steer: act } = make();",
  "const go = () => 1; export { go as act };",
  "export {\n  a,\n  act, // The start.\n};",
  "export default function act() {}",
  "export default function (seen) {}",
  "export default (seen) => null;",
  "export default seen => null;",
  "export default { memory: { a: 1 }, act(seen) {} };",
  `${PILOT}export default new Pilot();`,
  `${PILOT}const pilot = new Pilot(); export { pilot as default };`,
  `export default ${PILOT}`,
  "function act() {} export = { act };",
  "exports.act = () => null;",
  "module.exports.act = function () {};",
  'exports["act"] = go;',
  "module.exports = { 'act': go };",
  "module.exports = { limits: { a: 1 }, act };",
  "module.exports = function (seen) {};",
  `${PILOT}module.exports = new Pilot();`,
  "const bot = { act() {} }; module.exports = bot;",
  'if (typeof module !== "undefined") module.exports = { act };',
  "Object.assign(module.exports, { act });",
  'Object.defineProperty(exports, "act", { get: () => go });',
  "const slash = /[/*']/; export function act() { return 1 2",
])("finds the controller in %j", (source) => {
  const choice = accepted(chooseEntry(READERS.javascript, { ...HELPERS, "z.js": source }, []));
  expect(choice).toMatchObject({ entry: "z.js", rivals: [] });
});

it.each([
  "// export function act() {}",
  "/* exports.act = 1 */",
  'const help = "export const act = 1";',
  "export const action = 1, other = act;",
  "export const { act: go } = make();",
  "export { act as go };",
  "export type Bot = { act(): void };",
  `export ${PILOT}`,
  "module.exports = { rules: { act: 1 } };",
  'const { act } = require("./bot"); act();',
])("finds none in %j", (source) => {
  expect(refusal(chooseEntry(READERS.javascript, { ...HELPERS, "z.js": source }, []))).toContain(
    "none of",
  );
});

it("starts from the file that makes the controller, and not from its class", () => {
  const sources = {
    "bot.js": 'const Pilot = require("./pilot"); module.exports = new Pilot();',
    "pilot.js": `${PILOT}module.exports = Pilot;`,
  };
  expect(accepted(chooseEntry(READERS.javascript, sources, [])).entry).toBe("bot.js");
});
