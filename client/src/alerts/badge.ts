// The badge on the installed app's icon, and the notifications that a visit has made stale.

import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";

import { me } from "../me.ts";

/** The codes of the rooms where other people are waiting for this player. */
let waitingRooms = new Set<string>();

function showBadge(): void {
  // eslint-disable-next-line baseline-js/use-baseline -- A browser without it shows no badge.
  if ("setAppBadge" in navigator) navigator.setAppBadge(waitingRooms.size).catch(() => undefined);
}

export function keepBadgeCurrent(): void {
  effect(() => {
    if (!me.value) return;
    waitingRooms = new Set(me.value.rooms.filter((room) => room.is_my_turn).map((room) => room.code));
    showBadge();
  });
}

async function closeNotificationsAbout(code: string): Promise<void> {
  if (document.hidden || !("serviceWorker" in navigator && "Notification" in window)) return;

  const registration = await navigator.serviceWorker.getRegistration();
  for (const notification of (await registration?.getNotifications()) ?? []) {
    if (String(notification.data).endsWith(`/${code}`)) notification.close();
  }
}

/** Keeps the badge and the notifications true to what an open room shows. `isMyTurn` is undefined while that is stale. */
export function useAlertsOfRoom(code: string, isMyTurn: boolean | undefined): void {
  useEffect(() => {
    if (isMyTurn === undefined) return;

    if (isMyTurn) waitingRooms.add(code);
    else waitingRooms.delete(code);
    showBadge();
    closeNotificationsAbout(code).catch(() => undefined);
  }, [code, isMyTurn]);
}
