// How a match survives reloads, network failures and restarts of the server.

import { expect } from "@playwright/test";

import { type Site, test } from "./fixture.ts";
import { FlakyNetwork } from "./flaky-network.ts";
import { Phone } from "./phone.ts";

/** Deals a match in which Aisha, who is to lead, is behind a network that the test can break. */
async function twoPlayerMatch(site: Site) {
  site.server.deal("AS KS QS JS 3C", "2S 3S 4S 5S 9D");
  const network = await new FlakyNetwork(site.server.port).start();
  const aisha = await site.phone(network.address);
  const link = await aisha.host("Aisha", { Seats: "2" });
  const hassan = await site.joinedPhone(link.replace(network.address, site.server.address), "Hassan");
  await aisha.press("Deal");
  await aisha.yourTurn.waitFor();
  return { aisha, hassan, network };
}

async function expectStale(phone: Phone): Promise<void> {
  await expect(phone.reconnecting).toBeVisible();
  await expect(phone.yourTurn).toHaveCount(0);
  await expect(phone.playable).toHaveCount(0);
}

async function expectReconnected(phone: Phone, cards: number): Promise<void> {
  await expect(phone.yourTurn).toBeVisible();
  await expect(phone.cards).toHaveCount(cards);
  await expect(phone.reconnecting).toBeHidden();
}

test("reload, Back and a second tab all keep the seat", async ({ site }) => {
  const { aisha, hassan } = await twoPlayerMatch(site);
  await aisha.page.reload();
  await expectReconnected(aisha, 5);
  await aisha.page.goBack();
  await aisha.sees("Waiting for you");
  await aisha.page.goForward();
  await expectReconnected(aisha, 5);
  const tab = Phone.on(await aisha.page.context().newPage(), site.problems);
  await tab.page.goto(aisha.page.url());
  await tab.play("Ace of spades");
  await hassan.play("2 of spades");
  for (const phone of [aisha, tab]) await expectReconnected(phone, 4);
});

test("a network that drops, or falls silent, is said and outlasted", async ({ site }) => {
  const { aisha, network } = await twoPlayerMatch(site);
  network.isDown = true;
  network.cut();
  await expectStale(aisha);
  network.restore();
  await expectReconnected(aisha, 5);

  network.drops = { up: true, down: true };
  await expectStale(aisha);
  network.restore();
  await expectReconnected(aisha, 5);
});

test("waking from sleep, and a change of network, fetch a fresh view", async ({ site }) => {
  const { aisha } = await twoPlayerMatch(site);
  for (const event of ["visibilitychange", "online"]) {
    const socket = aisha.page.waitForEvent("websocket", { timeout: 5000 });
    await aisha.page.evaluate((event) => document.dispatchEvent(new Event(event, { bubbles: true })), event);
    await socket;
    await expectReconnected(aisha, 5);
  }
});

test("a card is played once, whether it or its answer was lost", async ({ site }) => {
  const { aisha, hassan, network } = await twoPlayerMatch(site);
  network.drops.up = true;
  await aisha.play("Ace of spades");
  await expectStale(aisha);
  await expect(hassan.yourTurn).toHaveCount(0);
  network.restore();
  await hassan.play("2 of spades");
  await expectReconnected(aisha, 4);

  network.drops.down = true;
  await aisha.play("King of spades");
  await hassan.play("3 of spades");
  await expectStale(aisha);
  network.restore();
  await expectReconnected(aisha, 3);
});

test("a gap in the events fetches a fresh view", async ({ site }) => {
  const { aisha, hassan } = await twoPlayerMatch(site);
  let sockets = 0;

  await aisha.page.routeWebSocket(/socket/, (page) => {
    sockets++;
    const isFirst = sockets === 1;

    page.connectToServer().onMessage((frame) => {
      // The first socket loses the frame that ends the trick.
      const isDropped = isFirst && String(frame).includes("clean, ");
      if (!isDropped) page.send(frame);
    });
  });

  await aisha.page.reload();
  await aisha.play("Ace of spades");
  await hassan.play("2 of spades");
  await hassan.sees("Aisha to lead");
  await hassan.press("Menu", "Pause");
  await expectReconnected(aisha, 4);
  expect(sockets).toBe(2);
});

test("a match outlives a stop and three kills of the server, with every card in its place", async ({ site }) => {
  const aisha = await site.phone();
  await aisha.chooseRules({ Rounds: "1" });
  await aisha.press("Play now");

  for (const signal of ["SIGTERM", "SIGKILL", "SIGKILL", "SIGKILL"] as const) {
    await aisha.autoplay(1);
    await aisha.yourTurn.waitFor();
    const held = await aisha.held();
    await site.server.stop(signal);
    await expectStale(aisha);
    await site.server.start();
    await expectReconnected(aisha, held.length);
    expect(await aisha.held()).toEqual(held);
  }

  await aisha.autoplay();
  const result = await aisha.result();
  await site.server.stop("SIGKILL");
  await site.server.start();
  await aisha.page.reload();
  expect(await aisha.result()).toEqual(result);
});

test("it works over plain HTTP under a name, where browsers withhold the clipboard", async ({ site }) => {
  const { aisha, hassan } = await site.dealtPair({ Rounds: "1" }, `http://bondi.test:${site.server.port}`);
  expect(await aisha.page.evaluate(() => isSecureContext)).toBe(false);
  await aisha.press("Menu", "Invite", "Copy");
  await aisha.press("Copied", "Close");
  await Promise.all([aisha.autoplay(), hassan.autoplay()]);
  expect(await aisha.result()).toEqual(await hassan.result());
});
