// What a review tells the replay that it opens. It travels in the browser's history, so the link still names nobody.

import type { RoundPlayer } from "../wire.ts";

export interface OwnReplay {
  players: RoundPlayer[];
  /** The step to stop at, or null to play the round from its deal. */
  step: number | null;
}

export function ownReplay(): OwnReplay {
  const { players = [], step = null } = (history.state ?? {}) as Partial<OwnReplay>;
  return { players, step };
}
