import { expect } from "@playwright/test";

import { Network } from "./network.ts";
import { Phone } from "./phone.ts";
import { type Stage, test } from "./stage.ts";

/** Aisha, who is to lead, is behind a network of her own. */
async function duel(stage: Stage) {
  stage.server.deal("AS KS QS JS 3C", "2S 3S 4S 5S 9D");
  const network = await new Network(stage.server.port).start();
  const aisha = await stage.phone(network.address);
  const link = await aisha.host("Aisha", { Seats: "2" });
  const hassan = await stage.joining(link.replace(network.address, stage.server.address), "Hassan");
  await aisha.press("Deal");
  await aisha.yourTurn.waitFor();
  return { aisha, hassan, network };
}

async function expectStale(phone: Phone): Promise<void> {
  await expect(phone.reconnecting).toBeVisible();
  await expect(phone.yourTurn).toHaveCount(0);
  await expect(phone.playable).toHaveCount(0);
}

async function expectBack(phone: Phone, cards: number): Promise<void> {
  await expect(phone.yourTurn).toBeVisible();
  await expect(phone.cards).toHaveCount(cards);
  await expect(phone.reconnecting).toBeHidden();
}

test("reload, Back and a second tab all keep the seat", async ({ stage }) => {
  const { aisha, hassan } = await duel(stage);
  await aisha.page.reload();
  await expectBack(aisha, 5);
  await aisha.page.goBack();
  await aisha.sees("My games in progress");
  await aisha.page.goForward();
  await expectBack(aisha, 5);
  const tab = Phone.on(await aisha.page.context().newPage(), stage.problems);
  await tab.page.goto(aisha.page.url());
  await tab.play("Ace of spades");
  await hassan.play("2 of spades");
  for (const phone of [aisha, tab]) await expectBack(phone, 4);
});

test("a network that drops, or falls silent, is said and outlasted", async ({ stage }) => {
  const { aisha, network } = await duel(stage);
  network.isDown = true;
  network.cut();
  await expectStale(aisha);
  network.mend();
  await expectBack(aisha, 5);

  network.loses = { up: true, down: true };
  await expectStale(aisha);
  network.mend();
  await expectBack(aisha, 5);
});

test("waking from sleep, and a change of network, fetch a fresh view", async ({ stage }) => {
  const { aisha } = await duel(stage);
  for (const event of ["visibilitychange", "online"]) {
    const socket = aisha.page.waitForEvent("websocket", { timeout: 5000 });
    await aisha.page.evaluate((event) => document.dispatchEvent(new Event(event, { bubbles: true })), event);
    await socket;
    await expectBack(aisha, 5);
  }
});

test("a card is played once, whether it or its answer was lost", async ({ stage }) => {
  const { aisha, hassan, network } = await duel(stage);
  network.loses.up = true;
  await aisha.play("Ace of spades");
  await expectStale(aisha);
  await expect(hassan.yourTurn).toHaveCount(0);
  network.mend();
  await hassan.play("2 of spades");
  await expectBack(aisha, 4);

  network.loses.down = true;
  await aisha.play("King of spades");
  await hassan.play("3 of spades");
  await expectStale(aisha);
  network.mend();
  await expectBack(aisha, 3);
});

test("a gap in the events fetches a fresh view", async ({ stage }) => {
  const { aisha, hassan } = await duel(stage);
  let sockets = 0;
  await aisha.page.routeWebSocket(/socket/, (page) => {
    const isFirst = ++sockets === 1;
    page.connectToServer().onMessage((frame) => (isFirst && String(frame).includes("clean, ")) || page.send(frame));
  });
  await aisha.page.reload();
  await aisha.play("Ace of spades");
  await hassan.play("2 of spades");
  await hassan.sees("Aisha to lead");
  await hassan.press("Menu", "Pause");
  await expectBack(aisha, 4);
  expect(sockets).toBe(2);
});

test("a match outlives a stop and three kills of the server, with every card in its place", async ({ stage }) => {
  const aisha = await stage.phone();
  await aisha.choose("Rounds", "1");
  await aisha.press("Play now");
  for (const signal of ["SIGTERM", "SIGKILL", "SIGKILL", "SIGKILL"] as const) {
    await aisha.playOn(1);
    await aisha.yourTurn.waitFor();
    const held = await aisha.held();
    await stage.server.stop(signal);
    await expectStale(aisha);
    await stage.server.start();
    await expectBack(aisha, held.length);
    expect(await aisha.held()).toEqual(held);
  }
  await aisha.playOn();
  const result = await aisha.result();
  await stage.server.stop("SIGKILL");
  await stage.server.start();
  await aisha.page.reload();
  expect(await aisha.result()).toEqual(result);
});

test("it works over plain HTTP under a name, where browsers withhold the clipboard", async ({ stage }) => {
  const [aisha, hassan] = await stage.pair({ Rounds: "1" }, `http://bondi.test:${stage.server.port}`);
  expect(await aisha.page.evaluate(() => isSecureContext)).toBe(false);
  await aisha.press("Menu", "Invite", "Copy");
  await aisha.press("Copied", "Close");
  await Promise.all([aisha.playOn(), hassan.playOn()]);
  expect(await aisha.result()).toEqual(await hassan.result());
});
