// The page's unit tests, which run in Node.js. The browser tests are Playwright's.

import { defineConfig } from "vitest/config";

import { words } from "./client/words-plugin.ts";

export default defineConfig({
  plugins: [words()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    include: ["client/src/**/*.test.ts"],
    setupFiles: ["client/src/testing/setup.ts"],
  },
});
