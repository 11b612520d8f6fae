// Screenshots at phone width.

import { mkdirSync } from "node:fs";
import { join } from "node:path";

import type { Locator } from "@playwright/test";
import sharp from "sharp";

import type { Person, Theme } from "./person.ts";
import { PHONE } from "./sandbox.ts";

const MARGIN = 8;
/** A viewport tall enough for any few messages to be in sight at once. */
const TALL = { ...PHONE, height: 3000 };

/** The newest few messages, everything from one message on, or the whole screen with its menu or form. */
export type Crop = number | Locator | "screen";

export type Snap = (name: string, person: Person, crop?: Crop) => Promise<void>;

/** Saves NAME.png, or with several themes NAME-THEME.png for each. */
export function camera(folder: string, themes: Theme[]): Snap {
  mkdirSync(folder, { recursive: true });
  return async (name, person, crop = 1) => {
    for (const theme of themes) {
      await person.setTheme(theme);
      const path = join(folder, themes.length > 1 ? `${name}-${theme}.png` : `${name}.png`);

      // A palette keeps the files small enough to commit.
      await sharp(await shoot(person, crop))
        .png({ palette: true, dither: 0 })
        .toFile(path);

      console.log(path);
    }
  };
}

async function shoot({ page, messages }: Person, crop: Crop): Promise<Buffer> {
  await page.mouse.move(0, 0);

  await page.evaluate(() =>
    Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );

  if (crop === "screen") return page.screenshot();

  await page.setViewportSize(TALL);
  const first = typeof crop === "number" ? messages.nth(Math.max(0, (await messages.count()) - crop)) : crop;
  const from = await first.boundingBox();
  const channel = await page.locator("main").boundingBox();
  if (!from || !channel) throw new Error("there is nothing to show");

  const isAlone = (await first.getAttribute("message-body-only")) === null;
  const y = Math.max(channel.y, from.y - (isAlone ? MARGIN : 0));

  const picture = await page.screenshot({
    clip: { x: 0, y, width: PHONE.width, height: channel.y + channel.height - y },
  });

  await page.setViewportSize(PHONE);
  return picture;
}
