// Gives the unit tests the few browser globals that the page's logic touches, and its English messages.

import { afterEach, beforeEach, vi } from "vitest";

const window = new EventTarget();
vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
vi.stubGlobal("dispatchEvent", window.dispatchEvent.bind(window));
vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false, documentElement: { dataset: {} } }));
vi.stubGlobal("location", new URL("https://bondi.test/"));
vi.stubGlobal("navigator", { languages: ["en"] });

const { setLanguage } = await import("../words.ts");
await setLanguage("en");

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
});
