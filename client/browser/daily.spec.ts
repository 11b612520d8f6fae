// The daily deal, and the suggestion of the next level.

import { expect } from "@playwright/test";

import { test } from "./fixture.ts";

test("a daily deal that is played offline has the server's cards, and counts once the phone is back", async ({
  site,
}) => {
  const online = await site.phone();
  await online.follow("Daily deal");
  await online.press("Play today's deal");
  await online.playable.first().waitFor();
  const dealt = await online.held();

  const phone = await site.offlinePhone();
  await phone.follow("Daily deal");
  await phone.press("Play today's deal");
  await phone.playable.first().waitFor();
  expect(await phone.held()).toEqual(dealt);
  await phone.autoplay();
  await phone.sees("once you are back online");
  const result = await phone.page.locator(".daily h2").innerText();

  await site.server.start();
  await phone.page.goto(`${site.server.address}/daily`);
  await expect(phone.page.locator('.daily-places [aria-current="true"] b')).toHaveText("1");
  await expect(phone.page.locator(".daily h2")).toHaveText(result);
  await phone.press("Share");
  await expect(phone.page.getByRole("textbox")).toHaveValue(/^Bondi · Daily deal #\d+\n.*of 4.*\n🔥 1 day\n.*\/daily$/);
  await phone.escape();
  await phone.press("Play again for practice");
  await phone.sees("Practice");
});

test("Home suggests the next level once, to someone whose rating suits it", async ({ site }) => {
  const phone = await site.phone();
  await phone.page.evaluate(() => localStorage.setItem("suitable-level", '"ultra"'));
  await phone.page.reload();

  await phone.press("You have outgrown Normal. Try Hard");
  await expect(phone.soloRules).toContainText("Hard");
  await phone.sees("Try Ultra");
  await phone.press("Not now");
  await phone.page.reload();
  await expect(phone.soloRules).toContainText("Hard");
  await expect(phone.page.getByText("You have outgrown")).toHaveCount(0);
});
