// Loads the built command line. Compiling it would be half of its start-up, so the build saves V8's
// bytecode for its largest file. That is only good for the engine that made it; any other compiles.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { Script } = require("node:vm");

const filename = require.resolve("../dist/cli/start.js");
const bytecode = `${filename}.${process.version}-${process.platform}-${process.arch}.cache`;

const script = new Script(Module.wrap(readFileSync(filename, "utf8")), {
  filename,
  cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined,
});

// The other files `require` this one, and must be given the same instance.
const start = (require.cache[filename] = new Module(filename));
script.runInThisContext()(start.exports, Module.createRequire(filename), start, filename);
start.loaded = true;

exports.main = require("../dist/cli/cli.js").main;
exports.usedBytecode = script.cachedDataRejected === false;
exports.saveBytecode = () => writeFileSync(bytecode, script.createCachedData());
