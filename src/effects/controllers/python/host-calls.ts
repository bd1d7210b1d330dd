/**
 * The sandbox's boundary for Python. A WebAssembly module can do only what its imports let it, and
 * these are the only ones that do anything. Assume that a script controls all of its own memory and
 * calls any of them with any numbers: none reaches the disk, the network, a clock or JavaScript.
 */
import type { FileSystem, Opened } from "./files.js";

/** What the host functions may use. */
export interface Surroundings {
  readonly files: FileSystem;
  /** Fresh views of the instance's memory, which throw at any address outside it. */
  bytes(start: number, length: number): Uint8Array;
  view(): DataView;
  textAt(address: number): string;
  /** Calls an entry of the instance's own function table. */
  callTable(index: number, a: number, b: number, c: number): number;
  /** Whether the memory now has this many bytes. */
  growTo(bytes: number): boolean;
  write(descriptor: number, bytes: Uint8Array): void;
  fillRandomly(bytes: Uint8Array): void;
  /** A signal for Python to handle, or 0. */
  poll(): number;
}

/** Emscripten's numbers for the errors. A system call returns one negated, and WASI as it is. */
const ERROR = {
  badFile: 8,
  invalid: 28,
  isFolder: 31,
  tooMany: 33,
  missing: 44,
  notFolder: 54,
  notTerminal: 59,
  refused: 63,
  readOnly: 69,
  noSeeking: 70,
};

const ENVIRONMENT = new TextEncoder().encode(
  "PYTHONHOME=/\0PYTHONHASHSEED=0\0PYTHONUTF8=1\0PYTHONUNBUFFERED=1\0PYTHONDONTWRITEBYTECODE=1\0",
);
const VARIABLE_STARTS = [0, ...[...ENVIRONMENT.keys()].filter((at) => ENVIRONMENT[at - 1] === 0)];

/** Standard input, output and error, and then the drawings. */
export const DESCRIPTOR = { input: 0, drawings: 3, firstFile: 4 };
const NO_SUCH_HOST = -2;
const MOST_OPEN = 256;
const WRITING_FLAGS = 0o3 | 0o100 | 0o1000;
const MODE = { file: 0o100444, folder: 0o40555, pipe: 0o10600 };
const [STAT_BYTES, DIRENT_BYTES] = [96, 280];

export type HostCall = (...numbers: never[]) => number | null | void;

