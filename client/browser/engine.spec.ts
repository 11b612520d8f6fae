// Compares the committed WebAssembly engine with a native build of the same sources.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { expect, test } from "@playwright/test";

import { DIST, enginePath } from "../engine-file.ts";
import { answerWith } from "../src/offline/wasm.ts";
import type { EngineCall, EngineReply, EngineRequest, GameUpdate, PuzzleStep, Query, Reply } from "../src/wire.ts";
import { build } from "./server.ts";

const GAMES = [
  { preset: "bondi", level: "ultra", seats: "3", language: "en" },
  { preset: "getaway", level: "hard", seats: "4", language: "ur" },
  { preset: "donkey", level: "normal", seats: "9", language: "dv" },
  { preset: "punjab", level: "easy", seats: "5", language: "hi" },
];
/** The native build is not optimised, so it repeats one hint, and only every so many of Ultra's moves. */
const ULTRA_STRIDE = 20;

test("the WebAssembly and native builds give the same answers, to the byte", async () => {
  const { instance } = await WebAssembly.instantiate(readFileSync(join(DIST, enginePath())));
  const requests: string[] = [];
  const replies: string[] = [];
  let calls = 0;
  let ledger: string | null = null;

  for (const { preset, level, seats, language } of GAMES) {
    const ask = <T>(call: EngineCall): T => {
      const seed = [...createHash("sha256").update(String(++calls)).digest()];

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
      if (level !== "ultra" || call.type !== "advance" || calls % ULTRA_STRIDE === 0) {
        requests.push(request);
        replies.push(reply);
      }

      const { type, body } = JSON.parse(reply) as EngineReply;
      expect(type, reply).not.toBe("problem");
      return body as T;
    };

    const query = (query: Query, games: string[]) => ask<Reply>({ type: "query", query, games, name: "" }).body;
    const choices = { values: { preset, level, seats, scoring: "losses", rounds: "1" }, change: null };
    let update = ask<GameUpdate>({ type: "deal", name: "عائشہ", choices });
    let hasHint = false;

    while (!update.view.standings) {
      const { game, view } = update;
      const { turn, first_event: events_seen } = view;
      const { playable } = view.felt;
      const card = playable[((calls * 7) % 11) % playable.length];

      if (playable.length > 1 && !hasHint && preset === "bondi") {
        hasHint = true;
        ask({ type: "act", game, events_seen, intent: { type: "hint", turn } });
      }

      update = ask(
        card
          ? { type: "act", game, events_seen, intent: { type: "play", turn, card } }
          : { type: "advance", game, events_seen },
      );
    }

    ledger = update.ledger;
    query({ type: "statistics" }, []);
    if (level !== "ultra") continue;

    // A review is too slow to repeat natively. An answer to a puzzle runs the same playouts, lines and solver.
    const source = { grade: "hard", index: 1 } as const;
    const [card = null] = ask<PuzzleStep>({ type: "puzzle", source, card: null }).felt.playable;
    ask({ type: "puzzle", source, card });
  }

  const engine = process.env.ENGINE_BINARY ?? build("--example=engine");
  const native = execFileSync(engine, { input: requests.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 }).split("\n");
  expect(replies.length).toBeGreaterThan(200);
  replies.forEach((reply, index) => expect(reply, requests[index]?.slice(0, 40)).toBe(native[index]));
});
