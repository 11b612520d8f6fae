// Builds the page into `client/dist/`, with its translations, licences and service worker.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { DIST, ENGINE_FOLDER, enginePath } from "./engine-file.ts";
import { oldBrowserNotice } from "./old-browser-plugin.ts";
import { words } from "./words-plugin.ts";

/** The floor. The build rewrites newer syntax for these browsers, and `eslint.config.js` forbids newer features. */
const OLDEST_BROWSERS = ["safari15.4", "ios15.4", "chrome100", "firefox100"];
const FONTS = ["noto-nastaliq-urdu", "noto-sans-thaana"];

/** Emits the fonts' licences, which must be distributed with the fonts. */
const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle() {
    const licence = (font: string) => join(import.meta.dirname, "../node_modules/@fontsource", font, "LICENSE");
    const source = FONTS.map((font) => `${font}\n\n${readFileSync(licence(font), "utf8")}`).join("\n\n");
    this.emitFile({ type: "asset", fileName: "font-licences.txt", source });
  },
};

/** Stands in for Vite's `emptyOutDir`, which would delete the engine too. */
const removeOldBuild: Plugin = {
  name: "remove-old-build",
  apply: "build",
  buildStart() {
    for (const name of readdirSync(DIST)) {
      if (name !== ENGINE_FOLDER) rmSync(join(DIST, name), { recursive: true });
    }
  },
};

const server = `http://127.0.0.1:${process.env.BONDI_WEB ?? "8080"}`;

const progressiveWebApp = VitePWA({
  strategies: "injectManifest",
  srcDir: "service-worker",
  filename: "sw.ts",
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    id: "/",
    name: "Bondi",
    short_name: "Bondi",
    description: "The card game Bondi, also called Getaway, Bhabhi, Thulla or Donkey.",
    theme_color: "#0b2a22",
    background_color: "#0b2a22",
    icons: [
      { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "/icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "/icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "/icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  injectManifest: {
    target: OLDEST_BROWSERS,
    rollupFormat: "iife",
    globPatterns: ["index.html", "icon.svg", "old-browser.js", "assets/*", `${ENGINE_FOLDER}/*`],
    dontCacheBustURLsMatching: /^(assets|engine)\//,
    maximumFileSizeToCacheInBytes: 8_000_000,
  },
});

export default defineConfig({
  define: { ENGINE_URL: JSON.stringify(`/${enginePath()}`) },
  plugins: [removeOldBuild, words(), fontLicences, oldBrowserNotice, progressiveWebApp],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: OLDEST_BROWSERS,
    emptyOutDir: false,
    // Nothing is inlined, since the security policy allows only files.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
  },
  server: {
    proxy: { "/api": { target: server, ws: true }, [`/${ENGINE_FOLDER}`]: server },
  },
});
