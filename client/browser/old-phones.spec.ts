// The page in old browsers, under a translator and under forced dark, and on networks that get in its way.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, type Page } from "@playwright/test";
import sharp from "sharp";

import { DIST } from "../engine-file.ts";
import { type Site, test } from "./fixture.ts";
import type { Phone } from "./phone.ts";
import { ReleaseProxy } from "./release-proxy.ts";

/** Opens a phone on which `script` runs before each page does. */
async function phoneWith(site: Site, script: () => void, address = site.server.address): Promise<Phone> {
  const phone = await site.phone("about:blank");
  await phone.page.addInitScript(script);
  await phone.page.goto(address);
  return phone;
}

/** Runs in the page, and removes what came after Safari 15.4 or Chrome 100, or what either lacks. */
function removeNewerApis(): void {
  const removals: [object, string][] = [
    [AbortSignal, "timeout any"],
    [Array, "fromAsync"],
    [Array.prototype, "toSorted toReversed toSpliced with"],
    [Object, "groupBy"],
    [Map, "groupBy"],
    [Promise, "withResolvers try"],
    [Set.prototype, "union intersection difference isSubsetOf"],
    [String.prototype, "isWellFormed toWellFormed"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [Object.getPrototypeOf(Object.getPrototypeOf([].values())) as object, "map filter take toArray find some"],
    [Element.prototype, "checkVisibility moveBefore"],
    [HTMLDialogElement.prototype, "requestClose"],
    [Document.prototype, "startViewTransition"],
    [Navigator.prototype, "wakeLock setAppBadge vibrate userActivation"],
    [window, "PushManager Notification requestIdleCallback OffscreenCanvas CompressionStream navigation scheduler"],
  ];
  for (const [owner, names] of removals) {
    for (const name of names.split(" ")) Reflect.deleteProperty(owner, name);
  }
}

/** Runs in the page, and does what Chrome's translator does. It swaps each text for two `font` elements. */
function translateToCapitals(): void {
  const translate = () => {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);

    for (const text of texts) {
      if (!text.data.trim() || text.parentElement?.closest("head, font, svg, [translate=no]")) continue;

      const outer = document.createElement("font");
      outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.replaceWith(outer);
    }
  };
  new MutationObserver(translate).observe(document, { childList: true, characterData: true, subtree: true });
}

const tableText = (page: Page) => page.locator(".bar, .seats, .status").allTextContents();

test("a match with a friend is played to its end with the newer APIs removed", async ({ site }) => {
  const aisha = await phoneWith(site, removeNewerApis);
  const link = await aisha.host("Aisha", { Rounds: "1" });
  const dadi = await phoneWith(site, removeNewerApis, link);
  await dadi.join("Dadi");
  await aisha.press("Invite", "Copy", "Close", "Deal");

  await Promise.all([aisha.autoplay(), dadi.autoplay()]);
  expect(await dadi.result()).toEqual(await aisha.result());
  await dadi.press("Share", "Save the picture", "Close", "My last round");
  await dadi.sees("Step through the round");
});

