#!/usr/bin/env node
const { main } = require("./load.js");

void main(["labyrinth", "xgames", ...process.argv.slice(2)]);
