#!/usr/bin/env node
const { main } = require("./load.js");

void main(["lander", ...process.argv.slice(2)]);
