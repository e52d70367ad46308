import { defineConfig } from "vitest/config";

const IN_A_BROWSER = ["test/browser/**/*.test.js", "test/sandbox/**/*.test.js"];

export default defineConfig({
  test: {
    // One more than the cores of a small machine, because browser tests spend part of their time waiting.
    maxWorkers: 3,
    // Files share what their worker has loaded, and its browser.
    isolate: false,
    restoreMocks: true,
    setupFiles: "test/support/close-worlds.js",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: "node", include: ["test/**/*.test.js"], exclude: IN_A_BROWSER } },
      { extends: true, test: { name: "browser", include: IN_A_BROWSER, globalSetup: "test/browser/harness/setup.js" } },
    ],
  },
});
