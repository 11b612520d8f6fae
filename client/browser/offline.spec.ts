import { expect } from "@playwright/test";

import { Phone } from "./phone.ts";
import { Relay } from "./relay.ts";
import { test } from "./stage.ts";

test("after one visit and with no server, a match is played, closed, resumed and reviewed", async ({ stage }) => {
  const first = await stage.cutOff({ Rounds: "1" });
  await first.page.getByLabel("Seats").selectOption("3");
  await first.page.getByLabel("Computer level").selectOption("ultra");
  await first.press("Play now");
  await expect(first.page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(2);
  await first.playOn(2);
  await first.press("Hint");
  await first.page.locator(".bubble").waitFor();
  const held = await first.held();
  const phone = Phone.on(await first.page.context().newPage(), stage.problems);
  await first.page.close();
  await phone.page.goto(stage.server.address);
  await phone.page.locator('a[href^="/offline/"]').click();
  await expect.poll(() => phone.held()).toEqual(held);
  await phone.playOn();
  expect(await phone.result()).toHaveLength(3);
  await phone.press("Past matches", "Review round 1");
  await phone.follow("Step through the round");
  await expect(phone.page.locator(".held .card")).toHaveCount(52);

  await phone.follow("Home");
  await phone.follow("Learn");
  await phone.tap("Queen of hearts");
  await phone.button("Next").waitFor();
  await stage.server.start();
  await phone.page.goto(`${stage.server.address}/statistics`);
  await expect(phone.page.locator(".panel")).toHaveText([/finished a round/, /on this device.*in 1 round/]);
  await phone.page.goto(`${stage.server.address}/data`);
  await phone.press("Erase them", "Erase them");
  expect(await phone.page.evaluate(() => Object.keys(localStorage).join())).not.toContain("offline");
});

test("full storage is said, play goes on, and what was held back is saved once there is room", async ({ stage }) => {
  const phone = await stage.cutOff();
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
  await phone.playOn(2);
  await phone.page.evaluate(() => localStorage.removeItem("filler"));
  await phone.playOn(1);
  await expect(phone.page.getByText("storage is full")).toBeHidden();
  await phone.page.reload();
  await phone.page.locator(".table").waitFor();
});

test("two tabs at one offline game follow each other, and stopping it ends it", async ({ stage }) => {
  const phone = await stage.cutOff();
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  const tab = Phone.on(await phone.page.context().newPage(), stage.problems);
  await tab.page.goto(phone.page.url());
  await tab.playOn(2);
  await expect.poll(async () => (await phone.held()).join() === (await tab.held()).join()).toBe(true);
  await tab.press("Menu", "Stop the match", "Yes, stop");
  await phone.standings.waitFor();
  await phone.press("Rematch");
  await phone.cards.first().waitFor();
  await tab.page.goto(`${stage.server.address}/offline/1`);
  await tab.sees("not on this device");
});

test("on a line that answers nothing, Play now deals on the device", async ({ stage }) => {
  const relay = await Relay.to(stage.server.port);
  const phone = await stage.phone(relay.address, { serviceWorkers: "allow" });
  await phone.installed();
  relay.isSilent = true;
  await phone.page.reload();
  await phone.press("Play now");
  await phone.page.getByRole("img", { name: "Offline game" }).waitFor();
  relay.close();
});

test("a new release waits for the end of a game, and then keeps what the device holds", async ({ stage }) => {
  const relay = await Relay.to(stage.server.port);
  const phone = await stage.phone(relay.address, { serviceWorkers: "allow" });
  const release = (of: Phone) => of.page.locator("html").getAttribute("data-release");
  await phone.choose("Rounds", "1");
  await phone.installed();
  await phone.press("Play now");
  await phone.playOn(2);

  relay.isNextRelease = true;
  await phone.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect
    .poll(() => phone.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);
  await phone.playOn(2);
  // Another tab takes it, which must not disturb this one.
  const tab = Phone.on(await phone.page.context().newPage(), stage.problems);
  await tab.page.goto(relay.address);
  await tab.page.locator("html[data-release]").waitFor();
  await tab.page.close();
  await phone.playOn();
  expect([await phone.result(), await release(phone)]).toEqual([expect.any(Array), null]);
  await phone.follow("Home");
  await phone.page.locator("html[data-release]").waitFor();
  await expect(phone.page.getByLabel("Rounds")).toHaveValue("1");
  relay.close();
});

test("a page whose files are gone is told to update", async ({ stage }) => {
  const phone = await stage.phone();
  await phone.page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
  await phone.page.getByLabel("Language").selectOption("hi");
  await phone.sees("may be a new version");
});

test("the browser finds the page installable, and a link's preview names nobody", async ({ stage }) => {
  const phone = await stage.phone(undefined, { serviceWorkers: "allow" });
  await phone.installed();
  const devtools = await phone.page.context().newCDPSession(phone.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // Every test's browser is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { data = "" } = await devtools.send("Page.getAppManifest");
  const page = await (await fetch(await phone.host("Aisha"))).text();
  expect(page).not.toContain("Aisha");
  const preview = /og:image" content="([^"]+)/.exec(page)?.[1] ?? "";
  expect(preview).toBe(`${stage.server.address}/preview.png`);
  for (const { src } of [{ src: preview }, ...(JSON.parse(data) as { icons: { src: string }[] }).icons])
    expect((await fetch(new URL(src, preview))).headers.get("content-type")).toMatch(/^image/);
});
