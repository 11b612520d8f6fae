// Playing cards from the hand: taps, hints, premoves, confirmation and the keyboard.

import { expect } from "@playwright/test";

import { type Site, test } from "./fixture.ts";

async function twoPlayerMatch(site: Site, ...hands: string[]) {
  site.server.deal(...hands);
  return site.dealtPair({ Seats: "2", Hints: "on" });
}

test("a card that can't be played says why, and only the one to play sees Your turn", async ({ site }) => {
  const { aisha, hassan } = await twoPlayerMatch(site, "AS TH 3C", "2H KH 9D");
  expect(await aisha.held()).toEqual(["Ace of spades", "10 of hearts", "3 of clubs"]);
  await expect(aisha.page).toHaveTitle("Your turn · Bondi");
  await hassan.tap("9 of diamonds");
  await hassan.sees("Wait for Aisha");
  await expect(hassan.yourTurn).toHaveCount(0);
  await aisha.play("10 of hearts");
  await expect(hassan.playable).toHaveCount(2);
  await expect(aisha.yourTurn).toHaveCount(0);
  await expect(hassan.page.getByRole("log")).toContainText("Aisha plays 10 of hearts");
  await hassan.tap("9 of diamonds");
  await expect(hassan.page.locator(".notice")).toContainText(/Follow .* hearts/);
  await hassan.press("Hint");
  await expect(hassan.page.locator(".notice")).toContainText("Play");
  await expect(hassan.page.locator(".raised")).toHaveAccessibleName(/of hearts/);
});

test("a double tap plays one card, and no card slides under the thumb", async ({ site }) => {
  const { aisha, hassan } = await twoPlayerMatch(site, "2H 3C 4C", "KH 5C 9D");
  await aisha.play("2 of hearts");
  await hassan.yourTurn.waitFor();
  const before = await hassan.button("5 of clubs").boundingBox();
  await hassan.button("King of hearts").dblclick({ delay: 150 });
  await aisha.sees("Hassan to lead");
  expect(await hassan.held()).toEqual(["5 of clubs", "9 of diamonds"]);
  expect(await hassan.button("5 of clubs").boundingBox()).toEqual(before);
});

test("a marked card is played only while the best card stands", async ({ site }) => {
  site.server.deal("9H 9C 2S", "3H KC 3S", "5H 5C 4S");
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "3" });
  const hassan = await site.joinedPhone(link, "Hassan");
  const zoya = await site.joinedPhone(link, "Zoya");
  await aisha.press("Deal");

  const premoveAfter = async (led: string, card: string) => {
    await aisha.play(led);
    await zoya.sees("Hassan to play");
    await zoya.tap(card);
    await zoya.press(`Mark ${card}`);
  };

  await premoveAfter("9 of hearts", "5 of hearts");
  await hassan.play("3 of hearts");
  await premoveAfter("9 of clubs", "5 of clubs");
  await hassan.play("King of clubs");
  await zoya.sees("5 of clubs was not played");
  expect(await zoya.held()).toEqual(["4 of spades", "5 of clubs"]);
});

test("one who prefers to confirm taps twice, and the keyboard alone plays", async ({ site }) => {
  const { aisha, hassan } = await twoPlayerMatch(site, "AS TH 3C", "2H KH 9D");
  await aisha.press("Menu", "Preferences");
  await aisha.set("Confirm each card", "on");
  await expect(aisha.page.getByLabel("Confirm each card")).toBeChecked();
  await aisha.press("Close");
  await aisha.play("10 of hearts");
  await expect(aisha.cards).toHaveCount(3);
  await aisha.press("Play 10 of hearts");
  await hassan.yourTurn.waitFor();
  await hassan.button("History").focus();
  for (const key of ["Tab", "Tab", "ArrowRight", "Enter"]) await hassan.page.keyboard.press(key);
  await aisha.sees("Hassan to lead");
  await expect(hassan.button("9 of diamonds")).toBeFocused();
});

test("taking a hand and leaving a match ask first, and a reaction can be muted", async ({ site }) => {
  site.server.deal("AS 2C", "3S 4C 5C", "6S 7C");
  const { aisha, hassan } = await site.dealtPair({ Seats: "3", "Taking a hand": "leader" });
  await hassan.press("Reactions", "Good luck!");
  await aisha.sees("Good luck!");
  await aisha.press("Menu", "Preferences");
  await aisha.set("Reactions", "off");
  await aisha.press("Close");
  await hassan.press("Reactions", "Cry");
  await hassan.sees("😭");
  await expect(aisha.page.getByText("😭")).toHaveCount(0);
  await aisha.play("Ace of spades");
  await hassan.play("3 of spades");
  await aisha.press("Take hand");
  await aisha.sees("Take the hand of Hassan (2 cards)");
  await aisha.press("Yes, take it");
  await expect(aisha.cards).toHaveCount(3);
  await aisha.press("Menu", "Leave");
  await aisha.sees("this round's result stays yours");
  await aisha.press("Cancel");
  await expect(aisha.yourTurn).toBeVisible();
});

test("a cut slams down and flies to whoever picks up, without holding a tap back", async ({ site }) => {
  await site.setPace(60_000);
  const { aisha, hassan } = await twoPlayerMatch(site, "AS TH 3C", "2H KH 9D");
  await aisha.page.emulateMedia({ reducedMotion: "no-preference" });
  await aisha.play("Ace of spades");
  await hassan.play("9 of diamonds");
  await expect(aisha.page.locator(".cutting-card")).toHaveCSS("animation-name", "slam");
  await expect(hassan.page.locator(".cutting-card")).toHaveCSS("animation-name", "none");
  await aisha.play("10 of hearts");
  await expect(hassan.yourTurn).toBeVisible();
  await expect(aisha.page.locator(".played")).toHaveCount(1);
});
