// Finds the committed WebAssembly engine, which `.ci/wasm --keep` writes straight into the built page.

import { readdirSync } from "node:fs";
import { join } from "node:path";

export const DIST = join(import.meta.dirname, "dist");
export const ENGINE_FOLDER = "engine";

/** The engine's path inside `dist`. */
export function enginePath(): string {
  const [name] = readdirSync(join(DIST, ENGINE_FOLDER));
  if (!name) throw new Error("The engine is missing. Run .ci/wasm --keep");
  return `${ENGINE_FOLDER}/${name}`;
}
