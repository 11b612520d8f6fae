// How far this device has got with the puzzles, and the player's own mistakes that are still to come back as puzzles.

import { PUZZLES_KEY, savedGames } from "../offline/saved-games.ts";
import type { PuzzleSource, Review } from "../wire.ts";

export type Grade = Extract<PuzzleSource, { index: number }>["grade"];
export type OwnMistake = Extract<PuzzleSource, { replay: string }>;

/** Each mistake holds a whole round, so only this many of the latest are kept. */
const MOST_MISTAKES = 20;

/** This is on players' devices: add fields with defaults, and change none. */
interface Progress {
  /** How many puzzles of each grade have been passed. */
  passed: Partial<Record<Grade, number>>;
  /** Oldest first. */
  mistakes: OwnMistake[];
}

export function readProgress(): Progress {
  const empty: Progress = { passed: {}, mistakes: [] };
  try {
    return { ...empty, ...(JSON.parse(savedGames.read(PUZZLES_KEY) ?? "{}") as Partial<Progress>) };
  } catch {
    return empty;
  }
}

function update(change: Partial<Progress>): void {
  savedGames.write(PUZZLES_KEY, JSON.stringify({ ...readProgress(), ...change }));
}

function mistakesWithout(dropped: OwnMistake[]): OwnMistake[] {
  const isDropped = ({ replay, step }: OwnMistake) => dropped.some((one) => one.replay === replay && one.step === step);
  return readProgress().mistakes.filter((mistake) => !isDropped(mistake));
}

/** Puts these at the back of the queue. */
function queue(mistakes: OwnMistake[]): void {
  if (mistakes.length > 0) update({ mistakes: [...mistakesWithout(mistakes), ...mistakes].slice(-MOST_MISTAKES) });
}

/** A puzzle is answered with a card, so a mistake whose better move was a take is left out. */
export function keepMistakes({ replay, mistakes }: Review): void {
  queue(mistakes.filter(({ better }) => better).map(({ step }) => ({ replay, step })));
}

/** Moves on from a puzzle. A mistake that was not put right comes back later. */
export function pass(source: PuzzleSource, isRight: boolean): void {
  if ("grade" in source) update({ passed: { ...readProgress().passed, [source.grade]: source.index + 1 } });
  else if (isRight) update({ mistakes: mistakesWithout([source]) });
  else queue([source]);
}
