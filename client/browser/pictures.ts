// Retakes the README's pictures of the browser table.

import { join } from "node:path";

import sharp from "sharp";

import { CHECKOUT, launchChromium } from "./chromium.ts";
import { Site } from "./fixture.ts";
import type { Phone } from "./phone.ts";
import { Server } from "./server.ts";

const DISPLAY = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 2 };

async function screenshot({ page }: Phone, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState("networkidle");

  await sharp(await page.screenshot())
    .webp({ quality: 85 })
    .toFile(join(CHECKOUT, "docs/pictures", `${name}.webp`));
}

const site = new Site(await launchChromium(), await new Server({ BONDI_PACE_MS: "60000" }).start());
try {
  site.server.deal(
    "9H 4H 3S 8S 2C 6C 4D 9D",
    "QH 2S 5S 7S 3C 8C 2D",
    "5H 6H 4S 9S TC 5D 6D TD",
    "AS KS JS TS 6S QC JC 7C AD KD 8D 3D",
  );

  const aisha = await site.phone(undefined, DISPLAY);
  await aisha.soloRules.waitFor();
  await screenshot(aisha, "web-home");
  const link = await aisha.host("Aisha", { Rounds: "1" });
  await aisha.press("My face", "Peacock");
  const hassan = await site.joinedPhone(link, "Hassan");
  await hassan.press("My face", "Tiger");
  const zoya = await site.joinedPhone(link, "Zoya");
  await zoya.press("My face", "Cat");
  const imran = await site.phone(link, DISPLAY);
  await aisha.press("Menu", "Room");
  await aisha.set("Name of the room", "Sunday cousins");
  await aisha.press("Close");
  await imran.sees("Sunday cousins");
  await imran.page.getByLabel("Your name").fill("Imran");
  await screenshot(imran, "web-lobby");

  await imran.join("Imran");
  await imran.press("My face", "Elephant");
  await aisha.press("Deal");
  await aisha.play("9 of hearts");
  await hassan.play("Queen of hearts");
  await zoya.play("6 of hearts");
  await imran.yourTurn.waitFor();
  await screenshot(imran, "web-turn");
  await aisha.page.emulateMedia({ colorScheme: "light" });
  await imran.play("Ace of diamonds");
  await aisha.page.locator(".cutting-card").waitFor();
  await screenshot(aisha, "web-cut");

  await site.setPace(0);
  await Promise.all([aisha, hassan, zoya, imran].map((phone) => phone.autoplay()));
  await aisha.sees("Your rating");
  await screenshot(aisha, "web-end");

  await imran.page.goto(`${site.server.address}/puzzles`);
  await imran.sees("Find it");
  await screenshot(imran, "web-puzzle");
} finally {
  await site.browser.close();
  await site.server.remove();
}
