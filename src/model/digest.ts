import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { stringify } from "safe-stable-stringify";

/** A fingerprint of JSON data: 64 bits of the SHA-256 of its text, with the keys sorted. */
export const digest = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(stringify(value) ?? "")).subarray(0, 8));
