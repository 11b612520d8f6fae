import { readFileSync } from "node:fs";
import { join } from "node:path";

import { defineConfig, type Plugin } from "vite";

import { words } from "./words-plugin.ts";

const FONTS = ["noto-nastaliq-urdu", "noto-sans-thaana"];

/** The fonts' licence asks to travel with them. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    const licence = (font: string) => join(import.meta.dirname, "../node_modules/@fontsource", font, "LICENSE");
    const source = FONTS.map((font) => `${font}\n\n${readFileSync(licence(font), "utf8")}`).join("\n\n");
    this.emitFile({ type: "asset", fileName: "font-licences.txt", source });
  },
};

export default defineConfig({
  plugins: [words(), fontLicences],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // Nothing is inlined, since the security policy allows only files.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, license: { fileName: "licences.txt" } },
  server: {
    proxy: { "/api": { target: `http://127.0.0.1:${process.env.BONDI_WEB ?? "8080"}`, ws: true } },
  },
});
