// Playing with no server, the device's storage, and updates of the installed page.

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";
import { Phone } from "./phone.ts";
import { ReleaseProxy } from "./release-proxy.ts";

test("after one visit and with no server, a match is played, closed, resumed and reviewed", async ({ site }) => {
  const first = await site.offlinePhone({ Rounds: "1" });
  await first.chooseRules({ Seats: "3", "Computer level": "ultra" });
  await first.press("Play now");
  await expect(first.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2);
  await first.autoplay(2);
  await first.press("Hint");
  await first.page.locator(".notice").waitFor();
  const held = await first.held();
  const phone = Phone.on(await first.page.context().newPage(), site.problems);
  await first.page.close();
  await phone.page.goto(site.server.address);
  await phone.page.locator('a[href^="/offline/"]').click();
  await expect.poll(() => phone.held()).toEqual(held);
  await phone.autoplay();
  expect(await phone.result()).toHaveLength(3);
  await expect(phone.page.locator(".rating-change strong")).toHaveText(/\d+/);
  await phone.follow("Home");
  await phone.follow("All my matches");
  await phone.page.locator(".rows button").click();
  await phone.press("Review round 1");
  await phone.follow("Step through the round");
  await expect(phone.page.locator(".replay-hand .card")).toHaveCount(52);

  await phone.follow("Home");
  await phone.follow("Learn");
  await phone.tap("Queen of hearts");
  await phone.button("Next").waitFor();
  await site.server.start();
  await phone.page.goto(`${site.server.address}/statistics`);
  await expect(phone.page.locator(".panel")).toHaveText([/on this device.*1Rounds played/, /Rating/]);
  await phone.page.goto(`${site.server.address}/data`);
  await phone.press("Erase them", "Erase them");
  expect(await phone.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("offline");
});

test("full storage is said, play goes on, and what was held back is saved once there is room", async ({ site }) => {
  const phone = await site.offlinePhone();

  await phone.page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });

  await phone.press("Play now");
  await phone.sees("storage is full");
  await phone.autoplay(2);
  await phone.page.evaluate(() => localStorage.removeItem("filler"));
  await phone.autoplay(1);
  await expect(phone.page.getByText("storage is full")).toBeHidden();
  await phone.page.reload();
  await phone.page.locator(".table").waitFor();
});

test("two tabs at one offline game follow each other, and stopping it ends it", async ({ site }) => {
  const phone = await site.offlinePhone();
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  const tab = Phone.on(await phone.page.context().newPage(), site.problems);
  await tab.page.goto(phone.page.url());
  await tab.autoplay(2);
  await expect.poll(async () => (await phone.held()).join() === (await tab.held()).join()).toBe(true);
  await tab.press("Menu", "Stop the match", "Yes, stop");
  await phone.standings.waitFor();
  await phone.press("Rematch");
  await phone.cards.first().waitFor();
  await phone.press("Menu", "Results and records", "My last round");
  await phone.sees("Step through the round");
  await tab.page.goto(`${site.server.address}/offline/1`);
  await tab.sees("not on this device");
});

test("on a line that answers nothing, Play now deals on the device", async ({ site }) => {
  const proxy = await ReleaseProxy.to(site.server.port);
  const phone = await site.phone(proxy.address, { serviceWorkers: "allow" });
  await phone.installed();
  proxy.isSilent = true;
  await phone.page.reload();
  await phone.sees("out of reach");
  await phone.chooseRules({ Seats: "3" });
  await phone.press("Play now");
  await phone.page.getByRole("img", { name: "Offline game" }).waitFor();
  await expect(phone.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2);
  proxy.close();
});

test("a tap that the server is slow to answer shows a sign of life", async ({ site }) => {
  const proxy = await ReleaseProxy.to(site.server.port);
  const phone = await site.phone(proxy.address);
  await phone.soloRules.waitFor();
  proxy.isSilent = true;
  await phone.press("Play with friends");
  await phone.sees("Waiting for an answer");
  proxy.close();
});

