// `npm run slowed`: offline Ultra on a quarter of one core, which three busy threads share with the browser. Linux only.

import { execFileSync } from "node:child_process";
import { Worker } from "node:worker_threads";

import { launchChromium } from "./chromium.ts";
import { Site } from "./fixture.ts";
import { Server } from "./server.ts";

const CARDS_PLAYED = 8;

interface Times {
  moves: number[];
  stalls: number[];
}

/** Runs in the page. It times each computer's move, from the request to the engine's reply. */
const INSTRUMENTATION = `
  window.times = { moves: [], stalls: [0] };
  new PerformanceObserver((list) => times.stalls.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
  const Channel = MessageChannel;
  const post = Worker.prototype.postMessage;
  let latest;
  window.MessageChannel = function () {
    latest = new Channel();
    return latest;
  };
  Worker.prototype.postMessage = function (request, ports) {
    const began = performance.now();
    latest.port1.addEventListener("message", ({ data }) => {
      if (request.includes('"advance"') && !data.json.includes('"wait_ms":null')) times.moves.push(performance.now() - began);
    });
    post.call(this, request, ports);
  };`;

execFileSync("taskset", ["-acp", "0", String(process.pid)]);
const site = new Site(await launchChromium(), await new Server({ BONDI_PACE_MS: "1000" }).start());
try {
  const phone = await site.offlinePhone({ "Computer level": "ultra" });
  for (let busy = 0; busy < 3; busy++) new Worker("for (;;);", { eval: true }).unref();

  for (const seats of ["2", "4", "7"]) {
    await phone.page.goto(site.server.address);
    await phone.chooseRules({ Seats: seats });
    await phone.press("Play now");
    await phone.cards.first().waitFor();
    await phone.page.evaluate(INSTRUMENTATION);
    await phone.autoplay(CARDS_PLAYED);
    const { moves, stalls } = await phone.page.evaluate<Times>("times");
    if (moves.length === 0) throw new Error("no computer's move was timed");

    const sorted = moves.map(Math.round).sort((a, b) => a - b);
    const median = sorted[sorted.length >> 1];
    const slowest = sorted.at(-1);

    console.log(
      `${seats} seats, ${moves.length} moves: median ${median} ms, slowest ${slowest} ms; the page's longest task ${Math.max(...stalls)} ms`,
    );
  }
} finally {
  await site.browser.close();
  await site.server.remove();
}
