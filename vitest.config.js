import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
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
    coverage: {
      include: ["src/model/**", "src/update/**"],
      reporter: ["text-summary", "html"],
      thresholds: { lines: 95 },
    },
  },
});
