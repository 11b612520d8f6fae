// Tests how long the page waits for the server's replies.

import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { askServer } from "./queries.ts";

const SLOW_MS = 40_000;

function answerSlowly(_url: string, { signal }: RequestInit): Promise<Response> {
  return new Promise((resolve, reject) => {
    setTimeout(() => resolve(new Response('"answered"')), SLOW_MS);
    signal?.addEventListener("abort", () => reject(new Error("aborted")));
  });
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", answerSlowly);
});

afterEach(() => {
  vi.useRealTimers();
});

test("a review that is queued on a busy server is waited for, and other queries are not", async () => {
  const review = askServer({ type: "review", match: "1", round: 1 });
  const replies = Promise.allSettled([review, askServer({ type: "daily" })]);
  await vi.advanceTimersByTimeAsync(SLOW_MS);

  expect(await replies).toMatchObject([{ value: "answered" }, { reason: { code: "unreachable" } }]);
});
