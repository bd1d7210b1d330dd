import { languageOf, type LanguageName } from "../../model/controllers/languages.js";
import type { Gunzip, Language, ReadFile } from "./sandbox.js";

const LOADERS: Readonly<
  Record<LanguageName, (read: ReadFile, gunzip?: Gunzip) => Promise<Language>>
> = {
  javascript: async (read) => (await import("./javascript/guest.js")).javascript(read),
  python: async (read, gunzip) => (await import("./python/guest.js")).python(read, gunzip),
};

/** Starts a script in its own language, whose engine is loaded when it is first needed. */
export const anyLanguage = (read: ReadFile, gunzip?: Gunzip): Language => {
  const loaded: Partial<Record<LanguageName, Promise<Language>>> = {};
  return async (script, host) => {
    const name = languageOf(script.entry);
    return (await (loaded[name] ??= LOADERS[name](read, gunzip)))(script, host);
  };
};
