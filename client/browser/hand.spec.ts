import { expect } from "@playwright/test";

import { type Stage, test } from "./stage.ts";

async function duel(stage: Stage, ...hands: string[]) {
  stage.server.deal(...hands);
  return stage.pair({ Seats: "2", Hints: "on" });
}

test("a card that can't be played says why, and only the one to play sees Your turn", async ({ stage }) => {
  const [aisha, hassan] = await duel(stage, "AS TH 3C", "2H KH 9D");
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
  await expect(hassan.page.locator(".bubble")).toContainText(/Follow .* hearts/);
  await hassan.press("Hint");
  await expect(hassan.page.locator(".bubble")).toContainText("Play");
  await expect(hassan.page.locator(".raised")).toHaveAccessibleName(/of hearts/);
});

test("a double tap plays one card, and no card slides under the thumb", async ({ stage }) => {
  const [aisha, hassan] = await duel(stage, "2H 3C 4C", "KH 5C 9D");
  await aisha.play("2 of hearts");
  await hassan.yourTurn.waitFor();
  const before = await hassan.button("5 of clubs").boundingBox();
  await hassan.button("King of hearts").dblclick({ delay: 150 });
  await aisha.sees("Hassan to lead");
  expect(await hassan.held()).toEqual(["5 of clubs", "9 of diamonds"]);
  expect(await hassan.button("5 of clubs").boundingBox()).toEqual(before);
});

test("a marked card is played only while the best card stands", async ({ stage }) => {
  stage.server.deal("9H 9C 2S", "3H KC 3S", "5H 5C 4S");
  const aisha = await stage.phone();
  const link = await aisha.host("Aisha", { Seats: "3" });
  const [hassan, zoya] = [await stage.joining(link, "Hassan"), await stage.joining(link, "Zoya")];
  await aisha.press("Deal");
  const markAfter = async (led: string, card: string) => {
    await aisha.play(led);
    await zoya.sees("Hassan to play");
    await zoya.tap(card);
    await zoya.press(`Mark ${card}`);
  };
  await markAfter("9 of hearts", "5 of hearts");
  await hassan.play("3 of hearts");
  await markAfter("9 of clubs", "5 of clubs");
  await hassan.play("King of clubs");
  await zoya.sees("5 of clubs was not played");
  expect(await zoya.held()).toEqual(["4 of spades", "5 of clubs"]);
});

test("one who prefers to confirm taps twice, and the keyboard alone plays", async ({ stage }) => {
  const [aisha, hassan] = await duel(stage, "AS TH 3C", "2H KH 9D");
  await aisha.press("Menu", "Preferences");
  await aisha.choose("Confirm each card", "on");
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

test("taking a hand and leaving a match ask first, and a reaction can be muted", async ({ stage }) => {
  stage.server.deal("AS 2C", "3S 4C 5C", "6S 7C");
  const [aisha, hassan] = await stage.pair({ Seats: "3", "Taking a hand": "leader" });
  await hassan.press("Reactions", "Got you");
  await aisha.sees("😈");
  await aisha.press("Menu", "Preferences");
  await aisha.page.getByRole("dialog").getByLabel("Reactions").selectOption("off");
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

test("a cut slams down and flies to whoever picks up, without holding a tap back", async ({ stage }) => {
  await stage.setPace(60_000);
  const [aisha, hassan] = await duel(stage, "AS TH 3C", "2H KH 9D");
  await aisha.page.emulateMedia({ reducedMotion: "no-preference" });
  await aisha.play("Ace of spades");
  await hassan.play("9 of diamonds");
  await expect(aisha.page.locator(".cutter")).toHaveCSS("animation-name", "slam");
  await expect(hassan.page.locator(".cutter")).toHaveCSS("animation-name", "none");
  await aisha.play("10 of hearts");
  await expect(hassan.yourTurn).toBeVisible();
  await expect(aisha.page.locator(".played")).toHaveCount(1);
});