export const hostCalls = (around: () => Surroundings): Readonly<Record<string, HostCall>> => {
  const setWord = (address: number, word: number): void =>
    around().view().setUint32(address, word, true);
  const zero = (address: number, length: number): number => {
    around().bytes(address, length).fill(0);
    return 0;
  };
  const openedAt = (descriptor: number): Opened | undefined =>
    around().files.opened.get(descriptor);
  const find = (path: number, folder = -1): Opened | undefined =>
    around().files.find(around().textAt(path), openedAt(folder)?.path);
  const isStream = (descriptor: number): boolean =>
    descriptor >= 0 && descriptor < DESCRIPTOR.firstFile;

  const stat = (found: Opened | "stream" | undefined, out: number): number => {
    if (found === undefined) return -ERROR.missing;
    zero(out, STAT_BYTES);
    if (found === "stream") setWord(out + 4, MODE.pipe);
    else {
      setWord(out + 4, found.content instanceof Uint8Array ? MODE.file : MODE.folder);
      setWord(out + 24, found.content.length);
    }
    return 0;
  };

  /** Fills in C's `struct tm`. */
  const toDate = (seconds: bigint, out: number): number => {
    const date = new Date(1000 * Number(seconds));
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0)) / 86_400_000);
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear];
    [...time, ...day, 0, 0].forEach((field, index) => setWord(out + 4 * index, field));
    return 0;
  };

  /** Python passes one buffer at a time, or an empty one and then another. */
  const firstBuffer = (list: number, count: number): Uint8Array => {
    const buffers = [0, 8].slice(0, count).map((at) => {
      const view = around().view();
      return around().bytes(view.getUint32(list + at, true), view.getUint32(list + at + 4, true));
    });
    return buffers.find(({ length }) => length > 0) ?? new Uint8Array();
  };

  return {
    // Python calls its own C functions through the host, which ignores arguments that they lack.
    _PyEM_TrampolineCall_JS: (index: number, a: number, b: number, c: number) =>
      around().callTable(index, a, b, c),
    // It counts steps, and the meter calls it as the fuel runs out.
    _Py_CheckEmscriptenSignals_Helper: () => around().poll(),
    // Refusing more memory gives Python a MemoryError.
    emscripten_resize_heap: (bytes: number) => Number(around().growTo(bytes >>> 0)),

    // Libraries read the time as they load or log. It is always 0.
    clock_time_get: (_clock: number, _precision: bigint, out: number) => zero(out, 8),
    clock_res_get: (_clock: number, out: number) => zero(out, 8),
    emscripten_get_now: () => 0,
    emscripten_date_now: () => 0,
    // The time zone is UTC. These only turn a given time into a date.
    _tzset_js: () => undefined,
    _localtime_js: toDate,
    _gmtime_js: toDate,
    // os.urandom and an unseeded random.Random draw from the seat's own stream.
    random_get: (out: number, length: number) => {
      around().fillRandomly(around().bytes(out, length));
      return 0;
    },

    // The environment is our few settings, and nothing of the machine's.
    environ_sizes_get: (count: number, size: number) => {
      setWord(count, VARIABLE_STARTS.length);
      setWord(size, ENVIRONMENT.length);
      return 0;
    },
    environ_get: (list: number, out: number) => {
      VARIABLE_STARTS.forEach((start, index) => setWord(list + 4 * index, out + start));
      around().bytes(out, ENVIRONMENT.length).set(ENVIRONMENT);
      return 0;
    },
    // sys._emscripten_info names the browser or Node here. Null names neither.
    _Py_emscripten_runtime: () => 0,

    // The log and the drawings.
    fd_write: (descriptor: number, list: number, count: number, written: number) => {
      if (!isStream(descriptor) || descriptor === DESCRIPTOR.input) return ERROR.badFile;
      const bytes = firstBuffer(list, count);
      around().write(descriptor, bytes);
      setWord(written, bytes.length);
      return 0;
    },

    // All the rest read the standard library and the script's own files, from the bytes that we hold.
    __syscall_openat: (folder: number, path: number, flags: number) => {
      const { opened } = around().files;
      if (flags & WRITING_FLAGS) return -ERROR.readOnly;
      const found = find(path, folder);
      if (found === undefined) return -ERROR.missing;
      if (opened.size >= MOST_OPEN) return -ERROR.tooMany;
      let descriptor = DESCRIPTOR.firstFile;
      while (opened.has(descriptor)) descriptor++;
      opened.set(descriptor, found);
      return descriptor;
    },
    fd_close: (descriptor: number) =>
      around().files.opened.delete(descriptor) ? 0 : ERROR.badFile,
    fd_read: (descriptor: number, list: number, count: number, read: number) => {
      const file = openedAt(descriptor);
      if (file === undefined) return ERROR.refused;
      if (!(file.content instanceof Uint8Array)) return ERROR.isFolder;
      const into = firstBuffer(list, count);
      const bytes = file.content.subarray(file.position, file.position + into.length);
      into.set(bytes);
      file.position += bytes.length;
      setWord(read, bytes.length);
      return 0;
    },
    fd_seek: (descriptor: number, offset: bigint, whence: number, out: number) => {
      const file = openedAt(descriptor);
      if (file === undefined) return ERROR.noSeeking;
      const position = [0, file.position, file.content.length][whence] + Number(offset);
      if (!(position >= 0)) return ERROR.invalid;
      file.position = position;
      around().view().setBigUint64(out, BigInt(position), true);
      return 0;
    },
    fd_fdstat_get: (_descriptor: number, out: number) => zero(out, 24),
    __syscall_getdents64: (descriptor: number, out: number, room: number) => {
      const folder = openedAt(descriptor);
      if (folder === undefined || folder.content instanceof Uint8Array) return -ERROR.notFolder;
      const names = folder.content.slice(
        folder.position,
        folder.position + Math.floor(room / DIRENT_BYTES),
      );
      names.forEach((name, index) => {
        const entry = out + index * DIRENT_BYTES;
        zero(entry, DIRENT_BYTES);
        setWord(entry, ++folder.position);
        setWord(entry + 16, DIRENT_BYTES);
        new TextEncoder().encodeInto(name, around().bytes(entry + 19, 255));
      });
      return names.length * DIRENT_BYTES;
    },
    __syscall_fstat64: (descriptor: number, out: number) =>
      stat(isStream(descriptor) ? "stream" : openedAt(descriptor), out),
    __syscall_stat64: (path: number, out: number) => stat(find(path), out),
    __syscall_lstat64: (path: number, out: number) => stat(find(path), out),
    __syscall_newfstatat: (folder: number, path: number, out: number) =>
      stat(find(path, folder), out),
    __syscall_faccessat: (folder: number, path: number) =>
      find(path, folder) ? 0 : -ERROR.missing,
    __syscall_readlinkat: () => -ERROR.invalid,
    __syscall_fcntl64: () => 0,
    __syscall_ioctl: () => -ERROR.notTerminal,
    __syscall_chdir: (path: number) => {
      const found = find(path);
      if (found === undefined || found.content instanceof Uint8Array) return -ERROR.notFolder;
      around().files.workingFolder = found.path;
      return 0;
    },
    __syscall_getcwd: (out: number, room: number) =>
      new TextEncoder().encodeInto(`${around().files.workingFolder}\0`, around().bytes(out, room))
        .written,
  };
};

/** Thrown through Python, beyond the reach of any `except`, by every import that is not listed. */
export class Forbidden extends Error {}

/** Any other system call fails as Python expects one to, so that the error has a line. */
export const refusalOf = (name: string): HostCall => {
  if (name.startsWith("__syscall_")) return () => -ERROR.refused;
  if (name === "getaddrinfo") return () => NO_SUCH_HOST;
  // These offer a socket a way round the system call. Null declines.
  if (/^_(maybe|try)_/.test(name)) return () => null;
  if (name.startsWith("fd_")) return () => ERROR.refused;
  return () => {
    throw new Forbidden(name);
  };
};
