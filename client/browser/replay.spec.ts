// The replay of a shared round.

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";
import { playCostlyRound } from "./scenarios.ts";

test("a shared round is stepped through with its costly move marked, and played on from there", async ({ site }) => {
  const link = await playCostlyRound(site);
  const phone = await site.phone(link);
  const cards = phone.page.locator(".replay-hand .card");
  await phone.page.locator(".chances circle").first().waitFor();
  const dealt = await cards.count();
  await phone.press("One move on");
  await expect(cards).toHaveCount(dealt - 1);
  await phone.press("One move back");
  await expect(cards).toHaveCount(dealt);
  await phone.page.getByLabel("Move", { exact: true }).press("End");
  await phone.sees(/Chance of losing: (0|100)%/);
  await expect(phone.button("Play from here")).toBeDisabled();
  expect(await phone.page.locator("main").innerText()).not.toContain("Aisha");

  await phone.press("Costly move");
  const better = (await phone.page.locator(".better").getAttribute("aria-label")) ?? "";
  await phone.press("Play from here");
  await phone.play(better);
  await phone.autoplay();
  expect(await phone.result()).toHaveLength(4);

  await phone.page.goto(link.slice(0, -9));
  await phone.sees("holds no finished round");
});