test("offline, a newcomer sets a name, and preferences are translated, changed and sent later", async ({ site }) => {
  const phone = await site.offlinePhone();
  await phone.follow("Preferences");
  const name = phone.page.getByLabel("Your name");
  await expect(name).toHaveValue("");

  await name.fill("Dadi");
  await phone.page.keyboard.press("Tab");
  await phone.set("Confirm each card", "on");
  await expect.poll(() => phone.page.evaluate(() => localStorage.getItem("unsent-preferences"))).toContain("on");
  await phone.page.reload();
  await expect(name).toHaveValue("Dadi");

  await phone.page.getByLabel("Language").selectOption("hi");
  await phone.sees("हर पत्ता चलने से पहले पूछें");
  // The language's label is in English too, for someone who has chosen a language that they can't read.
  await expect(phone.page.locator("label", { hasText: /[a-z]/ })).toHaveText(["भाषा (Language)"]);

  await site.server.start();
  await phone.page.reload();
  await expect.poll(() => phone.received.join()).toMatch(/"key":"confirm-cards","label":"[^"]+","value":"on"/);
});

test("the device deals no more than 20 unfinished games, and drops none unasked", async ({ site }) => {
  const phone = await site.offlinePhone();
  await phone.page.evaluate(() => {
    for (let id = 1; id <= 20; id++) localStorage.setItem(`offline-game:${id}`, "{}");
  });

  await phone.page.reload();
  await phone.press("Play now");
  await phone.sees("20 unfinished games");
  await phone.press("Discard the game", "Discard the game", "Play now");
  await phone.cards.first().waitFor();
});

test("a new release waits for the end of a game, and then keeps what the device holds", async ({ site }) => {
  const proxy = await ReleaseProxy.to(site.server.port);
  const phone = await site.phone(proxy.address, { serviceWorkers: "allow" });
  const release = (of: Phone) => of.page.locator("html").getAttribute("data-release");
  await phone.chooseRules({ Rounds: "1" });
  await phone.installed();
  await phone.press("Play now");
  await phone.autoplay(2);

  proxy.isNextRelease = true;
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

  await expect
    .poll(() => phone.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);

  await phone.autoplay(2);
  // Another tab takes it, which must not disturb this one.
  const tab = Phone.on(await phone.page.context().newPage(), site.problems);
  await tab.page.goto(proxy.address);
  await tab.page.locator("html[data-release]").waitFor();
  await tab.page.close();
  await phone.autoplay();
  expect([await phone.result(), await release(phone)]).toEqual([expect.any(Array), null]);
  await phone.follow("Home");
  await phone.page.locator("html[data-release]").waitFor();
  await expect(phone.soloRules).toContainText("1 round");
  proxy.close();
});

test("a page whose files are gone is told to update", async ({ site }) => {
  const phone = await site.phone();
  await phone.page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
  await phone.follow("Statistics");
  await phone.sees("may be a new version");
});

test("the browser finds the page installable, and a link's preview names nobody", async ({ site }) => {
  const phone = await site.phone(undefined, { serviceWorkers: "allow" });
  await phone.installed();
  const devtools = await phone.page.context().newCDPSession(phone.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");

  // Every test's browser is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { data = "" } = await devtools.send("Page.getAppManifest");
  const page = await (await fetch(await phone.host("Aisha"))).text();
  expect(page).not.toContain("Aisha");
  const preview = /og:image" content="([^"]+)/.exec(page)?.[1] ?? "";
  expect(preview).toBe(`${site.server.address}/preview.png`);

  for (const { src } of [{ src: preview }, ...(JSON.parse(data) as { icons: { src: string }[] }).icons]) {
    expect((await fetch(new URL(src, preview))).headers.get("content-type")).toMatch(/^image/);
  }
});
