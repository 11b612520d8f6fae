// Builds the page into `client/dist/`, with its translations, licences and service worker.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

import { words } from "./words-plugin.ts";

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

const progressiveWebApp = VitePWA({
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
  workbox: {
    globPatterns: ["index.html", "icon.svg", "assets/*"],
    maximumFileSizeToCacheInBytes: 8_000_000,
    navigateFallbackDenylist: [/^\/(api\/|healthz|metrics)/, /^[^?]*\.\w+$/],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  plugins: [words(), fontLicences, progressiveWebApp],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // Nothing is inlined, since the security policy allows only files.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, license: { fileName: "licences.txt" } },
  server: {
    proxy: { "/api": { target: `http://127.0.0.1:${process.env.BONDI_WEB ?? "8080"}`, ws: true } },
  },
});
