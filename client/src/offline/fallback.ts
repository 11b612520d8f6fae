// Decides when to stop waiting for the server, and to use the engine on this device instead.

import { signal } from "@preact/signals";

import { hasCode, isServerUnreachable } from "../api.ts";
import { canRunEngine } from "./engine.ts";

/** On a bad connection, waiting longer for the server is worse than playing without it. */
const TIMEOUT_MS = 3000;
/** A server that has just failed to answer is given only this long, so that each tap does not wait in full again. */
const RETRY_TIMEOUT_MS = 300;

/** Whether the page has just found out that this browser can't run the engine, and has yet to say so. */
export const hasFoundNoEngine = signal(false);

/** Only a page that its service worker serves is sure to have the engine. */
export function worksOffline(): boolean {
  return canRunEngine() && "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;
}

/** Runs `onDevice`. In a browser that turns out to be too old for the engine, it runs `onServer` instead. */
export async function onDeviceIfPossible<T>(onDevice: () => Promise<T>, onServer: () => Promise<T>): Promise<T> {
  if (!canRunEngine()) return onServer();

  try {
    return await onDevice();
  } catch (error) {
    if (!hasCode(error, "old-browser")) throw error;
    hasFoundNoEngine.value = true;
    return onServer();
  }
}

/**
 * Runs `online`, and falls back to `offline` if the server is slow or unreachable. `online` must be safe to abandon.
 */
export async function withOfflineFallback<T>(online: () => Promise<T>, offline: () => Promise<T>): Promise<T> {
  if (!worksOffline()) return online();

  const patienceMs = isServerUnreachable.value ? RETRY_TIMEOUT_MS : TIMEOUT_MS;
  const timedOut = new Promise<null>((resolve) => setTimeout(resolve, patienceMs, null));
  const request = online();

  const answered = request.then(
    (value) => ({ value }),
    (error: unknown) => {
      if (!hasCode(error, "unreachable")) throw error;
      return null;
    },
  );

  const answer = await Promise.race([answered, timedOut]);
  if (answer) return answer.value;

  isServerUnreachable.value = true;
  return onDeviceIfPossible(offline, () => request);
}
