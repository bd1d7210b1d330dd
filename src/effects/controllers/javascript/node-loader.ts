/** Has Node's own loader import modules whose text comes from us. */
import { register } from "node:module";
import { MessageChannel, type MessagePort } from "node:worker_threads";
import * as E from "fp-ts/lib/Either.js";

/** A set of modules, each known by its file's URL. Both functions throw what the import should. */
export interface ModuleSet {
  /** Undefined leaves the specifier to Node, as for a package. */
  resolve(specifier: string, parent: string): string | undefined;
  text(url: string): string;
}

/** Node keeps one instance for each URL, so each import of a set marks its URLs with a number. */
const MARK = "?tickfold=";

export const withoutMarks = (stack: string): string => stack.replace(/\?tickfold=\d+/g, "");

/** Node runs hooks on a thread of their own. These only pass our modules' questions back. */
const HOOKS = `
  let port;
  export const initialize = (data) => void (port = data);
  const ask = (question) => new Promise((fulfil, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.once("message", (answer) => ("left" in answer ? reject(answer.left) : fulfil(answer.right)));
    port.postMessage({ ...question, reply: port2 }, [port2]);
  });
  const isOurs = (url) => /^file:.*\\${MARK}\\d+$/.test(url);
  const marked = new Map();
  export const resolve = async (specifier, context, next) => {
    const { parentURL } = context;
    const url = isOurs(specifier) ? specifier : isOurs(parentURL) && await ask({ url: parentURL, specifier });
    if (url) {
      marked.set(url.split("?")[0], url);
      return { url, importAttributes: {}, shortCircuit: true };
    }
    // To word an error, Node resolves a specifier again from the file's real name.
    return next(specifier, context).catch((thrown) =>
      marked.has(parentURL) ? resolve(specifier, { ...context, parentURL: marked.get(parentURL) }, next) : Promise.reject(thrown));
  };
  export const load = async (url, context, next) =>
    isOurs(url) ? { format: "module", source: await ask({ url }), shortCircuit: true } : next(url, context);`;

interface Question {
  readonly url: string;
  readonly specifier?: string;
  readonly reply: MessagePort;
}

const sets: ModuleSet[] = [];

const answerTo = ({ url, specifier }: Question): string | undefined => {
  const [file, number] = url.split(MARK);
  const set = sets[Number(number)];
  // The comment gives a debugger and a stack trace the file's real name.
  if (specifier === undefined) return `${set.text(file)}\n//# sourceURL=${file}`;
  const found = set.resolve(specifier, file);
  return found && found + MARK + number;
};

const asDataUrl = (code: string): string => `data:text/javascript,${encodeURIComponent(code)}`;

const registerHooks = (): void => {
  const { port1, port2 } = new MessageChannel();
  port1.on("message", (question: Question) =>
    question.reply.postMessage(E.tryCatch(() => answerTo(question), E.toError)),
  );
  port1.unref();
  register(asDataUrl(HOOKS), { data: port2, transferList: [port2] });
};

/** Imports a fresh instance of the set, and gives the namespace of the module at `url`. */
export const importFresh = async (set: ModuleSet, url: string): Promise<{ all: unknown }> => {
  if (sets.length === 0) registerHooks();
  const entry = JSON.stringify(url + MARK + (sets.push(set) - 1));
  return import(/* @vite-ignore */ asDataUrl(`export * as all from ${entry};`));
};
