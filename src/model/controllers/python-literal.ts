import type { Literal } from "../codec.js";

/** A value as Python's source writes it. JSON's numbers and quoted texts are Python's too. */
export const pythonLiteral = (value: Literal): string => {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
};
