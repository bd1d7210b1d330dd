import { MAX_LOG_LENGTH } from "../budget.js";
import { CONSOLE_SOURCE } from "./console.js";

/** The global through which modules reach the runtime. */
export const RUNTIME = "__tickfold";

/**
 * The code that runs beside a script, in the sandbox or natively: its `tools`, its `console`, its
 * `require` and the calling of `act`. It is text so that no bundler rewrites it, since its work
 * counts against the budget and must be the same in the page and in Node.
 *
 * It is a function of the host's services. `turn` gives a reply, as `answerOf` reads one.
 */
export const RUNTIME_SOURCE = `(function (hostLog, hostDraw, locate, define, root) {
  "use strict";
  const { stringify } = JSON;
  const { isFinite } = Number;
  let canLog = true, canDraw = true;

  // sfc32, started from the seat's own stream.
  let a, b, c, d;
  const seed = (state) => void ([a, b, c, d] = state);
  const random = () => {
    const sum = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 4294967296;
  };

  const { console, log, readable } = (${CONSOLE_SOURCE})((line) => {
    if (canLog) canLog = hostLog(line().slice(0, ${MAX_LOG_LENGTH + 1}));
  });
  const draw = (drawing) => {
    if (canDraw) canDraw = hostDraw(stringify(drawing, readable) ?? "null");
  };
  const tools = Object.freeze({ log, draw, random });

  const folderOf = (filename) => filename.replace(/.[^\\\\/]*$/, "");
  const fillMeta = (meta, path) => {
    meta.url = meta.url?.split("?")[0] ?? "file:///" + encodeURI(path);
    meta.filename = root + path;
    meta.dirname = folderOf(root + path);
  };

  const modules = new Map();
  const provide = (path, exports) => void modules.set(path, { exports });
  const requireFile = (path) => {
    if (modules.has(path)) return modules.get(path).exports;
    const filename = root + path;
    const require = (specifier) => requireFile(locate(path, String(specifier)));
    const module = { id: filename, filename, exports: {}, require, parent: {} };
    const run = define(path);
    modules.set(path, module);
    try {
      run.call(module.exports, module.exports, require, module, filename, folderOf(filename));
    } catch (thrown) {
      modules.delete(path);
      throw thrown;
    }
    return module.exports;
  };

  // It is looked up each turn, since a script may put another function in its place.
  let call = () => { throw new Error("an await at the top of a file never finished"); };
  const adopt = (namespace, isCommonJs) => {
    const exported = isCommonJs ? namespace.default : namespace;
    const owner = [exported, exported?.default].find((each) => typeof each?.act === "function");
    const alone = [exported?.default, exported].find((each) => typeof each === "function");
    if (owner) call = (observation) => owner.act(observation, tools);
    else if (typeof alone?.prototype?.act === "function")
      throw new Error("it exports a class; export an instance of it, made with new");
    else if (alone) call = (observation) => alone(observation, tools);
    else throw new Error("it exports no act; write: export function act(observation, tools) { … }");
  };

  let flaw;
  const onlyData = (key, value) => {
    const type = typeof value;
    if (type === "number" ? isFinite(value) : type !== "function" && type !== "symbol" && type !== "bigint")
      return value;
    flaw ??= (key && key + ": ") + "found " + (type === "number" ? value : "a " + type);
  };
  const turn = (observation) => {
    canLog = canDraw = true;
    const action = call(observation);
    if (action instanceof Promise) return "!a promise; act may not be async";
    const text = stringify(action, onlyData);
    return flaw === undefined ? text ?? "" : "!" + flaw;
  };

  return { console, random, seed, fillMeta, provide, require: requireFile, adopt, turn };
})`;
