// Checks the layout and the accessibility of every screen that `scenarios.ts` reaches.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

import { DISPLAYS, showOn } from "./displays.ts";
import { test, WITH_ALERTS } from "./fixture.ts";
import { SCENARIOS } from "./scenarios.ts";

/** Runs in the page, and lists whatever overflows, overlaps or is too small to touch. */
function layoutFaults(): string[] {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const found = scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  if (!document.querySelector(".table") || document.querySelector("dialog")) return found;

  if (scrollHeight > innerHeight) found.push("the table scrolls");
  const parts = ".seat, .hand button, .table > .bar > :not(.reaction-picker), .status > .icon-button";
  const all = [...document.querySelectorAll(parts)];

  const boxes = all.map((element) => ({
    name: element.ariaLabel ?? element.textContent,
    element,
    box: element.getBoundingClientRect(),
  }));

  boxes.forEach(({ name, element, box }, index) => {
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
      found.push(`${name} is off the screen`);
    }

    if (element.matches(".hand button") && (box.width < 40 || box.height < 44)) {
      found.push(`${name} is too small to touch`);
    }

    for (const { name: otherName, box: other } of boxes.slice(0, index)) {
      const width = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const height = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      if (width > 1 && height > 1) found.push(`${name} overlaps ${otherName}`);
    }
  });

  return found;
}

/** Runs in the page, and counts the ranks that are drawn at full size, as they are if a style replaces their transform. */
function unscaledRanks(): number {
  const scaleOf = (element: SVGGraphicsElement | null) => {
    const { a = 0, b = 0 } = element?.getScreenCTM() ?? {};
    return Math.hypot(a, b);
  };
  const ranks = [...document.querySelectorAll<SVGUseElement>(".card .rank")];
  const drawn = ranks.filter((rank) => rank.ownerSVGElement?.getClientRects().length);
  return drawn.filter((rank) => scaleOf(rank) > 0.9 * scaleOf(rank.ownerSVGElement)).length;
}

/** Large displays are slow to draw, so only tables are checked on one. Anything else that fits a phone fits them too. */
async function sizesToCheck(name: string, page: Page): Promise<(keyof typeof DISPLAYS)[]> {
  const phones = ["narrow", "largeText", "sideways", "phone"] as const;
  if (name.startsWith("tv-")) return ["television", ...phones];

  const isTable = await page.evaluate(
    () => Boolean(document.querySelector(".table")) && !document.querySelector("dialog"),
  );
  return isTable ? ["desktop", ...phones] : [...phones];
}

async function checkScreen(name: string, page: Page, colorScheme: "light" | "dark"): Promise<void> {
  expect(await page.evaluate(unscaledRanks), name).toBe(0);

  for (const size of await sizesToCheck(name, page)) {
    await showOn(page, DISPLAYS[size]);
    await expect.poll(() => page.evaluate(layoutFaults), { message: `${name}, ${size}`, timeout: 10_000 }).toEqual([]);
  }

  await page.emulateMedia({ colorScheme });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
}

for (const [name, scenario] of Object.entries(SCENARIOS)) {
  const tag = name === "reclaiming" ? [WITH_ALERTS] : [];

  test(`every screen fits every size, and passes axe: ${name}`, { tag }, ({ site }) => {
    // axe is slow and the screens share their colours, so the two themes take turns.
    let screens = 0;
    return scenario(site, (name, { page }) => checkScreen(name, page, screens++ % 2 === 0 ? "dark" : "light"));
  });
}
