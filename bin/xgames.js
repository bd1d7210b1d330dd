#!/usr/bin/env node
const { main } = require("../dist/cli/cli.js");

void main(["labyrinth", "xgames", ...process.argv.slice(2)]);
