// Calls the Rust engine, which runs as WebAssembly in a worker. The first call starts the worker.

import { Refusal } from "../api.ts";
import { stored } from "../stored.ts";
import type { EngineCall, EngineReply, EngineRequest } from "../wire.ts";
import { language, say } from "../words.ts";
import { cachedMe } from "./cached-me.ts";
import { LEDGER_KEY, savedGames } from "./saved-games.ts";
import type { WorkerReply } from "./wasm.ts";

const DEFAULT_PACE_MS = 1000;

interface EngineWorker {
  worker: Worker;
  /** Resolves when the worker fails. */
  failed: Promise<WorkerReply>;
  fail: () => void;
}

let running: EngineWorker | undefined;

/** The browser version in which the engine would not compile. A newer version gets another try. */
const unableBrowser = stored("engine-fails-in", "");

/** True unless this browser is known to be too old for the engine. */
export const canRunEngine = (): boolean => unableBrowser.value !== navigator.userAgent;

/** The delay before a computer's card. */
export const paceMs = (): number => cachedMe.value?.pace_ms ?? DEFAULT_PACE_MS;

/** A worker that has failed is replaced on the next call. The engine keeps no state, so nothing is lost. */
function startWorker(): EngineWorker {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  let resolveFailed: (reply: WorkerReply) => void;

  const failed = new Promise<WorkerReply>((resolve) => {
    resolveFailed = resolve;
  });

  const fail = () => {
    if (running?.worker === worker) running = undefined;
    worker.terminate();
    resolveFailed({ failure: "unavailable" });
  };

  worker.onerror = fail;
  return { worker, failed, fail };
}

type ReplyType = Exclude<EngineReply["type"], "problem">;
type Body<T extends ReplyType> = Extract<EngineReply, { type: T }>["body"];

/** `expected` is the type of reply that this call gets. Throws a `Refusal` if the engine refuses or fails. */
export async function askEngine<T extends ReplyType>(call: EngineCall, expected: T): Promise<Body<T>> {
  const request: EngineRequest = {
    call,
    language: language(),
    seed: [...crypto.getRandomValues(new Uint8Array(32))],
    now: Date.now(),
    pace_ms: paceMs(),
    preferences: Object.fromEntries(cachedMe.value?.preferences.map(({ key, value }) => [key, value]) ?? []),
    ledger: savedGames.read(LEDGER_KEY),
  };

  running ??= startWorker();
  const { worker, failed, fail } = running;
  const { port1, port2 } = new MessageChannel();

  const replied = new Promise<WorkerReply>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data as WorkerReply);
  });

  worker.postMessage(JSON.stringify(request), [port2]);
  const reply = await Promise.race([replied, failed]);
  port1.close();

  if ("failure" in reply) {
    fail();
    if (reply.failure === "unavailable") throw new Refusal({ code: "no-engine", message: say("web-no-engine") });

    unableBrowser.value = navigator.userAgent;
    throw new Refusal({ code: "old-browser", message: say("web-engine-too-old") });
  }

  const { type, body } = JSON.parse(reply.json) as EngineReply;
  if (type === "problem") throw new Refusal(body);
  if (type !== expected) throw new TypeError(`The engine answered ${call.type} with ${type}`);
  return body as Body<T>;
}
