// `npm run weigh`: the page's weight, its Lighthouse scores, and how soon it is back after a restart.

import { setTimeout as sleep } from "node:timers/promises";

import lighthouse from "lighthouse";

import { launchChromium } from "./chromium.ts";
import { Site } from "./fixture.ts";
import { Server } from "./server.ts";

const DEBUGGING_PORT = 9322;
const RUNS = 3;
const RESTARTS = 10;

async function weigh(site: Site, locale: string): Promise<void> {
  const phone = await site.phone("about:blank", { locale });
  const sizes: Promise<[string, number]>[] = [];

  phone.page.on("requestfinished", (request) => {
    sizes.push(request.sizes().then(({ responseBodySize }) => [request.resourceType(), responseBodySize]));
  });

  await phone.page.goto(site.server.address);
  await phone.page.locator(".hero .primary").click();
  await phone.cards.first().waitFor();
  await phone.page.waitForLoadState("networkidle");
  const all = await Promise.all(sizes);

  const kilobytes = (...kinds: string[]) =>
    all.reduce((sum, [kind, bytes]) => sum + (kinds.includes(kind) ? bytes / 1000 : 0), 0).toFixed(1);

  console.log(
    `${locale}: ${kilobytes("document", "script", "stylesheet", "image")} kB to the first card, and ${kilobytes("font")} kB of fonts`,
  );
}

/** Scores a page on Lighthouse's own phone and slow network. With no cookie, it sees a table as a spectator does. */
async function score(name: string, link: string): Promise<void> {
  const onlyCategories = ["performance", "accessibility", "best-practices"];
  const runs = [];

  for (let run = 0; run < RUNS; run++) {
    const report = await lighthouse(link, { port: DEBUGGING_PORT, onlyCategories, logLevel: "error" });
    runs.push(
      onlyCategories.map((category) => Math.round(100 * (report?.lhr.categories[category]?.score ?? 0))).join(" "),
    );
  }

  console.log(`${name}: ${onlyCategories.join(", ")}: ${runs.join("; ")}`);
}

async function timeReconnections(site: Site): Promise<void> {
  const phone = await site.phone();
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  const times = [];

  for (let restart = 0; restart < RESTARTS; restart++) {
    await site.server.stop("SIGKILL");
    await sleep(5000 + 170 * restart);
    const began = performance.now();
    await site.server.start();
    await phone.page.waitForFunction(() => document.querySelector(".my-turn"));
    times.push(Math.round(performance.now() - began));
  }

  console.log(`back at the table, in ms from the new process's start: ${times.sort((a, b) => a - b).join(" ")}`);
}

const site = new Site(await launchChromium(`--remote-debugging-port=${DEBUGGING_PORT}`), await new Server().start());
try {
  for (const locale of ["en", "dv", "hi", "ur"]) await weigh(site, locale);
  await site.closePhones();
  await timeReconnections(site);
  const host = await site.phone();
  const link = await host.host("Aisha");
  await score("home", site.server.address);
  await score("lesson", `${site.server.address}/learn`);
  await score("invitation", link);
  await host.press("Deal");
  await score("table", link);
} finally {
  await site.browser.close();
  await site.server.remove();
}
