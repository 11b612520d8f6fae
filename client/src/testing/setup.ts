// Gives the unit tests the few browser globals that the page's logic touches, and its English messages.

import { afterEach, beforeEach, vi } from "vitest";

const window = new EventTarget();

/** Handles `signal` itself, because after a garbage collection Node.js 20 can fail to remove an aborted listener. */
function addWindowListener(type: string, listener: EventListener, options?: AddEventListenerOptions): void {
  window.addEventListener(type, listener);
  options?.signal?.addEventListener("abort", () => window.removeEventListener(type, listener));
}

vi.stubGlobal("addEventListener", addWindowListener);
vi.stubGlobal("dispatchEvent", window.dispatchEvent.bind(window));
vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false, documentElement: { dataset: {} } }));
vi.stubGlobal("location", new URL("https://bondi.test/"));
vi.stubGlobal("fetch", () => Promise.reject(new TypeError("The unit tests have no network")));
vi.stubGlobal("navigator", { languages: ["en"] });

const { setLanguage } = await import("../words.ts");
await setLanguage("en");

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
});
