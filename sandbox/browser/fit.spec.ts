// How the table and a hand fit on a phone.

import { expect, type Locator } from "@playwright/test";

import { test } from "./fixture.ts";
import type { Person } from "./person.ts";
import { matchIsOver, playUntil } from "./play.ts";
import { PHONE } from "./sandbox.ts";

const NARROW_PHONE = { ...PHONE, width: 360 };
/** What is left of a phone's screen between the channel's title and the message box. */
const VISIBLE_HEIGHT = 756;

async function height(message: Locator): Promise<number> {
  return message.evaluate((element) => element.getBoundingClientRect().height);
}

/** Counts lines as they are drawn, so a line that wraps counts twice. */
async function linesOfText(message: Locator): Promise<number> {
  return message.locator(".text").evaluate((text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const boxes = [...range.getClientRects()].filter((box) => box.width > 0 && box.height > 0 && box.height < 25);
    const middles = boxes.map((box) => box.top + box.height / 2).sort((a, b) => a - b);
    return middles.filter((middle, index) => middle - (middles[index - 1] ?? -Infinity) > 8).length;
  });
}

/** The labels of each row that takes more than one line on a narrow phone. */
async function wrappedRows({ page }: Person): Promise<string[]> {
  await page.setViewportSize(NARROW_PHONE);

  const wrapped = await page.locator("discord-action-row").evaluateAll((rows) =>
    rows.flatMap((row) => {
      const buttons = [...row.querySelectorAll("discord-button")];
      const tops = new Set(buttons.map((button) => Math.round(button.getBoundingClientRect().top)));
      return tops.size > 1 ? [buttons.map((button) => button.getAttribute("data-label")).join(" ")] : [];
    }),
  );

  await page.setViewportSize(PHONE);
  return wrapped;
}

test("at four seats the hand and the table fit on a phone together", async ({ sandbox }) => {
  await sandbox.cardsAreUploaded();
  const aisha = await sandbox.person("Aisha");
  const hassan = await sandbox.person("Hassan");
  await aisha.run("/bondi start", { rounds: 3, seats: 4, timer: "1h" });
  await hassan.press("Join");
  expect(await wrappedRows(aisha)).toEqual([]);
  await aisha.press("Deal");

  const turns: { hand: number; both: number; lines: number }[] = [];

  await playUntil([aisha, hassan], async (toPlay) => {
    if (toPlay) {
      const hand = toPlay.privateMessages.filter({ has: toPlay.button("Refresh") }).last();
      const table = toPlay.publicMessages.filter({ has: toPlay.button("My hand") }).last();
      const own = await height(hand);
      const shared = await height(table);
      turns.push({ hand: own, both: own + shared, lines: await linesOfText(hand) });
      expect(await wrappedRows(toPlay)).toEqual([]);
    }
    return matchIsOver(aisha);
  });

  const figures = {
    turns: turns.length,
    mostLines: Math.max(...turns.map(({ lines }) => lines)),
    medianHand: turns.map(({ hand }) => hand).sort((a, b) => a - b)[turns.length >> 1],
    shareThatFit: turns.filter(({ both }) => both <= VISIBLE_HEIGHT).length / turns.length,
  };

  console.log(figures);
  expect(figures.turns).toBeGreaterThan(30);
  expect(figures.mostLines).toBeLessThanOrEqual(8);
  expect(figures.medianHand).toBeLessThanOrEqual(330);
  expect(figures.shareThatFit).toBeGreaterThanOrEqual(0.9);
});
