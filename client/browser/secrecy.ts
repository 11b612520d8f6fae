// Checks all that a phone was sent against the match's log in the database.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

import { expect } from "@playwright/test";

import type { Frame } from "../src/wire.ts";
import type { Server } from "./server.ts";

const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

/** Finds the cards in a text, whether they are written as codes or as in sentences. */
function cardsIn(text: string): string[] {
  const codes = Array.from(text.matchAll(/"([2-9TJQKA][SHDC])"/g), ([, code = ""]) => code);
  const labels = Array.from(
    text.matchAll(/(10|[2-9JQKA])([♠♥♦♣])/g),
    ([, rank = "", suit = ""]) => rank.replace("10", "T") + SUITS[suit],
  );

  return [...codes, ...labels];
}

/**
 * Fails if the phone received a card that it may not know, and returns how many cards it checked. The match must have
 * one round, with no taking of hands.
 */
export function expectNothingHidden(server: Server, received: string[]): number {
  const query =
    "SELECT body FROM entries WHERE kind IN ('deal', 'person', 'computer', 'playout', 'chance') ORDER BY number";

  const [deal = "", ...moves] = execFileSync("sqlite3", [join(server.folder, "bondi.db"), query], {
    encoding: "utf8",
  }).split("\n");

  const { hands } = JSON.parse(deal) as { hands: string[][] };
  let known = new Set<string>();
  let checked = 0;

  for (const text of received) {
    const frame = JSON.parse(text) as Frame | null;

    if (frame?.type === "stage" && frame.stage.type === "game") {
      const { turn, felt: tableView, round_end } = frame.stage;
      // The deal is turn 1. Once the round is over, the loser shows what is left.
      const played = moves.slice(0, turn - 1).map((move) => move.slice(-2));
      known = new Set([...played, ...(hands[tableView.me ?? -1] ?? []), ...(round_end ? hands.flat() : [])]);
    }

    expect(
      cardsIn(text).filter((card) => !known.has(card)),
      text,
    ).toEqual([]);

    checked += cardsIn(text).length;
  }

  return checked;
}
