/** Keeps an engine's instances for the next script, since making one costs more than wiping one. */
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";

export interface InstancePool<Instance> {
  /** An instance whose memory is, byte for byte, that of a new one. */
  take(): Promise<Instance>;
  handBack(instance: Instance): void;
}

/** `create` must always give the same memory. */
export const instancePool = <Instance>(
  create: () => Promise<Instance>,
  memoryOf: (instance: Instance) => WebAssembly.Memory,
): InstancePool<Instance> => {
  let clean: Uint8Array | undefined;
  const idle: Instance[] = [];
  const bytesOf = (instance: Instance): Uint8Array => new Uint8Array(memoryOf(instance).buffer);
  return {
    take: async () => {
      const used = idle.pop();
      const instance = used ?? (await create());
      clean ??= bytesOf(instance).slice();
      if (used !== undefined) bytesOf(used).set(clean);
      return instance;
    },
    handBack: (instance) => {
      // A memory cannot shrink, and in a larger one the next script's work would count differently.
      const isSameSize = bytesOf(instance).length === clean?.length;
      if (isSameSize && idle.length < MAX_SCRIPT_SEATS && !idle.includes(instance))
        idle.push(instance);
    },
  };
};
