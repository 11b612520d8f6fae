// A family's evening: its room and weekly game, the pace, the ending and the television.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";
import type { Phone } from "./phone.ts";
import { planGameNight, showOnTv } from "./scenarios.ts";
import { expectNothingHidden } from "./secrecy.ts";

const SLOW_BEAT_MS = 60_000;

/** Runs in the page, and keeps each text that is drawn on a canvas. */
function recordDrawnTexts(): void {
  CanvasRenderingContext2D.prototype.fillText = (text) => {
    document.documentElement.dataset.drawn += `${text}\n`;
  };
}

async function textsOfPicture(phone: Phone): Promise<string> {
  await phone.page.evaluate(recordDrawnTexts);
  await phone.press("Share");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.press("Save the picture")]);

  expect(download.suggestedFilename()).toMatch(/^bondi-result-[\d-]+\.png$/);
  expect((await readFile(await download.path())).length).toBeGreaterThan(10_000);
  return (await phone.page.locator("html").getAttribute("data-drawn")) ?? "";
}

test("a weekly game is told in each reader's time, goes in a calendar, and its room is offered again", async ({
  site,
}) => {
  const [aisha, link] = await planGameNight(site, {});
  await aisha.sees("Sunday 7:00 PM, your time");
  await aisha.press("Close", "Invite");
  await expect(aisha.page.getByLabel("Invitation")).toHaveValue(
    new RegExp(`^Sunday cousins: come.*7:00.PM GMT\\+5.\\n${link}$`),
  );

  const cousin = await site.phone(link, { timezoneId: "Asia/Tokyo" });
  await expect(cousin.page.getByRole("heading", { level: 1 })).toHaveText("Sunday cousins");
  await cousin.press("Our weekly game");
  await cousin.sees("11:00 PM, your time");
  const [download] = await Promise.all([cousin.page.waitForEvent("download"), cousin.follow("Add to my calendar")]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/RRULE:FREQ=WEEKLY/);

  await aisha.page.goto(site.server.address);
  await aisha.press("Play with friends");
  await aisha.page
    .getByRole("dialog")
    .getByRole("link", { name: /Sunday cousins.*7:00/ })
    .click();
  await expect(aisha.page).toHaveURL(link);
});

test("a refused timer is explained beside its field, and stops the deal until it is mended or given up", async ({
  site,
}) => {
  const aisha = await site.phone();
  await aisha.host("Aisha");
  await aisha.openRules();
  await aisha.page.getByLabel("Turn timer").fill("soon");
  await aisha.press("Done");
  const error = aisha.page.locator(".field", { hasText: "Turn timer" }).getByRole("alert");
  await expect(error).toBeInViewport();

  await aisha.escape();
  await aisha.sees("Please check: Turn timer");
  await aisha.press("Deal");
  await expect(error).toBeInViewport();
  await expect(aisha.page.getByLabel("Turn timer")).toHaveValue("soon");

  await aisha.press("Keep it as it was", "Done", "Deal");
  await aisha.cards.first().waitFor();
});

test("Back closes one sheet at a time, and then leaves the table in one step", async ({ site }) => {
  const phone = await site.phone();
  await phone.press("Play now", "Menu", "Preferences");
  const table = phone.page.url();
  const sheetTitle = phone.page.locator("dialog > .bar h2");

  await phone.page.goBack();
  await expect(sheetTitle).toHaveText("Menu");
  await phone.page.goBack();
  await expect(sheetTitle).toHaveCount(0);
  await expect(phone.page).toHaveURL(table);

  await phone.press("History", "Close");
  await phone.page.goBack();
  await phone.button("Play now").waitFor();
});

