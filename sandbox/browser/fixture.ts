// The `sandbox` fixture of the sandbox's browser tests.

import { test as base, expect } from "@playwright/test";

import { Sandbox } from "./sandbox.ts";

/** Each test has a new sandbox, and fails on a violation, an error on a page, or a request to anywhere else. */
export const test = base.extend<{ sandbox: Sandbox; flags: string[] }>({
  flags: [[], { option: true }],
  sandbox: async ({ flags }, use) => {
    const sandbox = await Sandbox.start("--patient", `--seed=${process.env.BONDI_TEST_SEED ?? "1"}`, ...flags);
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
