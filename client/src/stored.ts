// Signals that are kept in `localStorage`.

import { type Signal, signal } from "@preact/signals";

/** A choice that this device remembers. Where storage is refused, it lasts until the page closes. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const value = signal(initial);

  try {
    value.value = (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? initial;
  } catch {
    // Storage is blocked or the value is unreadable, so the default stands.
  }

  value.subscribe((latest) => {
    try {
      if (latest === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(latest));
    } catch {
      // Storage is full or blocked. The signal still holds the value.
    }
  });

  return value;
}
