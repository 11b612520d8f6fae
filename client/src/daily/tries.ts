// The daily deals that were tried on this device, kept until the server has been told of them.

import { DAILY_KEY, savedGames } from "../offline/saved-games.ts";
import { stored } from "../stored.ts";
import type { DailyResult, DailyStatus, DeviceTry, GameUpdate } from "../wire.ts";

const GIVEN_UP: DailyResult = { place: null, pick_ups: 0 };

/** This is on players' devices: add fields with defaults, and change none. */
export interface StoredTry extends DeviceTry {
  /** The id of its saved game. */
  game: string;
}

export type Progress =
  | { type: "new" }
  /** `path` leads to the table, and is null for one on Discord. */
  | { type: "in-play"; path: string | null }
  | { type: "over"; result: DailyResult };

export interface Today extends Omit<DailyStatus, "progress"> {
  progress: Progress;
}

/** What the server last said, for use while it is unreachable. */
export const lastServerStatus = stored<DailyStatus | null>("daily-status", null);

function readTries(): StoredTry[] {
  try {
    return [...(JSON.parse(savedGames.read(DAILY_KEY) ?? "[]") as StoredTry[])];
  } catch {
    return [];
  }
}

function writeTries(tries: StoredTry[]): void {
  savedGames.write(DAILY_KEY, tries.length > 0 ? JSON.stringify(tries) : null);
}

/** A try whose game has been thrown away is given up. */
export function deviceTries(): StoredTry[] {
  const isThrownAway = ({ game, result }: StoredTry) => !result && savedGames.game(game) === null;
  return readTries().map((one) => (isThrownAway(one) ? { ...one, result: GIVEN_UP } : one));
}

/** Follows a game on this device. Of two tries at one deal, as from two tabs, the first stands. */
export function noteTry({ view, daily }: GameUpdate): void {
  if (!daily) return;

  const tries = readTries();
  const isSecond = tries.some(({ number, game }) => number === daily.number && game !== view.id);
  if (!isSecond) writeTries([...tries.filter(({ game }) => game !== view.id), { ...daily, game: view.id }]);
}

export function forgetTry(number: number): void {
  writeTries(readTries().filter((one) => one.number !== number));
}

function progressOf(onServer: DailyStatus["progress"] | undefined, onDevice: StoredTry | undefined): Progress {
  if (onServer?.type === "over") return onServer;
  if (onServer?.type === "in-play") return { type: "in-play", path: onServer.room && `/r/${onServer.room}` };
  if (!onDevice) return { type: "new" };
  if (onDevice.result) return { type: "over", result: onDevice.result };
  return { type: "in-play", path: `/offline/${onDevice.game}` };
}

/** How many days in a row were played, up to today or yesterday. */
function streakOf(today: number, server: DailyStatus | null, tries: StoredTry[]): number {
  const lastOnServer = server ? server.number - Number(server.progress.type === "new") : 0;
  const isInServersStreak = (day: number) => day <= lastOnServer && day > lastOnServer - (server?.streak ?? 0);
  const wasPlayed = (day: number) => isInServersStreak(day) || tries.some(({ number }) => number === day);

  const latest = wasPlayed(today) ? today : today - 1;
  let streak = 0;
  while (wasPlayed(latest - streak)) streak++;
  return streak;
}

/** `server` may be from an earlier day. */
export function withDeviceTries(
  day: Pick<DailyStatus, "number" | "next_at">,
  server: DailyStatus | null,
  tries: StoredTry[],
): Today {
  const current = server?.number === day.number ? server : undefined;
  const onDevice = tries.find(({ number }) => number === day.number);

  return {
    ...day,
    progress: progressOf(current?.progress, onDevice),
    streak: streakOf(day.number, server, tries),
    places: current?.places ?? null,
    origin: server?.origin ?? null,
  };
}
