// Marks the two cards of a costly move in a hand, for a review and for a replay.

import type { CostlyMove } from "../wire.ts";

/** The class of the card at `index`. With two decks, only the first copy of a card is marked. */
export function mistakeMark(hand: string[], index: number, { played, better }: CostlyMove): string {
  if (index === hand.indexOf(played ?? "")) return "blamed";
  return index === hand.indexOf(better ?? "") ? "better" : "";
}
