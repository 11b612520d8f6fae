// The service worker. It keeps this release on the device, and shows each push as a notification.

import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";

import type { PushMessage } from "../src/wire.ts";

declare const self: ServiceWorkerGlobalScope;

/** The addresses that are not pages: the API, the monitoring routes, and any file. */
const NOT_PAGES = [/^\/(api\/|healthz|metrics)/, /^[^?]*\.\w+$/];

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(new NavigationRoute(createHandlerBoundToURL("index.html"), { denylist: NOT_PAGES }));
clientsClaim();

// The page sends this between games, when a new release may take over.
self.addEventListener("message", ({ data }) => {
  if ((data as { type?: string } | null)?.type === "SKIP_WAITING") void self.skipWaiting();
});

async function showNotification({ title, body, language, path, tag, badge }: PushMessage): Promise<void> {
  // Without `renotify`, a notification that replaces another makes no sound.
  const options = { body, lang: language, tag, data: path, icon: "/icon-192.png", renotify: true };
  await self.registration.showNotification(title, options);
  if ("setAppBadge" in self.navigator) await self.navigator.setAppBadge(badge).catch(() => undefined);
}

// Every push shows a notification. Safari cancels the subscription of a site that stays silent.
self.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(showNotification(event.data.json() as PushMessage));
});

async function openPage(path: string): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window" });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(String(event.notification.data)));
});
