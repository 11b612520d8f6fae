// Makes the offline engine's chance repeat, so that every run of a test plays the same deals.

import type { EngineRequest } from "../src/wire.ts";

/** Seeds both the server and the offline engine. */
export const TEST_SEED = Number(process.env.BONDI_TEST_SEED ?? "1");

/**
 * Runs in the page before it loads, and replaces the random seed of each request to the engine's worker.
 *
 * The new seed depends only on the test's seed, the type of the call and how far the game has come. A stream of
 * seeded numbers would not repeat, because the number of requests before a deal depends on timing.
 */
export function seedEngine(testSeed: number): void {
  // A test of the Activity removes `Worker`.
  if (typeof Worker === "undefined") return;

  // eslint-disable-next-line @typescript-eslint/unbound-method -- It is called with its worker below.
  const post: (this: Worker, message: string, ports: Transferable[]) => void = Worker.prototype.postMessage;

  Worker.prototype.postMessage = function (this: Worker, message: string, ports: Transferable[]) {
    const request = JSON.parse(message) as EngineRequest;
    const { call } = request;
    const eventsSeen = "events_seen" in call ? call.events_seen : null;

    const seed = new Uint8Array(request.seed.length);
    new TextEncoder().encodeInto(`${testSeed} ${eventsSeen} ${call.type}`, seed);
    post.call(this, JSON.stringify({ ...request, seed: [...seed] }), ports);
  } as Worker["postMessage"];
}
