// The stamp that each cut gets. It stays long enough to be read, even when play has gone on under it.

import { signal } from "@preact/signals";

import type { GameEvent, TrickCards } from "../wire.ts";

/** A stamp stays at least this long, or the shorter time if another is waiting. */
const MIN_STAY_MS = 1600;
const HURRIED_STAY_MS = 1100;
/** After a longer run of quick cuts, the oldest that is waiting is left to the history. */
const MOST_WAITING = 2;

export interface Cut {
  /** What this game's players call out. */
  word: string;
  trick: TrickCards;
}

export function cutIn({ cut_word: word, trick }: GameEvent): Cut | undefined {
  return word && trick ? { word, trick } : undefined;
}

export class Stamps {
  readonly shown = signal<Cut | undefined>(undefined);

  private waiting: Cut[] = [];
  private stayMs = MIN_STAY_MS;
  private shownAt = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `trickStayMs` is how long the cut trick lies on the table. */
  add(cut: Cut, trickStayMs: number): void {
    this.stayMs = Math.max(MIN_STAY_MS, trickStayMs);
    this.waiting = [...this.waiting, cut].slice(-MOST_WAITING);
    this.advance();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.waiting = [];
    this.shown.value = undefined;
  }

  private msLeft(): number {
    const stayMs = this.waiting.length > 0 ? HURRIED_STAY_MS : this.stayMs;
    return this.shown.value ? this.shownAt + stayMs - Date.now() : 0;
  }

  private advance(): void {
    if (this.msLeft() <= 0) {
      this.shown.value = this.waiting.shift();
      this.shownAt = Date.now();
    }

    clearTimeout(this.timer);
    if (this.shown.value) this.timer = setTimeout(() => this.advance(), this.msLeft());
  }
}
