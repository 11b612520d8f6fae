// Which step of a replay shows, and playing on from it by itself.

import { useEffect, useState } from "preact/hooks";

import type { ReplayStep } from "../wire.ts";

const CARD_MS = 800;
/** A finished trick has a sentence to read. */
const TRICK_MS = 2000;

export interface Playback {
  index: number;
  isPlaying: boolean;
  stopAt: (index: number) => void;
  playFrom: (index: number) => void;
}

/** Playing stops at the end, and before each costly move. With no `firstStop` it starts at once, from the deal. */
export function usePlayback(steps: ReplayStep[], firstStop: number | null): Playback {
  const [{ index, isPlaying }, setState] = useState({
    index: firstStop ?? 0,
    isPlaying: firstStop === null && !steps[0]?.mistake && !matchMedia("(prefers-reduced-motion: reduce)").matches,
  });

  useEffect(() => {
    if (!isPlaying) return;

    const next = Math.min(index + 1, steps.length - 1);
    const goesOn = next < steps.length - 1 && !steps[next]?.mistake;
    const timer = setTimeout(
      () => setState({ index: next, isPlaying: goesOn }),
      steps[index]?.news ? TRICK_MS : CARD_MS,
    );
    return () => clearTimeout(timer);
  }, [index, isPlaying, steps]);

  return {
    index,
    isPlaying,
    stopAt: (index) => setState({ index, isPlaying: false }),
    playFrom: (index) => setState({ index, isPlaying: true }),
  };
}
