// A table that is played on this device. Each step reads the saved game and writes it back, so tabs can share it.

import { batch, signal } from "@preact/signals";
import { navigate } from "wouter-preact/use-browser-location";

import { type Problem, Refusal } from "../api.ts";
import { noteTry } from "../daily/tries.ts";
import { myFace } from "../me.ts";
import type { ReplyTo } from "../queries.ts";
import type { Answer, Connection, ConnectionListener } from "../room/connection.ts";
import type { CurrentTable, EngineCall, Game, GameUpdate, Intent, Query, RoomView } from "../wire.ts";
import { say } from "../words.ts";
import { cachedMe } from "./cached-me.ts";
import { askEngine, paceMs } from "./engine.ts";
import { askDevice, requireSavedGame } from "./queries.ts";
import { LEDGER_KEY, MAX_GAMES_IN_PLAY, savedGames } from "./saved-games.ts";

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function save(update: GameUpdate): void {
  savedGames.save(update);
  noteTry(update);
}

/** Starts a game with an engine call that deals one, and navigates to it. */
export async function startOnDevice(call: EngineCall): Promise<void> {
  if (savedGames.inPlay().length >= MAX_GAMES_IN_PLAY) {
    throw new Refusal({ code: "full", message: say("web-too-many-offline", { count: MAX_GAMES_IN_PLAY }) });
  }

  const update = await askEngine(call, "played");
  save(update);

  // A browser that is short of space may clear storage that is not marked as persistent.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);

  navigate(`/offline/${update.view.id}`);
}

/** The screens expect a room, so a game on this device gets one with only its player. */
function soloRoom(code: string, game: Game): RoomView {
  const me = game.felt.seats[game.felt.me ?? 0]?.person ?? 0;
  return {
    code,
    kind: "solo",
    name: null,
    title: null,
    next_game: null,
    has_screen: false,
    faces: [[me, myFace()]],
    origin: location.origin,
    me,
    is_alias: false,
    has_aliases: false,
    owner: me,
    members: [],
    removed: [],
    names_version: 0,
    is_locked: true,
    has_records: true,
    has_tournament: false,
    way_back: null,
    pace_ms: paceMs(),
  };
}

export class DeviceTable implements Connection {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly table = signal<CurrentTable | undefined>(undefined);
  readonly tournament = signal(undefined);
  readonly presence = signal(undefined);
  readonly isLive = signal(false);
  readonly problem = signal<Problem | undefined>(undefined);

  readonly diagnosis = signal(undefined);

  /** Aborted when the table is closed. */
  private readonly lifetime = new AbortController();
  private eventsSeen: number | null = null;
  private lastStepAt = 0;
  /** A step that was computed before the latest view was shown is dropped. */
  private viewsShown = 0;

  constructor(
    private readonly id: string,
    private readonly listener: ConnectionListener,
  ) {
    const { signal } = this.lifetime;

    const followOtherTab = ({ key }: StorageEvent) => {
      if (key?.endsWith(id)) this.restart();
    };
    addEventListener("storage", followOtherTab, { signal });

    // A subscriber is called at once, which shows the first view, and again whenever a preference changes.
    const unsubscribe = cachedMe.subscribe(() => this.restart());
    signal.addEventListener("abort", unsubscribe);
  }

  get hasFatalProblem(): boolean {
    return this.problem.value !== undefined;
  }

  restart(): void {
    this.act(null).catch((error: Refusal) => this.fail(error));
  }

  close(): void {
    this.lifetime.abort();
  }

  send(intent: Intent): Promise<Answer> {
    return this.act(intent).then(
      (update) => ({ problem: null, hint: update?.hint ?? null }),
      ({ code, message }: Refusal) => ({ problem: { code, message }, hint: null }),
    );
  }

  async join(): Promise<void> {
    await startOnDevice({ type: "rematch", game: requireSavedGame(this.id) });
  }

  claim(): Promise<void> {
    return Promise.reject(new TypeError("A game on the device has no seat to claim"));
  }

  query<Q extends Query>(query: Q): Promise<ReplyTo<Q>> {
    return askDevice(query, this.id);
  }

  private get isClosed(): boolean {
    return this.lifetime.signal.aborted;
  }

  private fail({ code, message }: Refusal): void {
    this.problem.value = { code, message };
  }

  /** A text that changes whenever this tab shows a view, or any tab saves the game or the ledger. */
  private version(): string {
    return [this.viewsShown, savedGames.game(this.id), savedGames.read(LEDGER_KEY)].join();
  }

  /** Applies an intent, or with null only fetches the view. Retries if the game changed while the engine worked. */
  private async act(intent: Intent | null): Promise<GameUpdate | undefined> {
    while (!this.isClosed) {
      const version = this.version();
      const game = requireSavedGame(this.id);
      const update = await askEngine({ type: "act", game, intent, events_seen: this.eventsSeen }, "played");
      if (this.version() !== version) continue;

      // Fetching the view changes nothing, and saving it would make every other tab fetch too.
      if (intent) save(update);
      this.show(update);
      return update;
    }
  }

  /** Takes the next step that needs no person. A computer thinks during the delay before its card, not after it. */
  private async advance(): Promise<void> {
    const viewsShown = this.viewsShown;
    const version = this.version();
    const game = requireSavedGame(this.id);
    const update = await askEngine({ type: "advance", game, events_seen: this.eventsSeen }, "played");
    if (update.wait_ms === null) return;

    await sleep(this.lastStepAt + update.wait_ms - performance.now());
    if (this.isClosed || viewsShown !== this.viewsShown) return;
    if (this.version() !== version) return this.restart();

    save(update);
    this.show(update);
  }

  private show({ view }: GameUpdate): void {
    if (this.isClosed) return;

    const kind = this.eventsSeen === null ? "snapshot" : "update";
    this.eventsSeen = view.first_event + view.news.length;
    this.lastStepAt = performance.now();
    this.viewsShown++;

    batch(() => {
      this.room.value = soloRoom(this.id, view);
      this.table.value = { type: "game", ...view };
      this.problem.value = undefined;
      this.isLive.value = true;
      this.listener.onGame(view, kind);
    });

    this.advance().catch((error: Refusal) => this.fail(error));
  }
}