test("the built styles hold nothing that the oldest browsers would ignore", () => {
  const assets = join(DIST, "assets");
  const sheets = readdirSync(assets).filter((name) => name.endsWith(".css"));
  const styles = sheets.map((name) => readFileSync(join(assets, name), "utf8")).join("\n");

  expect(styles).toContain("@media (max-width:359px)");
  expect(styles).not.toMatch(/light-dark\(|\((width|height)[<>]|\dlh\b|:has\(|[;{](translate|rotate|scale):/);
});

test("a browser below the floor is told so, and nothing else", async ({ site }) => {
  const phone = await phoneWith(site, () => void Reflect.deleteProperty(AbortSignal.prototype, "throwIfAborted"));
  await expect(phone.page.locator("body")).toHaveText(/^This browser is too old.*another browser\.$/, {
    useInnerText: true,
  });
});

test("under a translator, the table says at every turn what it says without one", async ({ site }) => {
  const phone = await phoneWith(site, translateToCapitals);
  await phone.soloRules.click();
  await phone.set("ROUNDS", "1");
  await phone.press("DONE", "PLAY NOW");
  await phone.yourTurn.waitFor();

  const plain = await site.phone(phone.page.url(), { storageState: await phone.page.context().storageState() });
  const capitals = async (page: Page) => (await tableText(page)).join().toUpperCase();
  const standings = phone.page.getByRole("heading", { name: "FINAL STANDINGS", exact: true });

  let turns = 0;
  while (!(await standings.isVisible())) {
    await expect.poll(async () => (await capitals(phone.page)) === (await capitals(plain.page))).toBe(true);
    if (await phone.yourTurn.isVisible()) await expect(phone.page.locator(".status strong")).toHaveText("YOUR TURN");
    await phone.autoplay(1, undefined, turns);
    turns++;
  }

  expect(turns).toBeGreaterThan(5);
  const result = (await plain.result()).join().toUpperCase();
  expect((await phone.result()).join().toUpperCase()).toBe(result);
});

test("under forced dark, cards stay light through a whole match", async ({ site }) => {
  const phone = await phoneWith(site, () => localStorage.setItem("theme", '"light"'));
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });

  const brightnessOf = async (selector: string) => {
    const picture = await phone.page.locator(selector).last().screenshot();
    const { dominant } = await sharp(picture).stats();
    return Math.min(dominant.r, dominant.g, dominant.b);
  };

  // A page that does not opt out is darkened, which shows that the emulation is on.
  await phone.page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light"));
  await expect.poll(() => brightnessOf(".panel")).toBeLessThan(100);
  expect(await brightnessOf(".fan .card")).toBeGreaterThan(200);
  await phone.page.evaluate(() => document.documentElement.style.removeProperty("color-scheme"));
  expect(await brightnessOf(".panel")).toBeGreaterThan(200);

  await phone.chooseRules({ Rounds: "1" });
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  expect(await brightnessOf(".hand .card")).toBeGreaterThan(150);
  await phone.autoplay();
  expect(await phone.result()).toHaveLength(4);
});

test("a guest who waits for the deal gets a wake lock where the first one needs a tap", async ({ site }) => {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha");

  const dadi = await phoneWith(
    site,
    () => {
      let wasGranted = false;
      navigator.wakeLock.request = () => {
        wasGranted ||= window.event?.type === "click";
        if (!wasGranted) return Promise.reject(new DOMException("No tap", "NotAllowedError"));

        const mark = document.documentElement.appendChild(document.createElement("wake-lock"));
        const release = () => Promise.resolve(mark.remove());
        return Promise.resolve({ released: false, release } as WakeLockSentinel);
      };
    },
    link,
  );
  await dadi.join("Dadi");
  await aisha.press("Deal");

  await dadi.cards.first().waitFor();
  await expect(dadi.page.locator("wake-lock")).toHaveCount(1);
});

test("where sockets are blocked, a solo game is dealt on the device, and a room says why it can't open", async ({
  site,
}) => {
  const proxy = await ReleaseProxy.to(site.server.port);
  proxy.blocksSockets = true;

  const phone = await site.phone(proxy.address);
  await phone.press("Play now");
  await phone.page.getByRole("img", { name: "Offline game" }).waitFor();

  await phone.page.goto(proxy.address);
  await phone.press("Play with friends");
  await phone.sees("something blocks the live connection");
  proxy.blocksSockets = false;
  await phone.button("Deal").waitFor();
  proxy.close();
});

test("a browser that can't compile the engine is told once, and plays on the server", async ({ site }) => {
  const proxy = await ReleaseProxy.to(site.server.port);
  proxy.blocksSockets = true;
  const phone = await site.phone(proxy.address);
  await phone.page
    .context()
    .route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "x" }));

  await phone.press("Play now");
  await phone.sees("can't run offline games");
  await expect(phone.page).toHaveURL(/\/r\//);

  await phone.page.goto(proxy.address);
  await phone.press("Play now");
  await expect(phone.page).toHaveURL(/\/r\//);
  proxy.blocksSockets = false;
  await phone.cards.first().waitFor();
  await expect(phone.page.getByText("can't run offline games")).toBeHidden();
  proxy.close();
});