test("alone, a tap skips to my turn, a move is taken back, and the result waits for me", async ({ site }) => {
  await site.setPace(SLOW_BEAT_MS);
  site.server.deal("AS KS", "2S 3S 4S");
  const phone = await site.phone();
  await phone.chooseRules({ Seats: "2" });
  await phone.press("Play now");
  await expect(phone.button("Undo my last move")).toBeDisabled();

  await phone.play("Ace of spades");
  await phone.press("Skip ahead");
  await expect(phone.yourTurn).toBeVisible();
  await phone.press("Undo my last move");
  await phone.sees("This round earns no rating");
  expect(await phone.held()).toEqual(["King of spades", "Ace of spades"]);

  await phone.press("Menu");
  await phone.set("Pace", "fast");
  await expect(phone.page.getByRole("radio", { name: "Fast" })).toBeChecked();
  await phone.escape();
  for (const card of ["Ace of spades", "King of spades"]) {
    await phone.play(card);
    await phone.press("Skip ahead");
  }

  // With no delay at all, a table that did not wait would deal as soon as it was back.
  await phone.sees("Mango is the Bondi!");
  await site.setPace(0);
  await phone.page.reload();
  await phone.press("Review");
  await phone.sees("Round 1 of 3: you finished #1");
  await phone.press("Close", "Next round");
  await phone.sees("Round 2 of 3");
  await expect(phone.page.locator(".round-result")).toBeHidden();
});

test("with friends, the next round waits until everyone has asked for it", async ({ site }) => {
  await site.setPace(2000);
  site.server.deal("2S", "3S 4S");
  const { aisha, hassan } = await site.dealtPair({ Seats: "2" });
  await aisha.play("2 of spades");
  await hassan.play("3 of spades");

  await hassan.sees("You are the Bondi!");
  await aisha.press("Next round");
  await aisha.sees("Waiting for Hassan");
  await expect(hassan.page.locator(".seconds-left")).toHaveText(/^\d+$/);
  await hassan.press("Next round");
  await aisha.sees("Round 2 of 3");
});

test("the picture of a result names no hidden player, and a room's rounds are in my statistics", async ({ site }) => {
  site.server.deal("2S", "3S 4S");
  const { aisha, hassan } = await site.dealtPair({ Seats: "2", Rounds: "1" });
  await aisha.play("2 of spades");
  await hassan.play("3 of spades");
  await aisha.press("Menu", "Preferences");
  await aisha.set("Me on leaderboards", "hidden");
  await expect(aisha.page.getByRole("radio", { name: "Hidden" })).toBeChecked();
  await aisha.page.reload();

  const texts = await textsOfPicture(aisha);
  expect(texts).toContain("Hassan\nThe Bondi");
  expect(texts).not.toContain("Aisha");

  await hassan.follow("Home");
  await hassan.follow("Statistics");
  await expect(hassan.page.locator(".tiles li").nth(1)).toHaveText("1Rounds lost");
});

test("a television is sent no hand, outlasts a reload, and ends when it is stopped", async ({ site }) => {
  const aisha = await site.phone();
  await aisha.host("Aisha", { Rounds: "1" });
  const tv = await showOnTv(site, aisha);
  await tv.page.getByRole("img", { name: "QR code" }).waitFor();

  await aisha.press("Deal");
  await aisha.autoplay(3);
  await tv.page.reload();
  await tv.sees("Aisha to");
  await aisha.autoplay();
  await tv.sees("wins the match!");
  expect(expectNothingHidden(site.server, tv.received)).toBeGreaterThan(50);

  await aisha.press("Menu", "Show on TV", "Stop showing it");
  await tv.page.getByLabel("type its code here").fill("222222");
  await tv.press("Show the table");
  await expect(tv.page.getByRole("alert")).toContainText(/code/);
});

test("an invitation offers the lesson, which the keyboard alone plays, and which leads back", async ({ site }) => {
  const aisha = await site.phone();
  const child = await site.phone(await aisha.host("Aisha"));
  await child.follow("New to the game?");
  await child.playable.first().focus();

  for (let exercise = 1; exercise <= 4; exercise++) {
    await expect(child.playable.first()).toBeFocused();
    await child.page.keyboard.press("Enter");
    await expect(child.button(exercise < 4 ? "Next" : "Back to the table")).toBeFocused();
    await child.page.keyboard.press("Enter");
  }

  await child.join("Zoya");
  await aisha.sees("Zoya");
});
