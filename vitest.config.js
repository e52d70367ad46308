import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: "test/browser/harness/setup.js",
    maxWorkers: 2,
    include: ["test/**/*.test.js"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
