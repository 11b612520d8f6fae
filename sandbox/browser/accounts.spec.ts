// The Discord Activity, and logging in with Discord.

import { expect } from "@playwright/test";

import { Phone } from "../../client/browser/phone.ts";
import { type Consent, hostActivity } from "./activity-host.ts";
import { test } from "./fixture.ts";
import type { Person } from "./person.ts";
import { matchIsOver, playUntil } from "./play.ts";
import type { Sandbox } from "./sandbox.ts";

test.use({ flags: ["--web", "--accounts"] });

async function consent({ address }: Sandbox, query: Record<string, string>): Promise<Consent> {
  return (await fetch(`${address}consent?${new URLSearchParams(query)}`)).json() as Promise<Consent>;
}

async function siteOf(person: Person): Promise<string> {
  await person.press("Open in browser");
  return /http:\/\/[^/]+/.exec(await person.privateMessages.last().locator(".text").innerText())?.[0] ?? "";
}

test("a match is played between the Activity and Discord's buttons, with no cookie or worker", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");
  const hassan = await sandbox.person("Hassan");
  const options = { rounds: 1, seats: 3, level: "easy", timer: "off" };
  await aisha.run("/bondi start", options);
  await hassan.press("Open table");
  await hassan.page.close();
  const site = await siteOf(aisha);
  const outer = await Phone.open(sandbox.browser, "about:blank", sandbox.problems);
  const { page } = outer;
  await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html><body>" }));
  await page.addInitScript("window.Worker = undefined");
  await page.goto(`${site}/host`);
  await page.evaluate(hostActivity, await consent(sandbox, { user: "Hassan" }));
  const inside = page.frameLocator("iframe");
  await inside.getByRole("button", { name: "Join" }).click();
  await aisha.sees("Hassan");
  await aisha.press("Deal");
  const hand = inside.getByRole("group", { name: "Your hand" });
  await hand.waitFor();

  await inside.locator("html").evaluate((root) => root.style.setProperty("--discord-safe-area-inset-top", "90px"));
  expect((await inside.locator(".table > .bar").boundingBox())?.y).toBe(90);
  await page.locator("body[data-subscribed]").waitFor({ state: "attached" });
  await page.evaluate("layout(1)");
  await expect(hand).toBeHidden();
  await expect(inside.locator(".status > p")).toBeVisible();
  await page.evaluate("layout(0)");

  await Promise.all([playUntil([aisha], () => matchIsOver(aisha)), outer.autoplay(Infinity, page.frames()[1])]);
  await expect(inside.locator(".ranking > .mine")).toContainText("Hassan");
  expect(await page.context().cookies()).toEqual([]);
  // A new table in the channel is found with no tap.
  await aisha.run("/bondi start", options);
  await inside.getByRole("button", { name: "Join" }).waitFor();
});

test("a guest who logs in keeps their round, and the SDK is not loaded outside Discord", async ({ sandbox }) => {
  const aisha = await sandbox.person("Aisha");
  await aisha.run("/bondi start");
  const phone = await Phone.open(sandbox.browser, await siteOf(aisha), sandbox.problems);
  await phone.chooseRules({ Rounds: "1" });
  await phone.press("Play now");
  await phone.autoplay();
  await phone.follow("Home");

  expect(await phone.page.evaluate(() => JSON.stringify(performance.getEntriesByType("resource")))).not.toContain(
    "discord",
  );

  await phone.page.route("**/oauth2/authorize?*", async (route) => {
    const asked = new URL(route.request().url()).searchParams;
    const back = asked.get("redirect_uri") ?? "";
    const state = asked.get("state") ?? "";
    const { code } = await consent(sandbox, { user: "Aisha", back });
    await route.fulfill({ status: 302, headers: { location: `${back}?${new URLSearchParams({ code, state })}` } });
  });

  await phone.follow("Log in with Discord");
  await phone.press("Log in with Discord");
  await phone.sees("logged in as Aisha");
  await phone.follow("Home");
  await phone.follow("Statistics");
  await phone.sees("Rounds played");
});
