// The games and results on this device. What storage refuses is held in memory, so that play goes on.

import { signal } from "@preact/signals";

import type { Played } from "../wire.ts";

/** Devices keep these keys. Each holds a text that only the engine reads. */
export const LEDGER = "offline-ledger";
const IN_PLAY = "offline-game:";
const ENDED = "offline-ended:";
const ENDED_KEPT = 20;

/** Null stands for a removal. */
const unsaved = new Map<string, string | null>();

/** Something will be lost when the page closes. */
export const isUnsaved = signal(false);

function orElse<T>(use: () => T, refused: T): T {
  try {
    return use();
  } catch {
    return refused;
  }
}

function read(key: string): string | null {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : orElse(() => localStorage.getItem(key), null);
}

/** Earlier refusals are tried again, in order, so that nothing is removed before what replaces it is saved. */
function write(...changes: [string, string | null][]): void {
  for (const [key, text] of changes) {
    unsaved.delete(key);
    unsaved.set(key, text);
  }
  isUnsaved.value = orElse(() => {
    for (const [key, text] of unsaved) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      unsaved.delete(key);
    }
    return false;
  }, true);
}

/** Newest first. */
function ids(prefix: string): string[] {
  const keys = new Set([...orElse(() => Object.keys(localStorage), []), ...unsaved.keys()]);
  const held = [...keys].filter((key) => key.startsWith(prefix) && read(key) !== null);
  return held.map((key) => key.slice(prefix.length)).sort((one, other) => Number(other) - Number(one));
}

export const shelf = {
  read,
  inPlay: (): string[] => ids(IN_PLAY),
  ended: (): string[] => ids(ENDED),
  game: (id: string): string | null => read(ENDED + id) ?? read(IN_PLAY + id),

  keep({ view: { id, standings }, game, ledger }: Played): void {
    write([(standings ? ENDED : IN_PLAY) + id, game]);
    if (ledger !== null) write([LEDGER, ledger]);
    if (!standings) return;
    const oldest = ids(ENDED)
      .filter((other) => other !== id)
      .slice(ENDED_KEPT - 1);
    for (const key of [IN_PLAY + id, ...oldest.map((old) => ENDED + old)]) write([key, null]);
  },

  /** By key. */
  everything(): Record<string, string | null> {
    const keys = [LEDGER, ...[IN_PLAY, ENDED].flatMap((prefix) => ids(prefix).map((id) => prefix + id))];
    return Object.fromEntries(keys.map((key) => [key, read(key)] as const).filter(([, text]) => text !== null));
  },

  clear(): void {
    unsaved.clear();
    for (const key of Object.keys(shelf.everything())) write([key, null]);
  },
};
