import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A file's text: UTF-8, or what its byte-order mark says. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");
