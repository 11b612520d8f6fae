// A room's tournament and its season, from start to end.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";
import type { Phone } from "./phone.ts";
import { openTournament, SHORT_HANDS, signUp } from "./scenarios.ts";

async function downloaded(phone: Phone): Promise<string[]> {
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.follow("Export as CSV")]);
  return (await readFile(await download.path(), "utf8")).trimEnd().split("\r\n");
}

test("six phones are led through a room's tournament to one champion, past a kill -9", async ({ site }) => {
  site.server.deal(...SHORT_HANDS.slice(0, 3));
  const [organiser, link] = await openTournament(site, { Stages: "2" });
  const phones: Phone[] = [];

  for (const name of ["Hassan", "Imran", "Zoya", "<b>Ali</b>", "=1+1", "عائشہ"]) {
    phones.push(await signUp(site, link, name));
  }

  await organiser.sees("Signed up (6)");
  await organiser.press("Start now");
  await Promise.all(phones.map(({ cards }) => cards.first().waitFor()));
  expect(new Set(phones.map(({ page }) => page.url())).size).toBe(2);
  for (const phone of phones) await expect(phone.button("Hint")).toBeHidden();

  await organiser.follow("Table 2");
  await organiser.sees("Stage 1 of 2");
  await expect(organiser.cards).toHaveCount(0);
  await organiser.follow("Go to the tournament");
  await organiser.sees("Tables in play");
  await site.server.stop("SIGKILL");
  await organiser.sees("Reconnecting");
  site.server.deal(...SHORT_HANDS);
  await site.server.start();
  await Promise.all(phones.map((phone) => phone.autoplay()));

  await organiser.sees("is the champion!");
  const standings = await organiser.page.locator(".entrants bdi").allTextContents();
  expect(standings).toContain("<b>Ali</b>");
  for (const { page } of phones) await expect(page.locator(".podium bdi")).toHaveText(standings.slice(0, 3));
  const [headings, ...rows] = await downloaded(organiser);
  expect(headings).toBe("\ufeffplace,name,points,losses,stage_1,final_place");
  expect(rows.map((row) => row.split(",")[2]).sort()).toEqual(["0", "0", "12", "12", "6", "6"]);
});

test("a room's owner runs a season, and an ambiguous day is named", async ({ site }) => {
  site.server.deal("2S", "3S 4S");
  const aisha = await site.phone();
  const hassan = await site.joinedPhone(await aisha.host("Aisha", { Seats: "2", Rounds: "1" }), "Hassan");
  await aisha.press("Menu", "Results and records", "Season");
  const form = aisha.page.getByRole("dialog");
  await form.getByLabel("Last day").fill("3/4");
  await form.getByLabel("Rounds to qualify").fill("1");
  await aisha.press("Continue");
  await aisha.sees("which the month");
  await form.getByLabel("Last day").fill("tomorrow");
  await aisha.press("Continue", "Yes, that's right");
  await aisha.sees("End the season");
  await aisha.escape();
  await aisha.press("Deal");
  await aisha.play("2 of spades");
  await hassan.play("3 of spades");
  await aisha.standings.waitFor();
  await aisha.press("Menu", "Results and records", "Season");
  await form.getByText("End the season").click();
  await aisha.press("Crown its champion");
  await aisha.sees("is the season's champion");
  await hassan.press("Menu", "Results and records", "Season");
  await hassan.sees("The season's Bondi");
  await expect(hassan.page.getByText("Start or change a season")).toBeHidden();

  expect((await downloaded(hassan)).slice(1)).toEqual([
    expect.stringMatching(/^1,Aisha,1,0,/),
    expect.stringMatching(/^2,Hassan,1,1,/),
  ]);
});
