// The service worker, which keeps this release on the device and fetches the next.

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** The first screen has the line to itself for this long. */
const HEAD_START_MS = 3000;

const isBetweenGames = signal(false);
const isWaiting = signal(false);
/** A newer release has taken over, perhaps through another tab. */
const isReplaced = signal(false);
/** A file of this release is gone, so that part of the page can't work until it is loaded again. */
export const mustUpdate = signal(false);

let look: (() => unknown) | undefined;

export function keepUpToDate(): void {
  addEventListener("vite:preloadError", () => (mustUpdate.value = navigator.onLine));
  if (!("serviceWorker" in navigator) || !import.meta.env.PROD) return;
  // With no service worker the page still works, online.
  setTimeout(() => void register().catch(() => undefined), navigator.serviceWorker.controller ? 0 : HEAD_START_MS);
}

async function register(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("/sw.js");
  let hasController = navigator.serviceWorker.controller !== null;
  workbox.addEventListener("waiting", () => (isWaiting.value = true));
  workbox.addEventListener("controlling", () => {
    [isReplaced.value, isWaiting.value, hasController] = [hasController, false, true];
  });
  await workbox.register({ immediate: true });
  look = () => workbox.update().catch(() => undefined);
  document.addEventListener("visibilitychange", () => document.hidden || look?.());
  effect(() => {
    if (isBetweenGames.value && isReplaced.value) location.reload();
    else if (isBetweenGames.value && isWaiting.value) workbox.messageSkipWaiting();
  });
}

/** While the screen that calls this is shown, a new release may replace the page. */
export function useUpdates(isAllowed: boolean): void {
  useEffect(() => {
    look?.();
    isBetweenGames.value = isAllowed;
    return () => (isBetweenGames.value = false);
  }, [isAllowed]);
}
