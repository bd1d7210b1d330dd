/** Instances of Python, each a copy of the one that the build started. */
import { instancePool, type InstancePool } from "../instance-pool.js";
import type { Gunzip, ReadFile } from "../sandbox.js";
import { instantiate, type Instance } from "./instance.js";

/** The build makes these. The image is gzipped, under a name that no server would unpack. */
const FILES = [
  new URL("./python.wasm", import.meta.url),
  new URL("./python-image.bin", import.meta.url),
  new URL("./python-library.zip", import.meta.url),
];

export interface Engine extends Instance {
  readonly library: Uint8Array;
  /** Those of sandboxed.py. */
  readonly functions: Readonly<Record<"load" | "turn" | "placeOfStop", number>>;
  /** Where the C stack starts. A script that was stopped leaves it elsewhere. */
  readonly stackTop: number;
}

const gunzipInBrowser: Gunzip = async (bytes) => {
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
};

const fetchParts = async (read: ReadFile, gunzip: Gunzip) => {
  const [code, packed, library] = await Promise.all(FILES.map((url) => read(url)));
  const [wasm, image] = await Promise.all([WebAssembly.compile(code), gunzip(packed)]);
  return { wasm, image, library };
};

const BLOCK_BYTES = 4096;

/** Much of the image is as a new instance has it, and memory that is never written costs nothing. */
const blocksThatDiffer = (a: Uint8Array, b: Uint8Array): number[] => {
  const [ours, theirs] = [a, b].map(
    (bytes) => new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4),
  );
  const starts = new Set<number>();
  for (let at = 0; at < ours.length; at++) {
    if (ours[at] === theirs[at]) continue;
    starts.add(4 * at - ((4 * at) % BLOCK_BYTES));
    at |= BLOCK_BYTES / 4 - 1;
  }
  return [...starts];
};

export const enginesOf = (read: ReadFile, gunzip = gunzipInBrowser): InstancePool<Engine> => {
  let parts: ReturnType<typeof fetchParts> | undefined;
  let changed: readonly number[] | undefined;
  const create = async (): Promise<Engine> => {
    const { wasm, image, library } = await (parts ??= fetchParts(read, gunzip));
    const instance = await instantiate(wasm);
    const { c, withText } = instance;
    const memory = new Uint8Array(c.memory.buffer);
    for (const start of (changed ??= blocksThatDiffer(image, memory)))
      memory.set(image.subarray(start, start + BLOCK_BYTES), start);
    const module = withText("__tickfold__", c.PyImport_ImportModule);
    const [load, turn, placeOfStop] = ["load", "turn", "place_of_stop"].map((name) =>
      withText(name, (address) => c.PyObject_GetAttrString(module, address)),
    );
    const stackTop = c.emscripten_stack_get_current();
    return { ...instance, library, functions: { load, turn, placeOfStop }, stackTop };
  };
  return instancePool(create, ({ c }) => c.memory);
};
