import type { Commands } from "../cli/arguments.js";

export const sweepCommand: Commands = () => undefined;
