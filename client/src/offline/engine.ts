// The Rust engine in this page. It is started by the first question.

import { Refusal } from "../api.ts";
import { lastMe } from "../me.ts";
import type { EngineCall, EngineReply, EngineRequest } from "../wire.ts";
import { language, say } from "../words.ts";
import { LEDGER, shelf } from "./shelf.ts";

const USUAL_PACE_MS = 1000;

let running: { worker: Worker; failed: Promise<null>; fail: () => void } | undefined;

export const paceMs = (): number => lastMe.value?.pace_ms ?? USUAL_PACE_MS;

/** One that has failed is not asked again. It keeps nothing, so a new one loses nothing. */
function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  let giveUp: (nothing: null) => void;
  const failed = new Promise<null>((resolve) => (giveUp = resolve));
  const fail = () => {
    if (running?.worker === worker) running = undefined;
    worker.terminate();
    giveUp(null);
  };
  worker.onerror = fail;
  return { worker, failed, fail };
}

type ReplyType = Exclude<EngineReply["type"], "problem">;
type Body<T extends ReplyType> = Extract<EngineReply, { type: T }>["body"];

/** Throws a refusal. `expected` is the type of reply that the call gets. */
export async function askEngine<T extends ReplyType>(call: EngineCall, expected: T): Promise<Body<T>> {
  const request: EngineRequest = {
    call,
    language: language(),
    seed: [...crypto.getRandomValues(new Uint8Array(32))],
    now: Date.now(),
    pace_ms: paceMs(),
    preferences: Object.fromEntries(lastMe.value?.preferences.map(({ key, value }) => [key, value]) ?? []),
    ledger: shelf.read(LEDGER),
  };

  running ??= start();
  const { worker, failed, fail } = running;
  const { port1, port2 } = new MessageChannel();
  const replied = new Promise<string | null>((resolve) => (port1.onmessage = ({ data }) => resolve(data as string)));
  worker.postMessage(JSON.stringify(request), [port2]);
  const reply = await Promise.race([replied, failed]);
  port1.close();
  if (reply === null) {
    fail();
    throw new Refusal({ code: "no-engine", message: say("web-no-engine") });
  }

  const { type, body } = JSON.parse(reply) as EngineReply;
  if (type === "problem") throw new Refusal(body);
  if (type !== expected) throw new TypeError(`The engine answered ${call.type} with ${type}`);
  return body as Body<T>;
}
