import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { isObject } from "./codec.js";

const withSortedKeys = (_: string, value: unknown): unknown => {
  if (!isObject(value)) return value;
  const sorted: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value).sort()) sorted[key] = value[key];
  return sorted;
};

/** A fingerprint of JSON data: 64 bits of the SHA-256 of its text, with the keys sorted. */
export const digest = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, withSortedKeys) ?? "")).subarray(0, 8));
