// `npm run screens -- FOLDER [SCENARIO…]` saves a sheet for each screen, with every size, both themes and large text.

import { mkdirSync } from "node:fs";
import { join } from "node:path";

import sharp from "sharp";

import { launchChromium } from "./chromium.ts";
import { type Display, DISPLAYS, showOn } from "./displays.ts";
import { Site } from "./fixture.ts";
import { SCENARIOS, type ScreenHandler } from "./scenarios.ts";
import { Server } from "./server.ts";

const [folder = "test-results/screens", ...only] = process.argv.slice(2);

interface Slot {
  display: Display;
  theme: "light" | "dark";
  left: number;
  top: number;
  /** A large screen is shrunk to this width. */
  width: number;
}

const SHEET = { width: 1860, height: 1260 };
const SLOTS: Slot[] = [
  { display: DISPLAYS.narrow, theme: "light", left: 0, top: 0, width: 320 },
  { display: DISPLAYS.phone, theme: "dark", left: 330, top: 0, width: 390 },
  { display: DISPLAYS.largeText, theme: "light", left: 730, top: 0, width: 390 },
  { display: DISPLAYS.sideways, theme: "dark", left: 0, top: 860, width: 740 },
  { display: DISPLAYS.desktop, theme: "light", left: 1130, top: 0, width: 730 },
  { display: DISPLAYS.television, theme: "dark", left: 1130, top: 470, width: 730 },
];

const onScreen: ScreenHandler = async (name, { page }) => {
  const shots = [];

  for (const { display, theme, left, top, width } of SLOTS) {
    await page.emulateMedia({ colorScheme: theme });
    await showOn(page, display);
    await page.waitForTimeout(200);
    shots.push({
      input: await sharp(await page.screenshot())
        .resize(width)
        .toBuffer(),
      left,
      top,
    });
  }

  await showOn(page, DISPLAYS.phone);
  const sheet = sharp({ create: { ...SHEET, channels: 3, background: "#777" } });
  await sheet.composite(shots).toFile(join(folder, `${name}.png`));
};

mkdirSync(folder, { recursive: true });
const browser = await launchChromium();

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (only.length > 0 && !only.includes(name)) continue;

  const site = new Site(browser, await new Server().start());
  await scenario(site, onScreen).catch((error) => site.problems.push(`${name}: ${(error as Error).stack}`));
  await site.closePhones();
  await site.server.remove();

  for (const problem of site.problems) console.error(problem);
  if (site.problems.length > 0) process.exitCode = 1;
}

await browser.close();
