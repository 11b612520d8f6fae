// `npm run screens -- FOLDER [TOUR…]`: one sheet for each screen, at four sizes, dark and light by turns.

import { mkdirSync } from "node:fs";
import { join } from "node:path";

import sharp from "sharp";

import { launchChromium } from "./chromium.ts";
import { Server } from "./server.ts";
import { Stage } from "./stage.ts";
import { type Look, SIZES, TOURS } from "./tour.ts";

const [folder = "test-results/screens", ...only] = process.argv.slice(2);
const PLACES = [
  [0, 0],
  [330, 0],
  [730, 0],
  [730, 370],
] as const;

const look: Look = async (name, { page }) => {
  const shots = [];
  for (const [index, size] of Object.values(SIZES).entries()) {
    await page.emulateMedia({ colorScheme: index % 2 === 1 ? "dark" : "light" });
    await page.setViewportSize(size);
    await page.waitForTimeout(250);
    const [left, top] = PLACES[index] ?? [0, 0];
    shots.push({
      input: await sharp(await page.screenshot())
        .resize(Math.min(size.width, 760))
        .toBuffer(),
      left,
      top,
    });
  }
  await page.setViewportSize(SIZES.phone);
  const sheet = sharp({ create: { width: 1490, height: 845, channels: 3, background: "#777" } });
  await sheet.composite(shots).toFile(join(folder, `${name}.png`));
};

mkdirSync(folder, { recursive: true });
const stage = new Stage(await launchChromium(), await new Server().start());
try {
  for (const [name, tour] of Object.entries(TOURS)) {
    if (only.length === 0 || only.includes(name)) await tour(stage, look);
    await stage.closePhones();
  }
} finally {
  console.log(stage.problems.join("\n"));
  await stage.browser.close();
  await stage.server.remove();
}
