// The screens on which every page must work.

import type { CDPSession, Page } from "@playwright/test";

export interface Display {
  width: number;
  height: number;
  /** The browser's own size of text, in pixels, as the system's setting would make it. */
  textSize: number;
}

export const DISPLAYS = {
  narrow: { width: 320, height: 568, textSize: 16 },
  phone: { width: 390, height: 844, textSize: 16 },
  // The page measures its text when it is resized, so the width differs from the phone's.
  largeText: { width: 391, height: 844, textSize: 24 },
  sideways: { width: 740, height: 360, textSize: 16 },
  desktop: { width: 1440, height: 900, textSize: 16 },
  television: { width: 1920, height: 1080, textSize: 16 },
} satisfies Record<string, Display>;

const devtoolsOf = new WeakMap<Page, CDPSession>();

export async function showOn(page: Page, { width, height, textSize }: Display): Promise<void> {
  const devtools = devtoolsOf.get(page) ?? (await page.context().newCDPSession(page));
  devtoolsOf.set(page, devtools);

  await devtools.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
  await page.setViewportSize({ width, height });
}
