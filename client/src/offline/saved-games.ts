// The games and results that this device keeps. What storage refuses is held in memory, so that play goes on.

import { signal } from "@preact/signals";

import type { GameUpdate } from "../wire.ts";

// These keys are on players' devices, so they must not change. Each holds a text that only the engine reads.
export const LEDGER_KEY = "offline-ledger";
const IN_PLAY_PREFIX = "offline-game:";
const ENDED_PREFIX = "offline-ended:";

// These keys hold the page's own records of the puzzles and the daily deals, and must not change either.
export const PUZZLES_KEY = "offline-puzzles";
export const DAILY_KEY = "offline-daily";

const MAX_ENDED_GAMES = 20;
/** No unfinished game is ever dropped unasked, so with this many no new one is dealt. */
export const MAX_GAMES_IN_PLAY = 20;

/** The writes that storage has not accepted yet, oldest first. Null stands for a removal. */
const pendingWrites = new Map<string, string | null>();

/** Whether something will be lost when the page closes. */
export const hasUnsavedChanges = signal(false);

function read(key: string): string | null {
  if (pendingWrites.has(key)) return pendingWrites.get(key) ?? null;

  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stops at the first write that fails, so that nothing is removed before its replacement is saved. */
function flushPendingWrites(): void {
  try {
    for (const [key, text] of pendingWrites) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      pendingWrites.delete(key);
    }
  } catch {
    // The rest stay pending, and the next write retries them.
  }

  hasUnsavedChanges.value = pendingWrites.size > 0;
}

function write(key: string, text: string | null): void {
  // Deleting the key first moves it to the end of the queue.
  pendingWrites.delete(key);
  pendingWrites.set(key, text);
  flushPendingWrites();
}

function remove(key: string): void {
  write(key, null);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** The ids of the games under a prefix, newest first. A game's id is the time at which it began. */
function ids(prefix: string): string[] {
  const keys = new Set([...storedKeys(), ...pendingWrites.keys()]);
  const present = [...keys].filter((key) => key.startsWith(prefix) && read(key) !== null);
  return present.map((key) => key.slice(prefix.length)).sort((one, other) => Number(other) - Number(one));
}

export const savedGames = {
  read,
  write,
  inPlay: (): string[] => ids(IN_PLAY_PREFIX),
  ended: (): string[] => ids(ENDED_PREFIX),
  game: (id: string): string | null => read(ENDED_PREFIX + id) ?? read(IN_PLAY_PREFIX + id),

  /** Saves what the engine returned. A game that has ended moves to the ended games, whose oldest are dropped. */
  save({ view, game, ledger }: GameUpdate): void {
    const prefix = view.standings ? ENDED_PREFIX : IN_PLAY_PREFIX;
    write(prefix + view.id, game);
    if (ledger !== null) write(LEDGER_KEY, ledger);
    if (!view.standings) return;

    const others = ids(ENDED_PREFIX).filter((id) => id !== view.id);
    remove(IN_PLAY_PREFIX + view.id);
    for (const id of others.slice(MAX_ENDED_GAMES - 1)) remove(ENDED_PREFIX + id);
  },

  discard: (id: string): void => remove(IN_PLAY_PREFIX + id),

  /** The ledger, the page's own records and every game, under their storage keys. */
  entries(): Record<string, string | null> {
    const gameKeys = [IN_PLAY_PREFIX, ENDED_PREFIX].flatMap((prefix) => ids(prefix).map((id) => prefix + id));
    const entries = [LEDGER_KEY, PUZZLES_KEY, DAILY_KEY, ...gameKeys].map((key) => [key, read(key)] as const);
    return Object.fromEntries(entries.filter(([, text]) => text !== null));
  },

  clear(): void {
    pendingWrites.clear();
    for (const key of Object.keys(savedGames.entries())) remove(key);
  },
};
