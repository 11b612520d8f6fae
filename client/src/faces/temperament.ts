// How each computer player takes what happens. It goes only by what everyone can see, so it gives no card away.

import type { Game, Reaction } from "../wire.ts";
import type { Mood } from "./art.ts";

type Occasion = "cuts" | "picks-up" | "gets-out" | "loses";

interface Temperament {
  usualMood: Mood;
  remarks: Partial<Record<Occasion, Reaction>>;
}

const CHEEKY: Temperament = { usualMood: "sly", remarks: { cuts: "devil", "gets-out": "laugh", loses: "one-more" } };
const KIND: Temperament = { usualMood: "sweet", remarks: { cuts: "sorry", "gets-out": "good-luck", loses: "clap" } };
const EXCITABLE: Temperament = { usualMood: "eager", remarks: { cuts: "laugh", "picks-up": "shock", loses: "cry" } };
const GRUMPY: Temperament = { usualMood: "grumpy", remarks: { "picks-up": "not-again", loses: "not-again" } };
const TEMPERAMENTS = [CHEEKY, KIND, EXCITABLE, GRUMPY];

const MOODS: Record<Occasion, Mood> = { cuts: "gleeful", "picks-up": "shocked", "gets-out": "gleeful", loses: "sad" };

/** Computers speak on one turn in this many. The turn's number decides, so that everyone sees the same remark. */
const TURNS_PER_REMARK = 5;

export interface Response {
  computer: number;
  mood: Mood;
  reaction?: Reaction;
}

function temperamentOf(computer: number): Temperament {
  return TEMPERAMENTS[(computer - 1) % TEMPERAMENTS.length] ?? KIND;
}

export function usualMood(computer: number): Mood {
  return temperamentOf(computer).usualMood;
}

/** The weightiest thing that has happened to a seat between two views. */
function occasionFor(seat: number, previous: Game, game: Game): Occasion | undefined {
  const cut = game.news.findLast(({ is_cut }) => is_cut)?.trick;
  const hasNoCards = ({ felt }: Game) => felt.seats[seat]?.cards === 0;

  if (game.round_end?.loser === seat && !previous.round_end) return "loses";
  if (hasNoCards(game) && !hasNoCards(previous)) return "gets-out";
  if (cut?.best === seat) return "picks-up";
  if (cut?.plays.at(-1)?.[0] === seat) return "cuts";
  return undefined;
}

export function computerResponses(previous: Game, game: Game): Response[] {
  const isTurnToSpeak = game.turn % TURNS_PER_REMARK === 0;

  return game.felt.seats.flatMap(({ computer }, seat) => {
    const occasion = occasionFor(seat, previous, game);
    if (computer === null || occasion === undefined) return [];

    const reaction = isTurnToSpeak ? temperamentOf(computer).remarks[occasion] : undefined;
    return [{ computer, mood: MOODS[occasion], reaction }];
  });
}
