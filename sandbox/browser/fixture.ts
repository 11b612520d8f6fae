import { test as base, expect } from "@playwright/test";

import { Sandbox } from "./sandbox.ts";

/** Each test has a new sandbox, and fails on a violation, an error on a page, or a request to anywhere else. */
export const test = base.extend<{ sandbox: Sandbox }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  sandbox: async ({}, use) => {
    const sandbox = await Sandbox.start("--patient", `--seed=${process.env.BONDI_TEST_SEED ?? "1"}`);
    try {
      await use(sandbox);
      const inspector = await sandbox.person("Mariyam");
      expect(await inspector.violations.allTextContents()).toEqual([]);
      expect(sandbox.problems).toEqual([]);
    } finally {
      await sandbox.stop();
    }
  },
});
