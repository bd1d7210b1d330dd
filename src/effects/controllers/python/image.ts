/** Starts Python once, for the build, which saves its memory. Every seat then starts from a copy. */
import { fileSystemOf } from "./files.js";
import { refusalOf } from "./host-calls.js";
import { instantiate } from "./instance.js";

export const LIBRARY_PATH = "/lib/python314.zip";
const OUR_FOLDER = "/tickfold";
/** As it starts, the engine sets up bridges to JavaScript that no script will have. */
const UNUSED_SET_UP = /^(__hiwire_|emscripten_set_up_async_input|_emscripten_get_progname)/;

/** `sources` are runtime.py and sandboxed.py, by name. The result is the same on every machine. */
export const memoryImage = async (
  wasm: WebAssembly.Module,
  library: Uint8Array,
  sources: Readonly<Record<string, Uint8Array>>,
): Promise<Uint8Array> => {
  const { c, serve, withText } = await instantiate(wasm, (name) =>
    UNUSED_SET_UP.test(name) ? () => undefined : refusalOf(name),
  );
  const ours = Object.entries(sources).map(
    ([name, bytes]) => [`${OUR_FOLDER}/${name}`, bytes] as const,
  );
  let said = "";
  serve({
    files: fileSystemOf(new Map([[LIBRARY_PATH, library], ...ours])),
    write: (_, bytes) => void (said += new TextDecoder().decode(bytes)),
    fillRandomly: (bytes) => void bytes.fill(0),
    poll: () => 0,
  });
  // A controller may have modules of these names, so ours leave theirs free.
  const start = `import sys; sys.path.insert(0, "${OUR_FOLDER}"); import sandboxed
del sys.path[0], sys.modules["runtime"]; sys.modules["__tickfold__"] = sys.modules.pop("sandboxed")`;
  try {
    c.__wasm_call_ctors();
    c.Py_InitializeEx(0);
    if (withText(start, c.PyRun_SimpleString) !== 0) throw new Error("sandboxed.py failed");
  } catch (cause) {
    throw new Error(`Python did not start. It said: ${said}`, { cause });
  }
  const image = new Uint8Array(c.memory.buffer);
  image[c.Py_EMSCRIPTEN_SIGNAL_HANDLING.value] = 1;
  return image;
};
