// `npm run weigh`: the page's weight, its Lighthouse scores, and how soon it is back after a restart.

import { setTimeout as sleep } from "node:timers/promises";

import lighthouse from "lighthouse";

import { launchChromium } from "./chromium.ts";
import { Server } from "./server.ts";
import { Stage } from "./stage.ts";

const DEBUGGING_PORT = 9322;
const RUNS = 3;
const RESTARTS = 10;

async function weigh(stage: Stage, locale: string): Promise<void> {
  const phone = await stage.phone("about:blank", { locale });
  const sizes: Promise<[string, number]>[] = [];
  phone.page.on("requestfinished", (request) => {
    sizes.push(request.sizes().then(({ responseBodySize }) => [request.resourceType(), responseBodySize]));
  });
  await phone.page.goto(stage.server.address);
  await phone.page.locator(".solo > button").click();
  await phone.cards.first().waitFor();
  await phone.page.waitForLoadState("networkidle");
  const all = await Promise.all(sizes);
  const kilobytes = (...kinds: string[]) =>
    all.reduce((sum, [kind, bytes]) => sum + (kinds.includes(kind) ? bytes / 1000 : 0), 0).toFixed(1);
  console.log(
    `${locale}: ${kilobytes("document", "script", "stylesheet")} kB to the first card, and ${kilobytes("font")} kB of fonts`,
  );
}

/** Lighthouse's own phone and slow network. It visits with no cookie, so it sees a table as a watcher does. */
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

async function timeReturns(stage: Stage): Promise<void> {
  const phone = await stage.phone();
  await phone.press("Play now");
  await phone.yourTurn.waitFor();
  const times = [];
  for (let restart = 0; restart < RESTARTS; restart++) {
    await stage.server.stop("SIGKILL");
    await sleep(5000 + 170 * restart);
    const began = performance.now();
    await stage.server.start();
    await phone.page.waitForFunction(() => document.querySelector(".my-turn"));
    times.push(Math.round(performance.now() - began));
  }
  console.log(`back at the table, in ms from the new process's start: ${times.sort((a, b) => a - b).join(" ")}`);
}

const stage = new Stage(await launchChromium(`--remote-debugging-port=${DEBUGGING_PORT}`), await new Server().start());
try {
  for (const locale of ["en", "dv", "hi", "ur"]) await weigh(stage, locale);
  await stage.closePhones();
  await timeReturns(stage);
  const host = await stage.phone();
  const link = await host.host("Aisha");
  await score("home", stage.server.address);
  await score("lesson", `${stage.server.address}/learn`);
  await score("invitation", link);
  await host.press("Deal");
  await score("table", link);
} finally {
  await stage.browser.close();
  await stage.server.remove();
}
