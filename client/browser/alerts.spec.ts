// Alerts, from the offer to the notification, and the home page's list of turns.

import { type BrowserContext, expect } from "@playwright/test";

import { test, WITH_ALERTS } from "./fixture.ts";
import { Phone } from "./phone.ts";
import { PushService } from "./push-service.ts";

/** Hands a push to the site's service worker as the browser would, from a tab that shows no site. */
async function deliver(context: BrowserContext, origin: string, data: string): Promise<void> {
  const blank = await context.newPage();
  const devtools = await context.newCDPSession(blank);

  const registered = new Promise<string>((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [registration] }) => {
      if (registration) resolve(registration.registrationId);
    }),
  );
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId: await registered, data });
}

/** The title of each notification that the device shows. */
async function notifications(context: BrowserContext): Promise<string[]> {
  const shown = await context.serviceWorkers()[0]?.evaluate(async () => {
    const { registration } = self as unknown as { registration: ServiceWorkerRegistration };
    return (await registration.getNotifications()).map(({ title }) => title);
  });
  return shown ?? [];
}

/** Runs in the service worker. It taps the first notification, and returns the path of the window that this opens. */
async function tapNotification(): Promise<string> {
  const worker = self as unknown as { registration: ServiceWorkerRegistration; clients: object };
  const [notification] = await worker.registration.getNotifications();

  // A browser opens a window only for a real tap, so the request is caught instead.
  return new Promise((openWindow) => {
    Object.assign(worker.clients, { openWindow });
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil: () => undefined }));
  });
}

test(
  "in a 24-hour match, each turn's push arrives with the page closed, and leads back to the table",
  { tag: WITH_ALERTS },
  async ({ site }) => {
    const service = await PushService.start();
    await site.restartWith({ BONDI_PUSH_URL: service.origin });
    site.server.deal("AS KS", "2S 3S 4S");

    const aisha = await site.phone();
    const link = await aisha.host("Aisha", { Seats: "2", Rounds: "1", "Turn timer": "24h" });

    const first = await site.phone("about:blank", { serviceWorkers: "allow", permissions: ["notifications"] });
    const context = first.page.context();
    await service.serve(first.page);
    await first.page.goto(link);
    await expect(first.button("Join")).toBeVisible();
    await expect(first.button("Turn alerts on")).toBeHidden();
    await first.join("Hassan");
    await first.press("Turn alerts on");
    await expect(first.button("Turn alerts on")).toBeHidden();
    const subscribedWith = await first.page.locator("html").getAttribute("data-push-key");
    await first.page.close();

    await aisha.sees("Not here");
    await aisha.press("Deal");
    const path = new URL(link).pathname;

    for (const [turn, [lead, reply]] of [
      ["Ace of spades", "2 of spades"],
      ["King of spades", "3 of spades"],
    ].entries()) {
      await aisha.play(lead ?? "");
      await expect.poll(() => service.messages.length).toBe(turn + 1);
      expect(service.signedBy).toBe(subscribedWith);

      const message = service.messages[turn] ?? "";
      expect(message).not.toMatch(/[♠♥♦♣]|spades|"[2-9TJQKA][SHDC]"/);
      await deliver(context, site.server.address, message);
      await deliver(context, site.server.address, message);
      await expect.poll(() => notifications(context)).toEqual(["Your turn"]);
      expect(await context.serviceWorkers()[0]?.evaluate(tapNotification)).toBe(path);
      await deliver(context, site.server.address, message);
      await expect.poll(() => notifications(context)).toEqual(["Your turn"]);

      const hassan = Phone.on(await context.newPage(), site.problems);
      await hassan.page.goto(site.server.address);
      await expect(hassan.page.locator(".panel").first()).toHaveText(/^Waiting for you.*Your turn · 23h left/);
      await hassan.follow("Your turn");
      await expect.poll(() => notifications(context)).toEqual([]);
      await hassan.play(reply ?? "");
      await expect(hassan.yourTurn).toBeHidden();
      await hassan.page.close();
    }

    expect(await aisha.result()).toHaveLength(2);
  },
);

test("an iPhone is told to install the page first", { tag: WITH_ALERTS }, async ({ site }) => {
  const aisha = await site.phone();
  const link = await aisha.host("Aisha");

  const dadi = await site.phone("about:blank");
  await dadi.page.addInitScript(() => {
    Reflect.deleteProperty(window, "PushManager");
    Object.assign(navigator, { standalone: false });
  });
  await dadi.page.goto(link);
  await dadi.join("Dadi");

  await dadi.sees("must be installed first");
  await expect(dadi.button("Turn alerts on")).toBeHidden();
});
