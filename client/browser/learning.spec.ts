// The lessons in tactics, and the puzzles.

import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { CHECKOUT } from "./chromium.ts";
import { test } from "./fixture.ts";
import { reviewLostDuel } from "./scenarios.ts";

const RANK_NAMES: Record<string, string> = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };
const SUIT_NAMES: Record<string, string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** The name of the card that answers the first easy puzzle. */
function firstAnswer(): string {
  const [line = ""] = readFileSync(join(CHECKOUT, "assets/puzzles.jsonl"), "utf8").split("\n");
  const [rank = "", suit = ""] = (JSON.parse(line) as { answer: string }).answer;
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suit]}`;
}

test("the lessons in tactics are played to their end, one of them by taking a hand", async ({ site }) => {
  const phone = await site.phone();
  await phone.follow("More lessons");

  for (const answer of ["9 of hearts", "Jack of diamonds", "King of hearts", "2 of hearts", "Take hand"]) {
    await phone.press(answer);
    await phone.sees("👍");
    await phone.press("Next");
  }

  await phone.press("Queen of hearts");
  await phone.sees("The five would have stayed under the nine");
  await expect(phone.button("Play against computers")).toBeVisible();
});

test("with no server, a puzzle explains a wrong card, and the next one is remembered", async ({ site }) => {
  const phone = await site.offlinePhone();
  await phone.follow("Puzzles");
  await phone.sees("Puzzle 1 of 40");

  await phone.playable
    .and(phone.page.locator(`:not([aria-label^="${firstAnswer()}"])`))
    .first()
    .click();
  await phone.sees("The card to play was");
  await phone.sees("Why:");
  await phone.press("Try again", firstAnswer());
  await phone.sees("That's right");
  await phone.press("Next");
  await phone.page.reload();
  await phone.sees("Puzzle 2 of 40");
});

test("a reviewed mistake comes back as a puzzle until it is put right", async ({ site }) => {
  const phone = await reviewLostDuel(site);
  await phone.sees("Show me");

  await phone.page.goto(`${site.server.address}/puzzles`);
  await phone.press("9 of hearts", "Next");
  await phone.sees("You once made a costly move here");
  await phone.press("2 of hearts");
  await phone.sees("That's right");
  await phone.press("Next");
  await phone.sees("Puzzle 1 of 40");
});
