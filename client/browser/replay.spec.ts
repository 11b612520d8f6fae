// The replay of a shared round.

import { deflateSync } from "node:zlib";

import { expect } from "@playwright/test";

import { DISPLAYS, showOn } from "./displays.ts";
import { test } from "./fixture.ts";
import { playCostlyRound, reviewLostDuel } from "./scenarios.ts";

test("a shared round is stepped through with its costly move marked, and played on from there", async ({ site }) => {
  const link = await playCostlyRound(site);
  const phone = await site.phone(link);
  const cards = phone.page.locator(".replay-hand .card");
  await phone.page.locator(".chances circle").first().waitFor();
  await phone.page.getByLabel("Move", { exact: true }).fill("1");
  await phone.press("One move back");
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
  await phone.page.getByRole("heading", { name: "Practice" }).waitFor();
  await phone.play(better);
  await phone.autoplay();
  expect(await phone.result()).toHaveLength(4);

  await phone.page.goto(link.slice(0, -9));
  await phone.sees("holds no finished round");
});

test("a review shows a mistake and its cause by name, and its replay plays out both lines", async ({ site }) => {
  const phone = await reviewLostDuel(site);
  await expect(phone.page.locator(".position .blamed").getByRole("img")).toHaveAccessibleName("9 of hearts");
  await expect(phone.page.locator(".position .better").getByRole("img")).toHaveAccessibleName("2 of hearts");
  await phone.sees("wins the trick, so you have to lead, and you pick up the next one");

  await phone.follow("Show me");
  await phone.sees(/Chance of losing: .0% → 100%/);
  await phone.page.getByRole("button", { name: /Play out.*2/ }).click();
  await phone.sees("Mango is the Bondi!");
  await phone.press("Back to what happened");
  await phone.page.getByRole("button", { name: /Play out.*9/ }).click();
  await phone.sees("You are the Bondi!");

  await phone.press("Share");
  const friend = await site.phone(await phone.page.getByRole("textbox", { name: "Replay" }).inputValue());
  await friend.sees("Seat 2");
});

test("at 13 seats on the smallest phone, each move of a replay is in view", async ({ site }) => {
  const moves = [..."A23456789TJQK"].map((rank) => `${rank}S`);
  const record = { format: 1, hands: moves.map((card) => [card]), moves };
  const code = deflateSync(JSON.stringify({ record, seat: 6, marks: [] })).toString("base64url");
  const phone = await site.phone(`${site.server.address}/replay#${code}`);
  await showOn(phone.page, DISPLAYS.narrow);

  for (let move = 1; move <= moves.length; move++) {
    await phone.page.getByLabel("Move", { exact: true }).fill(String(move));
    await expect(phone.page.locator(".replay-played .card").last()).toBeInViewport({ ratio: 0.9 });
  }
});
