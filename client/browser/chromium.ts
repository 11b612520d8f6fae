// Finds and launches the Chromium that the browser tests drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { type Browser, chromium } from "@playwright/test";

export const CHECKOUT = join(import.meta.dirname, "../..");
export const DEFAULT_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];

/** `CHROMIUM` names a browser that isn't on the PATH. */
export function findChromium(): string {
  // The headless shell has no windows to set up, so it opens each phone in about half the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error("Chromium isn't on the PATH. Install it, or set CHROMIUM to a Chromium or Chrome.");
  return found;
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...DEFAULT_FLAGS, ...flags] });
}
