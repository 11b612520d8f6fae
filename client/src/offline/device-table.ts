// A table on this device. Each step reads the stored game and writes it back, so other tabs can sit at it too.

import { batch, signal } from "@preact/signals";
import { navigate } from "wouter-preact/use-browser-location";

import type { Refusal } from "../api.ts";
import { lastMe } from "../me.ts";
import type { ReplyTo } from "../queries.ts";
import type { Answer, Audience, Connection } from "../room/connection.ts";
import type { EngineCall, Intent, Played, Problem, Query, RoomView, Stage } from "../wire.ts";
import { askEngine, paceMs } from "./engine.ts";
import { askDevice, savedGame } from "./queries.ts";
import { LEDGER, shelf } from "./shelf.ts";

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** Starts a game with a call that deals one, and goes there. */
export async function beginOnDevice(call: EngineCall): Promise<void> {
  const played = await askEngine(call, "played");
  shelf.keep(played);
  // Otherwise a browser that is short of room may clear it.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
  navigate(`/offline/${played.view.id}`);
}

export class DeviceTable implements Connection {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly stage = signal<Stage | undefined>(undefined);
  readonly tournament = signal(undefined);
  readonly isLive = signal(false);
  readonly problem = signal<Problem | undefined>(undefined);

  private readonly listeners = new AbortController();
  private eventsSeen: number | null = null;
  private lastStepAt = 0;
  /** Counts the views shown. A step that was worked out before the latest is dropped. */
  private shown = 0;

  constructor(
    private readonly id: string,
    private readonly audience: Audience,
  ) {
    const { signal } = this.listeners;
    addEventListener("storage", ({ key }) => key?.endsWith(id) && this.restart(), { signal });
    // It is called at once, and again when a preference changes.
    signal.addEventListener(
      "abort",
      lastMe.subscribe(() => this.restart()),
    );
  }

  get isShutOut(): boolean {
    return this.problem.value !== undefined;
  }

  restart(): void {
    this.act(null).catch((error: Refusal) => this.fail(error));
  }

  close(): void {
    this.listeners.abort();
  }

  ask(intent: Intent): Promise<Answer> {
    return this.act(intent).then(
      (played) => ({ problem: null, hint: played?.hint ?? null }),
      ({ code, message }: Refusal) => ({ problem: { code, message }, hint: null }),
    );
  }

  async join(): Promise<void> {
    await beginOnDevice({ type: "rematch", game: savedGame(this.id) });
  }

  query<Q extends Query>(query: Q): Promise<ReplyTo<Q>> {
    return askDevice(query, this.id);
  }

  private fail({ code, message }: Refusal): void {
    this.problem.value = { code, message };
  }

  /** Gives a test of whether nothing has happened since. */
  private note(): () => boolean {
    const state = () => [this.shown, shelf.game(this.id), shelf.read(LEDGER)].join();
    const before = state();
    return () => state() === before;
  }

  private async act(intent: Intent | null): Promise<Played | undefined> {
    while (!this.listeners.signal.aborted) {
      const isCurrent = this.note();
      const played = await askEngine(
        { type: "act", game: savedGame(this.id), intent, events_seen: this.eventsSeen },
        "played",
      );
      if (!isCurrent()) continue;
      // A look changes nothing, and writing it would set every other tab looking.
      if (intent) shelf.keep(played);
      this.show(played);
      return played;
    }
  }

  /** The computers think during their pause, not after it. */
  private async advance(): Promise<void> {
    const [shown, isCurrent] = [this.shown, this.note()];
    const played = await askEngine(
      { type: "advance", game: savedGame(this.id), events_seen: this.eventsSeen },
      "played",
    );
    if (played.wait_ms === null) return;
    await sleep(this.lastStepAt + played.wait_ms - performance.now());
    if (this.listeners.signal.aborted || shown !== this.shown) return;
    if (!isCurrent()) return this.restart();
    shelf.keep(played);
    this.show(played);
  }

  private show({ view }: Played): void {
    if (this.listeners.signal.aborted) return;
    const [isFresh, me] = [this.eventsSeen === null, view.felt.seats[view.felt.me ?? 0]?.person ?? 0];
    [this.eventsSeen, this.lastStepAt] = [view.first_event + view.news.length, performance.now()];
    this.shown++;
    batch(() => {
      const alone = {
        kind: "solo" as const,
        me,
        owner: me,
        members: [],
        removed: [],
        names_version: 0,
        is_locked: true,
        has_records: true,
        has_tournament: false,
        way_back: null,
      };
      this.room.value ??= { ...alone, code: this.id, origin: location.origin, pace_ms: paceMs() };
      [this.stage.value, this.problem.value, this.isLive.value] = [{ type: "game", ...view }, undefined, true];
      this.audience.game(view, isFresh);
    });
    this.advance().catch((error: Refusal) => this.fail(error));
  }
}
