// Registers the service worker, which caches this release on the device and fetches the next one.

import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** On a first visit, caching waits this long, so that it doesn't slow the first screen. */
const REGISTRATION_DELAY_MS = 3000;

const isBetweenGames = signal(false);
const isUpdateWaiting = signal(false);
/** Whether a newer release has taken over, perhaps through another tab. */
const isReplaced = signal(false);
/** Whether a file of this release is gone from the server, so that part of the page needs a reload. */
export const mustUpdate = signal(false);

let checkForUpdate: (() => unknown) | undefined;

export function keepUpToDate(): void {
  addEventListener("vite:preloadError", () => {
    mustUpdate.value = navigator.onLine;
  });

  if (!("serviceWorker" in navigator) || !import.meta.env.PROD) return;

  const delay = navigator.serviceWorker.controller ? 0 : REGISTRATION_DELAY_MS;
  // If registration fails, the page still works online.
  setTimeout(() => void register().catch(() => undefined), delay);
}

async function register(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("/sw.js");
  let hasController = navigator.serviceWorker.controller !== null;

  workbox.addEventListener("waiting", () => {
    isUpdateWaiting.value = true;
  });

  workbox.addEventListener("controlling", () => {
    isReplaced.value = hasController;
    isUpdateWaiting.value = false;
    hasController = true;
  });

  await workbox.register({ immediate: true });
  checkForUpdate = () => workbox.update().catch(() => undefined);

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) checkForUpdate?.();
  });

  effect(() => {
    if (isBetweenGames.value && isReplaced.value) location.reload();
    else if (isBetweenGames.value && isUpdateWaiting.value) workbox.messageSkipWaiting();
  });
}

/** Checks for a new release. With "install", it may replace the page while the calling screen is shown. */
export function useUpdates(policy: "install" | "postpone"): void {
  useEffect(() => {
    checkForUpdate?.();
    isBetweenGames.value = policy === "install";

    return () => {
      isBetweenGames.value = false;
    };
  }, [policy]);
}
