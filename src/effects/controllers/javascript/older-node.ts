/** The built-ins that the sandbox's engine has, and that the Node behind `--trust` may lack. */

/** By the global that has them. */
export const NEWER_FUNCTIONS: Readonly<Record<string, readonly string[]>> = {
  globalThis: [
    "Iterator",
    "Float16Array",
    "DisposableStack",
    "AsyncDisposableStack",
    "SuppressedError",
  ],
  Object: ["groupBy"],
  Map: ["groupBy"],
  Array: ["fromAsync"],
  Promise: ["try", "withResolvers"],
  Math: ["f16round", "sumPrecise"],
  RegExp: ["escape"],
  Error: ["isError"],
  JSON: ["rawJSON", "isRawJSON"],
  Uint8Array: ["fromBase64", "fromHex"],
};

/** Each kind of value, with one such value and its methods. */
const NEWER_METHODS: readonly (readonly [kind: string, example: object, names: RegExp])[] = [
  [
    "an iterator",
    [].values(),
    /^(map|filter|take|drop|flatMap|reduce|toArray|forEach|some|every|find|includes|join|chunks|windows)$/,
  ],
  [
    "a Set",
    new Set(),
    /^(union|intersection|difference|symmetricDifference|is(Subset|Superset)Of|isDisjointFrom)$/,
  ],
  ["a Map", new Map(), /^getOrInsert(Computed)?$/],
  [
    "an ArrayBuffer",
    new ArrayBuffer(0),
    /^(transfer(ToFixedLength)?|(transfer|slice)ToImmutable)$/,
  ],
  ["a Uint8Array", new Uint8Array(), /^(to|setFrom)(Base64|Hex)$/],
  ["a DataView", new DataView(new ArrayBuffer(0)), /^[gs]etFloat16$/],
];

const OLDER = "this Node is older than the sandbox's engine";
const ADVICE = "use a newer Node, or leave out --trust";

/** Adds to Node's message if it is about one of these. A message does not say what kind a value is. */
export const withOlderNodeHint = (message: string): string => {
  const [, owner = "globalThis", name = ""] =
    /^(?:(.*)\.)?(\w+) is not (?:a function|defined)/.exec(message) ?? [];
  if (Object.hasOwn(NEWER_FUNCTIONS, owner) && NEWER_FUNCTIONS[owner].includes(name))
    return `${message}; ${OLDER}, so ${ADVICE}`;
  const [kind] =
    NEWER_METHODS.find(([, example, names]) => names.test(name) && !(name in example)) ?? [];
  return kind === undefined || owner === "globalThis"
    ? message
    : `${message}; if ${owner} is ${kind}, ${OLDER}, so ${ADVICE}`;
};
