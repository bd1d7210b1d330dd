/** What runs, as plain data that a worker or a page can be sent. */
import * as c from "../codec.js";

/** A user's module with all that it imports, compiled into one ES module. */
export const CompiledModule = c.struct({
  /** Its file's name, without the folder. */
  name: c.string,
  /** A digest of its sources, which is the same in any folder and on any machine. */
  hash: c.string,
  code: c.string,
  /** The source map of `code`, whose paths are from the module's folder. */
  map: c.string,
});
export type CompiledModule = c.TypeOf<typeof CompiledModule>;

/** A built-in simulation's or task's id, or a module. */
export const PlayableSource = c.union(c.string, CompiledModule);
export type PlayableSource = c.TypeOf<typeof PlayableSource>;

/** The name that the compiled code is served under, and that a stack trace gives it. */
export const scriptNameOf = ({ hash }: CompiledModule): string => `module-${hash}.js`;
