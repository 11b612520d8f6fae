import { defineConfig } from "@playwright/test";

export default defineConfig({
  projects: [
    { name: "client", testDir: "client/browser" },
    { name: "sandbox", testDir: "sandbox/browser" },
  ],
  forbidOnly: true,
  // Each test has a server of its own, and spends much of its time waiting for it.
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  // A test may have to wait for Cargo to build the sandbox first.
  timeout: 20 * 60_000,
  expect: { timeout: 30_000 },
});
