// Rooms and people: who may act, removals, links, passes and personal data.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import type { Frame, Intent } from "../src/wire.ts";
import { test } from "./fixture.ts";
import { Phone } from "./phone.ts";

/** Sends on a socket of the phone's own, as a changed page could. Returns the problem's code, if there is one. */
function send({ page }: Phone, intent: Intent & Record<string, unknown>): Promise<string | undefined> {
  return page.evaluate((intent) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/rooms/${location.pathname.split("/")[2]}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ id: 1, intent }));

    return new Promise<string | undefined>((resolve) => {
      socket.onmessage = ({ data }) => {
        const frame = JSON.parse(data as string) as Frame;
        if (frame.type === "answer") resolve(frame.problem?.code);
      };
    });
  }, intent);
}

test("one person can't act for another, under their name or with their number", async ({ site }) => {
  site.server.deal("AS KS", "2S 3S");
  const { aisha, hassan, link } = await site.dealtPair({ Seats: "2" });
  const watcher = await site.phone(link);
  const asAisha = { type: "play", turn: 1, card: "AS", seat: 0, person: 1, name: "Aisha" } as const;
  expect([await send(hassan, asAisha), await send(watcher, asAisha)]).toEqual(["refused", "not-a-member"]);
  expect(await send(hassan, { type: "lock", locked: true })).toBe("not-the-owner");
  await watcher.page.request.post(`${site.server.address}/api/v1/guests`);

  const joined = await watcher.page.request.post(`${link.replace("/r/", "/api/v1/rooms/")}/join`, {
    data: { name: "Aisha" },
  });

  expect(await joined.text()).toContain("no seat to give");
  await watcher.page.reload();
  await watcher.sees("You are watching");
  expect(await aisha.held()).toEqual(["King of spades", "Ace of spades"]);
  expect(await send(aisha, asAisha)).toBeUndefined();
});

test("names stay text, and one that is no name is explained", async ({ site }) => {
  const aisha = await site.phone();
  const name = "<img src=x onerror=alert(1)>";
  const visitor = await site.phone(await aisha.host("Aisha"));
  await visitor.page.getByLabel("Your name").fill(" \u202e ");
  await visitor.press("Join");
  await visitor.sees("A name needs a letter");
  await visitor.join(name);
  await aisha.sees(name);
  await aisha.press("Deal");
  await aisha.cards.first().waitFor();
  await expect(aisha.page.locator("img[onerror]")).toHaveCount(0);
});

test("the owner removes someone, locks the room and replaces its link, and members stay", async ({ site }) => {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha");
  const hassan = await site.joinedPhone(link, "Hassan");
  const pest = await site.joinedPhone(`${link.toUpperCase().replace("/R/", "/r/")}.`, "Pest");
  await aisha.press("Players", "Remove Pest", "Remove", "Close");
  await pest.sees("You were removed");
  await aisha.press("Menu", "Room");
  await aisha.set("Lock the room", "on");
  await expect(aisha.page.getByLabel("Lock the room")).toBeChecked();
  const stranger = await site.phone(link);
  await stranger.sees("This room is locked");
  await aisha.set("Lock the room", "off");
  await expect(aisha.page.getByLabel("Lock the room")).not.toBeChecked();
  await aisha.press("New link", "New link", "Copy", "Close");
  await expect(aisha.page.getByLabel("Invite link")).not.toHaveValue(link);
  const newLink = await aisha.page.getByLabel("Invite link").inputValue();
  for (const { page } of [aisha, hassan]) await expect(page).toHaveURL(newLink);
  await stranger.press("Try again");
  await stranger.sees("This link has been replaced");
  await hassan.page.goto(link);
  await hassan.sees("Waiting for Aisha");
  await site.joinedPhone(await hassan.page.getByLabel("Invite link").inputValue(), "Zoya");
  await aisha.sees("Zoya");
  await pest.follow("Go to my games");
  await pest.button("Play now").waitFor();
});

test("someone who is voted out finishes the round, and comes back only when the owner lets them", async ({ site }) => {
  site.server.deal("2S", "3S", "4S 5S");
  const aisha = await site.phone();
  const link = await aisha.host("Aisha", { Seats: "3" });
  const hassan = await site.joinedPhone(link, "Hassan");
  const zoya = await site.joinedPhone(link, "Zoya");
  await aisha.press("Deal");
  await zoya.cards.first().waitFor();

  for (const voter of [aisha, hassan]) await voter.press("Menu", "Room", "Players", "Remove Zoya", "Remove");
  await zoya.sees("You are removed when this round ends");
  await aisha.play("2 of spades");
  await hassan.play("3 of spades");
  await zoya.play("4 of spades");
  await zoya.sees("You were removed from this room");

  await aisha.press("Menu", "Close the table", "Yes, stop");
  await aisha.standings.waitFor();
  await aisha.press("Menu", "Room", "Players", "Let back");
  await zoya.press("Try again");
  await zoya.button("Rematch").waitFor();
});

