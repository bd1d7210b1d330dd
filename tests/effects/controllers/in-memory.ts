import * as E from "fp-ts/lib/Either.js";

/** Files as a folder would list them. `sizes` lets one state a size that it does not take up. */
export const inMemory = (files, sizes = {}) =>
  Object.entries(files).map(([path, content]) => {
    const bytes = Buffer.from(content);
    return { path, size: sizes[path] ?? bytes.length, read: async () => E.right(bytes) };
  });
