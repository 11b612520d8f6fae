import { type Signal, signal } from "@preact/signals";

/** A choice that this device remembers. Where storage is refused, it lasts until the page closes. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const value = signal(initial);
  try {
    value.value = (JSON.parse(localStorage.getItem(key) ?? "null") as T | null) ?? initial;
  } catch {
    // The default stands.
  }
  value.subscribe((latest) => {
    try {
      if (latest === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(latest));
    } catch {
      // It is still held in memory.
    }
  });
  return value;
}
