#!/usr/bin/env node
const { main } = require("./load.js");

void main(["labyrinth", "xgames-with-observer", ...process.argv.slice(2)]);
