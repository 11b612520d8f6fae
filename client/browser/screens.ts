// `npm run screens -- FOLDER [SCENARIO…]` saves one picture of each screen, at four sizes, alternately light and dark.

import { mkdirSync } from "node:fs";
import { join } from "node:path";

import sharp from "sharp";

import { launchChromium } from "./chromium.ts";
import { Site } from "./fixture.ts";
import { SCENARIOS, type ScreenHandler, SIZES } from "./scenarios.ts";
import { Server } from "./server.ts";

const [folder = "test-results/screens", ...only] = process.argv.slice(2);
/** Where each size's screenshot goes in the picture. */
const OFFSETS = [
  { left: 0, top: 0 },
  { left: 330, top: 0 },
  { left: 730, top: 0 },
  { left: 730, top: 370 },
];

const onScreen: ScreenHandler = async (name, { page }) => {
  const shots = [];

  for (const [index, size] of Object.values(SIZES).entries()) {
    await page.emulateMedia({ colorScheme: index % 2 === 1 ? "dark" : "light" });
    await page.setViewportSize(size);
    await page.waitForTimeout(250);

    const screenshot = await page.screenshot();
    const input = await sharp(screenshot).resize(Math.min(size.width, 760)).toBuffer();
    shots.push({ input, ...OFFSETS[index] });
  }

  await page.setViewportSize(SIZES.phone);
  const picture = sharp({ create: { width: 1490, height: 845, channels: 3, background: "#777" } });
  await picture.composite(shots).toFile(join(folder, `${name}.png`));
};

mkdirSync(folder, { recursive: true });
const site = new Site(await launchChromium(), await new Server().start());
try {
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    if (only.length === 0 || only.includes(name)) await scenario(site, onScreen);
    await site.closePhones();
  }
} finally {
  console.log(site.problems.join("\n"));
  await site.browser.close();
  await site.server.remove();
}
