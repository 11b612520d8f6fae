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

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Returns the first of these programs that is on the PATH, unless `CHROMIUM` names another. */
export function findChromium(names = CHROMIUM_NAMES): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error("Chromium isn't on the PATH. Install it, or set CHROMIUM to a Chromium or Chrome.");
  return found;
}

export function launchChromium(...flags: string[]): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...DEFAULT_FLAGS, ...flags] });
}

/** Prefers the headless shell, which opens a phone in about half the time but allows no notifications. */
export function launchLightChromium(...flags: string[]): Promise<Browser> {
  const executablePath = findChromium(["chromium-headless-shell", ...CHROMIUM_NAMES]);
  return chromium.launch({ executablePath, args: [...DEFAULT_FLAGS, ...flags] });
}
