import type { Commands } from "../cli/arguments.js";

export const gradeCommand: Commands = () => undefined;
