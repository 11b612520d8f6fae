import { expect, test } from "vitest";

import type { DailyStatus } from "../wire.ts";
import { type StoredTry, withDeviceTries } from "./tries.ts";

const SECOND = { place: 2, pick_ups: 1 };

function server(number: number, streak: number, progress: DailyStatus["progress"]): DailyStatus {
  return { number, next_at: 0, progress, streak, places: null, origin: null };
}

const played = (number: number): StoredTry => ({ number, game: "7", cards: [], result: SECOND });
const onDay = (number: number, status: DailyStatus | null, tries: StoredTry[]) =>
  withDeviceTries({ number, next_at: 0 }, status, tries);

test("a streak runs on from the server's through the days that were played offline", () => {
  const untilDay10 = server(10, 4, { type: "over", result: SECOND });

  expect(onDay(10, untilDay10, []).streak).toBe(4);
  expect(onDay(11, untilDay10, []).streak).toBe(4);
  expect(onDay(12, untilDay10, []).streak).toBe(0);
  expect(onDay(12, untilDay10, [played(11), played(12)]).streak).toBe(6);
  expect(onDay(12, untilDay10, [played(12)]).streak).toBe(1);
  expect(onDay(10, server(10, 3, { type: "new" }), [played(10)]).streak).toBe(4);
  expect(onDay(10, null, []).streak).toBe(0);
});

test("a try that the server knows of stands before one on the device, but only on its own day", () => {
  const first = { place: 1, pick_ups: 0 };
  const status = server(10, 1, { type: "over", result: first });

  expect(onDay(10, status, [played(10)]).progress).toEqual({ type: "over", result: first });
  expect(onDay(11, status, []).progress).toEqual({ type: "new" });
  expect(onDay(11, status, [{ ...played(11), result: null }]).progress).toEqual({
    type: "in-play",
    path: "/offline/7",
  });
});
