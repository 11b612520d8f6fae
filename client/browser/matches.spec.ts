// Whole matches: solo, at each preset, between phones, and in the lesson.

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";
import { expectNothingHidden } from "./secrecy.ts";

test("one tap deals a solo game, with the last choices, and it ends in statistics and a rematch", async ({ site }) => {
  const phone = await site.phone();
  await phone.chooseRules({ Rules: "punjab", Seats: "3", Scoring: "losses", Rounds: "1" });
  await expect(phone.soloRules).toHaveText("Punjab · 3 seats · Normal · 1 round");
  expect(await phone.page.context().cookies()).toEqual([]);
  await phone.page.reload();
  await phone.press("Play now");
  await expect(phone.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2);
  await expect(phone.button("Take hand")).toBeVisible();
  expect(await phone.page.context().cookies()).toMatchObject([{ httpOnly: true, sameSite: "Lax" }]);
  await phone.autoplay();
  expect(await phone.result()).toHaveLength(3);
  await expect(phone.page.locator(".rating-change b")).toHaveText(/^[+−]\d+$/);
  await expect(phone.page.locator(".ranking .mine bdi")).toHaveText("You");
  await phone.press("Rematch");
  await phone.cards.first().waitFor();
  await phone.page.goto(site.server.address);
  await phone.sees("My games in progress");
  await phone.follow("Statistics");
  await expect(phone.page.locator(".tiles li").first()).toHaveText("1Rounds played");
  await phone.follow("Home");
  await phone.follow("All my matches");
  await phone.page.locator(".rows button").click();
  await phone.press("Review round 1");
  await phone.sees("Step through the round");
});

for (const [preset, title] of [
  ["bondi", "Bondi"],
  ["getaway", "Getaway (Bhabhi, Thulla, Laad)"],
  ["punjab", "Punjab (Bhabhi with taking)"],
  ["kazhutha", "Kazhutha"],
  ["donkey", "Donkey"],
] as const) {
  test(`a match of ${preset} is found under its names, and played to one winner`, async ({ site }) => {
    const phone = await site.phone();
    await phone.openRules();
    await expect(phone.page.getByRole("option", { name: title, exact: true })).toHaveAttribute("value", preset);
    await phone.escape();

    await phone.chooseRules({ Rules: preset, Scoring: "losses", Rounds: "1" });
    await phone.press("Play now");
    await phone.autoplay();
    await phone.sees(/wins? the match!/);
    await phone.sees("the lower sum wins");
    await expect(phone.page.locator(".ranking .place")).toHaveText(["1", "2", "3", "4"]);
  });
}

test("plain Donkey as 0.4.0 saved it on the device is the corrected game, which says to trump", async ({ site }) => {
  site.server.deal("AS 2D 9H 4C", "3H 5C 6C", "4S 7C 8C");
  const phone = await site.phone();
  const earlier = { opening: "ace", "first-trick": "ordinary", draw: "never", take: "off", direction: "anticlockwise" };
  const saved = JSON.stringify({ preset: "donkey", seats: "3", trump: "on", ...earlier });
  await phone.page.evaluate((saved) => localStorage.setItem("choices", saved), saved);
  await phone.page.reload();
  await phone.press("Play now");

  // The next player has no spade, and no choice of theirs can leave the ace the best card.
  await phone.play("Ace of spades");
  await phone.sees(/Trump/);
  await phone.press("Menu", "Rules and tips");
  await phone.sees("you must trump");
});

test("two phones play a match while a third watches, and none is sent a hidden card", async ({ site }) => {
  const { aisha, hassan, link } = await site.dealtPair({ Rounds: "1" });
  const watcher = await site.phone(link);
  await watcher.sees("You are watching");
  await watcher.press("History");
  await watcher.sees("is dealt");
  await Promise.all([aisha.autoplay(), hassan.autoplay()]);
  const result = await aisha.result();
  expect([await hassan.result(), await watcher.result()]).toEqual([result, result]);

  for (const { received } of [aisha, hassan, watcher]) {
    expect(expectNothingHidden(site.server, received)).toBeGreaterThan(50);
  }

  expect(() => expectNothingHidden(site.server, ['{"hand":["AS"]}', ...watcher.received])).toThrow();

  await hassan.page.reload();
  expect(await hassan.result()).toEqual(result);
  await hassan.press("Results and records", "Leaderboard");
  await expect(hassan.page.locator("dialog .ranking > li")).toHaveCount(2);
  await aisha.press("Rematch");
  await aisha.button("Deal").waitFor();
  await hassan.escape();
  await hassan.sees("Aisha wants a rematch. You have a seat in it.");
  await hassan.press("Rematch");
  await hassan.sees("Waiting for Aisha to deal");
  await hassan.sees("1 round, fewest losses wins");
});

test("a latecomer gets a computer's seat at the next deal", async ({ site }) => {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "3", Rounds: "3" });
  site.server.deal("AS 2C", "3S 4C", "5S 6C 7C");
  await aisha.press("Deal");
  await aisha.cards.first().waitFor();
  const zoya = await site.joinedPhone(link, "Zoya");
  await zoya.sees("at the next deal");
  await Promise.all([aisha.autoplay(), zoya.autoplay()]);
  expect(await zoya.result()).toEqual(await aisha.result());
  expect(zoya.received.some((frame) => /"playable":\["/.test(frame))).toBe(true);
});

test("the lesson is played to its end, and leads to a game", async ({ site }) => {
  const phone = await site.phone();
  await phone.follow("Learn");
  await phone.tap("8 of spades");
  await phone.sees(/Follow .* hearts/);

  for (const [card, result] of [
    ["Queen of hearts", "gone for good"],
    ["9 of clubs", "That was you"],
    ["Ace of diamonds", "hardest card"],
  ] as const) {
    await phone.tap(card);
    await phone.sees(result);
    await phone.press("Next");
  }

  await phone.tap("6 of diamonds");
  await phone.press("Play against computers");
  await phone.sees("Round 1 of 3");
});
