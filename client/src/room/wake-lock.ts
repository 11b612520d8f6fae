// Keeps the screen on at a table, where the browser allows it.

import { useEffect } from "preact/hooks";

let hasHadALock = false;

async function requestLock(): Promise<WakeLockSentinel | undefined> {
  if (!("wakeLock" in navigator) || document.hidden) return undefined;

  const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  hasHadALock ||= lock !== undefined;
  return lock;
}

/**
 * Safari grants a page its first lock only just after a tap, and later ones at any time. So the first tap in a room
 * asks for a lock even if none is needed yet, and someone who then waits for the deal gets theirs.
 */
export function useWakeLock(isNeeded: boolean): void {
  useEffect(() => {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    let held: WakeLockSentinel | undefined;

    // The browser releases the lock whenever the page is hidden.
    const isHeld = () => held !== undefined && !held.released;

    const take = async () => {
      if (isHeld() || (!isNeeded && hasHadALock)) return;

      const lock = await requestLock();
      if (signal.aborted || !isNeeded || isHeld()) await lock?.release();
      else held = lock;
    };

    if (isNeeded) void take();
    addEventListener("click", () => void take(), { signal });
    document.addEventListener("visibilitychange", () => void take(), { signal });

    return () => {
      lifetime.abort();
      void held?.release();
    };
  }, [isNeeded]);
}
