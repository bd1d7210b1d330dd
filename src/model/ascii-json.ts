/**
 * JSON with every other character escaped. It reads the same in any encoding that a receiver may
 * assume, such as the code page of Python on Windows, and wherever its bytes are split.
 */
export const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
