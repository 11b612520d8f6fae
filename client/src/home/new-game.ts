// Opening a room or a solo game, and the rules that the next solo game will have.

import { useLocation } from "wouter-preact";

import { isInDiscord } from "../activity/launch.ts";
import { hasCode, post, postWithSession } from "../api.ts";
import { lastChoices, me, myName, nameAmongOthers, refreshMe } from "../me.ts";
import { startOnDevice } from "../offline/device-table.ts";
import { onDeviceIfPossible, withOfflineFallback } from "../offline/fallback.ts";
import { serverOrDevice } from "../offline/queries.ts";
import { canOpenSockets } from "../room/diagnosis.ts";
import type { FormField, OpenRoomRequest, RoomOpened, SetupChoices } from "../wire.ts";

function formFor(change: SetupChoices["change"]): Promise<FormField[]> {
  return serverOrDevice.query({ type: "setup", choices: { values: lastChoices.value, change } });
}

/**
 * Loads the form with the last choices. Choices that this release refuses are dropped, or it would never load again.
 */
export function lastForm(): Promise<FormField[]> {
  return formFor(null).catch((error: unknown) => {
    const areChoicesRefused = hasCode(error, "refused") || hasCode(error, "unreadable");
    if (!areChoicesRefused) throw error;

    lastChoices.value = {};
    return formFor(null);
  });
}

export async function changeSoloRule(key: string, value: string): Promise<void> {
  const fields = await formFor([key, value]);
  lastChoices.value = Object.fromEntries(fields.map(({ key, value }) => [key, value]));
}

/** Whether a game on the server could be played from here. Throws a `Refusal` if the server does not answer at all. */
async function canPlayOnServer(): Promise<boolean> {
  const hasSockets = isInDiscord || canOpenSockets();
  await post("guests");
  return hasSockets;
}

/** With no server, or no socket to it, a solo game is dealt on this device. */
export async function startSoloGame(onServer: () => Promise<void>, onDevice: () => Promise<void>): Promise<void> {
  if (await withOfflineFallback(canPlayOnServer, () => Promise.resolve(false))) return onServer();
  return onDeviceIfPossible(onDevice, onServer);
}

/** Returns a function that opens a room and navigates to it. */
export function useOpenRoom(): (kind: "solo" | "friends") => Promise<void> {
  const [, navigate] = useLocation();

  return async (kind) => {
    const solo = kind === "solo";
    const choices = { values: solo ? lastChoices.value : {}, change: null };

    const onServer = async () => {
      if (!me.value) await refreshMe();
      const request: OpenRoomRequest = { name: solo ? myName() || null : nameAmongOthers(), solo, choices };
      const { code } = await postWithSession<RoomOpened>("rooms", request);
      navigate(`/r/${code}`);
      await refreshMe();
    };
    if (!solo) return onServer();
    return startSoloGame(onServer, () => startOnDevice({ type: "deal", name: myName(), choices }));
  };
}
