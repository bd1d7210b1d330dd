import type { Commands } from "../cli/arguments.js";

export const envCommand: Commands = () => undefined;
