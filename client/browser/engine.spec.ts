import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { answerWith } from "../src/offline/wasm.ts";
import type { EngineCall, EngineReply, EngineRequest, Played, Query, Reply, ReviewLines } from "../src/wire.ts";
import { CHECKOUT } from "./chromium.ts";
import { build } from "./server.ts";

const GAMES = [
  ["bondi", "ultra", "3", "en"],
  ["getaway", "hard", "4", "ur"],
  ["donkey", "normal", "9", "dv"],
  ["punjab", "easy", "5", "hi"],
] as const;

test("the WebAssembly and native builds give the same answers, to the byte", async () => {
  const { instance } = await WebAssembly.instantiate(readFileSync(join(CHECKOUT, "client/engine/bondi.wasm")));
  const [requests, replies]: [string[], string[]] = [[], []];
  let ledger: string | null = null;
  for (const [preset, level, seats, language] of GAMES) {
    const ask = <T>(call: EngineCall): T => {
      const seed = [...createHash("sha256").update(String(requests.length)).digest()];
      const request = JSON.stringify({
        call,
        language,
        seed,
        ledger,
        now: 1,
        pace_ms: 1000,
        preferences: {},
      } satisfies EngineRequest);
      const reply = answerWith(instance, request);
      requests.push(request);
      replies.push(reply);
      const { type, body } = JSON.parse(reply) as EngineReply;
      expect(type, reply).not.toBe("problem");
      return body as T;
    };
    const query = (query: Query, games: string[]) => ask<Reply>({ type: "query", query, games, name: "" }).body;
    const choices = { values: { preset, level, seats, scoring: "losses", rounds: "1" }, change: null };
    let played = ask<Played>({ type: "deal", name: "عائشہ", choices });
    for (let hints = 0; !played.view.standings;) {
      const [{ game, view }, events_seen] = [played, played.view.first_event];
      const [{ turn }, card] = [view, view.felt.playable[((requests.length * 7) % 11) % view.felt.playable.length]];
      if (card && hints++ < 3) ask({ type: "act", game, events_seen, intent: { type: "hint", turn } });
      played = ask(
        card
          ? { type: "act", game, events_seen, intent: { type: "play", turn, card } }
          : { type: "advance", game, events_seen },
      );
    }
    ledger = played.ledger;
    query({ type: "statistics" }, []);
    if (level !== "ultra") continue;
    const { replay } = query({ type: "review" }, [played.game]) as ReviewLines;
    for (const type of ["replay", "chances"] as const) ask({ type, replay });
  }
  const engine = process.env.ENGINE_BINARY ?? build("--example=engine");
  const native = execFileSync(engine, { input: requests.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 }).split("\n");
  expect(replies.length).toBeGreaterThan(200);
  replies.forEach((reply, index) => expect(reply, requests[index]?.slice(0, 40)).toBe(native[index]));
});
