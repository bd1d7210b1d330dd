#!/usr/bin/env node
const { main } = require("../dist/cli/cli.js");

void main(process.argv.slice(2));
