// This browser's Web Push subscription: asking for it, and keeping the server's copy of it current.

import { effect } from "@preact/signals";

import { isInDiscord } from "../activity/launch.ts";
import { isServerUnreachable, post, postWithSession, Refusal } from "../api.ts";
import { me } from "../me.ts";
import { stored } from "../stored.ts";
import type { AlertKind, SubscribeRequest } from "../wire.ts";
import { language, say } from "../words.ts";

export const ALERT_KINDS: AlertKind[] = ["turn", "time-short", "table-opened", "next-game", "tournament"];
/** On a first visit, the service worker must download the engine before it can be used. */
const WORKER_TIMEOUT_MS = 30_000;

export const areAlertsOn = stored("alerts", false);
export const mutedKinds = stored<AlertKind[]>("alerts-muted", []);
/** What the server was last sent, so that it is told only of changes. */
const lastSent = stored("alerts-sent", "");

export type AlertSupport = "available" | "needs-install" | "blocked" | "unavailable";

export function alertSupport(): AlertSupport {
  if (isInDiscord || !isSecureContext) return "unavailable";

  const hasPush = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
  if (hasPush) return Notification.permission === "denied" ? "blocked" : "available";

  // Only iOS has `standalone`, and there a page gets push only once it is on the home screen.
  const isUninstalledOnIos = "standalone" in navigator && navigator.standalone === false;
  return isUninstalledOnIos ? "needs-install" : "unavailable";
}

const refusal = (message: string) => new Refusal({ code: "no-alerts", message });

function workerRegistration(): Promise<ServiceWorkerRegistration> {
  const timedOut = new Promise<never>((_, reject) => setTimeout(reject, WORKER_TIMEOUT_MS));
  return Promise.race([navigator.serviceWorker.ready, timedOut]);
}

async function subscribeInBrowser(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await workerRegistration();
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });

  try {
    return await subscribe();
  } catch (error) {
    // A subscription made with another key, before the server got a new database, stands in the way.
    const earlier = await pushManager.getSubscription();
    if (!(await earlier?.unsubscribe())) throw error;
    return subscribe();
  }
}

async function sendSubscription(): Promise<void> {
  const profile = me.value;
  if (!profile) throw refusal(say("web-unreachable"));

  const subscription = await subscribeInBrowser(profile.push_key).catch(() => {
    throw refusal(say("web-alerts-failed"));
  });

  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const kinds = ALERT_KINDS.filter((kind) => !mutedKinds.value.includes(kind));
  const request: SubscribeRequest = { endpoint: subscription.endpoint, keys: { p256dh, auth }, kinds };

  const summary = JSON.stringify([request, language()]);
  if (profile.is_subscribed && summary === lastSent.value) return;

  await postWithSession("me/subscribe", request);
  lastSent.value = summary;
}

/** Call it straight from a tap, since Safari asks for permission only then. */
export async function turnAlertsOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") throw refusal(say("web-alerts-blocked"));

  await sendSubscription();
  areAlertsOn.value = true;
}

export async function turnAlertsOff(): Promise<void> {
  await post("me/unsubscribe");
  forgetAlerts();
}

/** For a browser whose subscription the server has deleted, at a sign-out or an erasure. */
export function forgetAlerts(): void {
  areAlertsOn.value = false;
  lastSent.value = "";
}

export async function setMuted(kind: AlertKind, setting: "on" | "off"): Promise<void> {
  const others = mutedKinds.value.filter((muted) => muted !== kind);
  mutedKinds.value = setting === "off" ? [...others, kind] : others;
  await sendSubscription();
}

/** Subscribes again whenever the profile is fetched, since the language, the sign-in or the endpoint may have changed. */
export function keepSubscribed(): void {
  effect(() => {
    const isWanted = me.value?.is_signed_in && areAlertsOn.peek() && !isServerUnreachable.peek();
    if (!isWanted || alertSupport() !== "available") return;

    // A browser's settings can take the permission back.
    if (Notification.permission === "granted") sendSubscription().catch(() => undefined);
    else forgetAlerts();
  });
}
