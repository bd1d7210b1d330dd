/** A Python file may name its encoding in a comment on one of its first two lines. */
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { textOf } from "../../../text.js";

const DECLARATION = /^((?:[ \t\f]*(?:#.*)?(?:\r\n?|\n))??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)/;

/** Python also takes "latin-1" and "euc_kr", where the web has "latin1" and "euc-kr". */
const encodingCalled = (name: string): string | undefined =>
  [name, name.replaceAll("_", "-"), name.replace(/[-_]/g, "")]
    .map((spelling) => normalizeEncoding(spelling))
    .find((encoding): encoding is string => encoding !== null && encoding !== "replacement");

/** The text is handed on as UTF-8, so a declaration of another encoding is made to say so. */
export const pythonTextOf = (bytes: Uint8Array): string => {
  const text = textOf(bytes);
  const encoding = encodingCalled(DECLARATION.exec(text)?.[2] ?? "");
  if (encoding === undefined || encoding.startsWith("utf-")) return text;
  return legacyHookDecode(bytes, encoding).replace(DECLARATION, "$1utf-8");
};
