import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** A file's text: UTF-8, or what its byte-order mark says. */
export const textOf = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

/** Line ends are made alike, so that a source has one hash wherever it was saved. */
export const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

export const LINE_BREAK = /\r\n?|\n/;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
