// Where the player stands with today's deal: what the server knows, together with the tries that it has yet to hear of.

import { useEffect } from "preact/hooks";
import { navigate } from "wouter-preact/use-browser-location";

import { postOfflineChange, postWithSession } from "../api.ts";
import { type AsyncValue, useAsync } from "../components/hooks.ts";
import { startSoloGame } from "../home/new-game.ts";
import { lastChoices, myName, refreshMe } from "../me.ts";
import { startOnDevice } from "../offline/device-table.ts";
import { withOfflineFallback } from "../offline/fallback.ts";
import { askDevice } from "../offline/queries.ts";
import { askServer } from "../queries.ts";
import type { DailyResult, DailyStatus, OpenDailyRequest, Pace, ReportDailyRequest, RoomOpened } from "../wire.ts";
import { say } from "../words.ts";
import { deviceTries, forgetTry, lastServerStatus, type Today, withDeviceTries } from "./tries.ts";

async function reportFinishedTries(): Promise<void> {
  for (const { number, cards, result } of deviceTries()) {
    if (!result) continue;

    await postOfflineChange("me/daily/offline", { number, cards } satisfies ReportDailyRequest);
    forgetTry(number);
  }
}

async function statusOnServer(): Promise<DailyStatus> {
  await reportFinishedTries();
  lastServerStatus.value = await askServer({ type: "daily" });
  return lastServerStatus.value;
}

async function loadToday(): Promise<Today> {
  const { number, next_at } = await withOfflineFallback(statusOnServer, () => askDevice({ type: "daily" }));
  return withDeviceTries({ number, next_at }, lastServerStatus.value, deviceTries());
}

/** Loads again when the page is looked at after the day has changed, as on a phone that slept overnight. */
export function useToday(): AsyncValue<Today> {
  const today = useAsync(loadToday);

  useEffect(() => {
    const refreshIfOld = () => {
      if (!document.hidden && today.value && Date.now() >= today.value.next_at) today.retry();
    };
    document.addEventListener("visibilitychange", refreshIfOld);
    return () => document.removeEventListener("visibilitychange", refreshIfOld);
  }, [today.value]);

  return today;
}

/** Starts the counted try or, once that is over, a practice. */
export function startDaily(today: Today): Promise<void> {
  const pace = lastChoices.value.pace as Pace | undefined;

  const onServer = async () => {
    // The server must know of a try on this device, or it would count this one.
    await reportFinishedTries();
    const request: OpenDailyRequest = { name: myName() || undefined, pace };
    const { code } = await postWithSession<RoomOpened>("me/daily", request);
    navigate(`/r/${code}`);
    await refreshMe();
  };

  const is_practice = today.progress.type !== "new";
  const onDevice = () => startOnDevice({ type: "daily", name: myName(), pace: pace ?? null, is_practice });
  return startSoloGame(onServer, onDevice);
}

const SEATS = 4;

export function resultText({ place, pick_ups }: DailyResult): string {
  if (place === null) return say("daily-given-up");
  return `${say("daily-place", { place, seats: SEATS })} · ${say("daily-pick-ups", { count: pick_ups })}`;
}
