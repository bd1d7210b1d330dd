#!/usr/bin/env node
import { main } from "../dist/cli/cli.js";

await main(["labyrinth", "xgames", ...process.argv.slice(2)]);
