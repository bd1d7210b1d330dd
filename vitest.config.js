import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** Runs inside each module, once that has loaded. */
const makeExportsPlain = (exports) => {
  for (const [name, value] of Object.entries(exports))
    Object.defineProperty(exports, name, { value });
  // V8 now holds the object as a hash table, until lookups have gone through it as a prototype.
  const heir = Object.create(exports);
  for (let lookups = 0; lookups < 20; lookups++) if (heir.absent) return;
};

/** Vitest makes each use of an import a call of a getter, which slows a tick by half. Ours never change. */
const plainExports = {
  name: "plain-exports",
  enforce: "post",
  transform: {
    filter: { id: /\/src\/.*\.ts$/ },
    handler: (code) => ({
      code: `${code}\n;(${makeExportsPlain.toString()})(__vite_ssr_exports__);`,
      map: null,
    }),
  },
};

const SLOW = /tests\/(package|docs|laws|browser\/engines|effects\/controllers\/page)/;

/** A slow file that started last would leave the other workers idle. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => Number(!SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  plugins: [plainExports],
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: ["scripts/engine.js"],
    chaiConfig: { truncateThreshold: 300 },
    setupFiles: ["tests/setup.ts"],
    // Otherwise Vitest hands every imported stylesheet over empty.
    css: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Nothing mocks a module, so files can share a worker and load the source once.
    isolate: false,
    // Tests spend much of their time waiting for a process or a browser, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowFirst },
    coverage: {
      include: ["src/model/**", "src/update/**"],
      reporter: ["text-summary", "html"],
      thresholds: { lines: 95 },
    },
  },
});