test("stopping offers the end of the round first, and the round counts", async ({ site }) => {
  site.server.deal("2S", "3S 4S");
  const { aisha, hassan } = await site.dealtPair({ Seats: "2" });
  await aisha.play("2 of spades");
  await hassan.yourTurn.waitFor();

  await hassan.press("Menu", "Vote to stop", "After this round");
  await aisha.press("After this round");
  await hassan.sees("The match stops after this round");
  await hassan.play("3 of spades");
  expect((await aisha.result()).join()).toMatch(/Aisha.*0 losses.*Hassan.*1 loss/);
});

test("signing out takes the hand off a second tab", async ({ site }) => {
  const { aisha, hassan } = await site.dealtPair({});
  const otherTab = Phone.on(await aisha.page.context().newPage(), site.problems);
  await otherTab.page.goto(`${site.server.address}/data`);
  await otherTab.press("Sign out", "Sign out");

  await aisha.button("Join").waitFor();
  await expect(aisha.cards).toHaveCount(0);
  await expect(hassan.cards).toHaveCount(13);
});

test("an erased name leaves the standings that a friend has open", async ({ site }) => {
  site.server.deal("2S", "3S 4S");
  const { aisha, hassan } = await site.dealtPair({ Seats: "2", Rounds: "1" });
  await aisha.play("2 of spades");
  await hassan.play("3 of spades");
  expect((await aisha.result()).join()).toContain("Hassan");

  await hassan.page.goto(`${site.server.address}/data`);
  await hassan.press("Erase my data", "Yes, erase it");
  await aisha.sees("Former player");
  await expect(aisha.page.locator("body")).not.toContainText("Hassan");
});

test("a code carries a seat to another device once, and looking at its link uses nothing up", async ({ site }) => {
  const aisha = await site.phone();
  await aisha.press("Play now");
  await aisha.yourTurn.waitFor();
  const held = await aisha.held();
  const game = aisha.page.url();
  await aisha.page.goto(`${site.server.address}/device`);
  await aisha.press("Get a code");
  const code = await aisha.page.locator(".pass-code").innerText();
  const link = await aisha.page.getByLabel("Link for my").inputValue();
  const preview = await site.phone(link);
  await preview.sees("Go on only if they are yours");
  const tablet = await site.phone(game);
  await tablet.sees("This game is private");
  await tablet.page.goto(`${site.server.address}/device`);
  await tablet.page.getByLabel("Code", { exact: true }).fill(` ${code} `);
  await tablet.press("Continue");
  await tablet.sees("Go on only if they are yours");
  await tablet.press("Continue");
  await tablet.follow("Against computers");
  await tablet.yourTurn.waitFor();
  expect(await tablet.held()).toEqual(held);
  await preview.press("Continue");
  await preview.sees("wrong, used up or too old");
});

test("my data is exported, and erased from the room too", async ({ site }) => {
  const { aisha, hassan } = await site.dealtPair({});
  await hassan.page.goto(`${site.server.address}/data`);
  const download = hassan.page.waitForEvent("download");
  await hassan.press("Export my data");

  expect((await download).suggestedFilename()).toMatch(/^bondi-data-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toMatchObject({
    rooms: [{ name: "Hassan" }],
  });

  await hassan.press("Erase my data", "Yes, erase it");
  await hassan.sees(/erased|no longer use/);
  expect(await hassan.page.context().cookies()).toEqual([]);
  await expect(aisha.page.getByRole("list", { name: "Players" })).toContainText("Former");
});

test("a language is chosen with no session made, and turns the page round", async ({ site }) => {
  const phone = await site.phone();
  await phone.page.getByLabel("Language").selectOption("ur");
  await phone.page.reload();
  await phone.button("ابھی کھیلیں").waitFor();
  await expect(phone.page.locator("html")).toHaveAttribute("dir", "rtl");
  expect(await phone.page.context().cookies()).toEqual([]);
  await phone.press("ابھی کھیلیں");
  await phone.sees("آپ کی باری");
});
