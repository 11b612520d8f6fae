// Who is at the table, and getting a seat back in another browser.

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";

test("a seat is reclaimed from another browser with one tap, and can be taken back", async ({ site }) => {
  site.server.deal("AS KS", "2S 3S 4S");
  const { aisha, hassan: chatApp, link } = await site.dealtPair({ Seats: "2", Rounds: "1" });
  const held = await chatApp.held();

  const safari = await site.phone(link);
  await safari.press("I'm already at this table", "Hassan");
  await safari.sees("still open in another browser");

  await chatApp.page.goto("about:blank");
  await aisha.page.getByRole("img", { name: "Not here" }).waitFor();
  await safari.press("Hassan");
  const number = /\d\d/.exec(await safari.page.getByText("Tell them your number").innerText())?.[0];
  await aisha.sees(`Their number is ${number}`);
  expect(safari.received.join()).not.toContain("3S");

  await aisha.press("Approve");
  await expect.poll(() => safari.held()).toEqual(held);
  await aisha.sees("Hassan now plays from another browser. Aisha agreed to it.");
  await aisha.play("Ace of spades");
  await safari.play("2 of spades");

  await chatApp.page.goto(link);
  await chatApp.press("That wasn't me");
  await expect(safari.cards).toHaveCount(0);
  await expect(chatApp.cards).toHaveCount(2);
});

test("typing a member's name offers their seat, and a personal link needs no approval", async ({ site }) => {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha");
  const chatApp = await site.joinedPhone(link, "Dadi");
  await chatApp.follow("Home");
  await chatApp.follow("Use another device");
  await chatApp.press("Make my link");
  const personalLink = await chatApp.page.getByRole("textbox", { name: "My personal link" }).inputValue();

  const safari = await site.phone(link);
  await safari.button("I'm already at this table").waitFor();
  await safari.page.getByLabel("Your name").fill("dadi ");
  await safari.press("Join", "That's me");
  await aisha.press("Decline");
  await safari.sees("was turned down");

  await safari.page.goto(personalLink);
  await safari.press("Continue as Dadi");
  await safari.follow("Aisha, Dadi");
  await safari.sees("Waiting for Aisha to deal");

  await chatApp.press("Withdraw the link", "Withdraw the link");
  await safari.button("Join").waitFor();
});

test("when the host has gone the next person deals, after a question", async ({ site }) => {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha");
  const hassan = await site.joinedPhone(link, "Hassan");
  await aisha.page.close();

  await hassan.press("Deal");
  await hassan.sees("not here just now: Aisha");
  await hassan.press("Deal anyway");
  await hassan.cards.first().waitFor();
});
