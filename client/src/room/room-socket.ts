// The socket to one room. It tries for ever, and is live only while its view is fresh.

import { batch, signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";

import { bearer } from "../activity/launch.ts";
import { address, postAsGuest, roomPath } from "../api.ts";
import { refreshMe } from "../me.ts";
import { askServer, type ReplyTo } from "../queries.ts";
import type {
  Envelope,
  Frame,
  Intent,
  JoinRequest,
  Problem,
  Query,
  RoomView,
  Stage,
  TournamentSheet,
} from "../wire.ts";
import { say } from "../words.ts";
import type { Answer, Audience, Connection } from "./connection.ts";

/** The server sends something every 7 seconds. */
const SILENCE_MS = 10_000;
const ANSWER_MS = 4000;
/** The socket opens again after these problems. After `signed-out` it does so as a visitor. */
const PASSING = ["flood", "trouble", "too-long", "signed-out"];

export class RoomSocket implements Connection {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly stage = signal<Stage | undefined>(undefined);
  readonly tournament = signal<TournamentSheet | undefined>(undefined);
  readonly isLive = signal(false);
  readonly problem = signal<Problem | undefined>(undefined);

  private readonly socket: ReconnectingWebSocket;
  private readonly listeners = new AbortController();
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private lastId = 0;
  private watchdog = 0;
  private events?: { game: string; count: number };

  constructor(
    readonly code: string,
    private readonly audience?: Audience,
  ) {
    const url = location.origin.replace("http", "ws") + address(`${roomPath(code)}/socket`);
    // The random part keeps everyone from coming back in the same instant.
    const delays = {
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 1000 + 500 * Math.random(),
    };
    const protocols = bearer.value ? ["bondi", `bearer.${bearer.value}`] : [];
    this.socket = new ReconnectingWebSocket(url, protocols, {
      ...delays,
      connectionTimeout: 6000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => this.expectWithin(SILENCE_MS);
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data as string) as Frame);
    this.socket.onclose = () => this.goStale();
    const { signal } = this.listeners;
    document.addEventListener("visibilitychange", () => document.hidden || this.restart(), { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.restart(), { signal });
  }

  get namesVersion(): number | undefined {
    return this.room.value?.names_version;
  }

  get isShutOut(): boolean {
    return this.problem.value !== undefined && !PASSING.includes(this.problem.value.code);
  }

  /** As whoever the cookie now speaks for. */
  restart(): void {
    this.goStale();
    this.socket.reconnect();
  }

  close(): void {
    this.listeners.abort();
    this.socket.close();
    this.goStale();
  }

  /** If the connection goes first, the answer is the problem `lost`, and the intent may or may not have arrived. */
  ask(intent: Intent): Promise<Answer> {
    if (!this.isLive.value) return Promise.resolve(lost());
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, intent } satisfies Envelope));
    if (this.waiting.size === 0) this.expectWithin(ANSWER_MS);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  query<Q extends Query>(query: Q): Promise<ReplyTo<Q>> {
    return askServer(query, this.code);
  }

  join(name: string | null, replace = false): Promise<void> {
    return this.enterBy("join", { name, replace } satisfies JoinRequest);
  }

  /** Posts to one of the room's routes that make a visitor a member. */
  async enterBy(route: "join" | "tournament/act", body: object): Promise<void> {
    await postAsGuest(`${roomPath(this.code)}/${route}`, body);
    // The socket may have opened before there was a cookie.
    if (this.room.value?.me === null) this.restart();
    await refreshMe();
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.restart(), ms);
  }

  private goStale(): void {
    clearTimeout(this.watchdog);
    this.isLive.value = false;
    this.events = undefined;
    this.waiting.forEach((resolve) => resolve(lost()));
    this.waiting.clear();
  }

  private hear(frame: Frame): void {
    this.expectWithin(SILENCE_MS);
    switch (frame.type) {
      case "room":
        return void (this.room.value = frame.room);
      case "stage":
        return batch(() => this.show(frame.stage));
      case "tournament":
        return void (this.tournament.value = frame.tournament);
      case "reaction":
        return this.audience?.reaction(frame.person, frame.reaction);
      case "answer":
        this.waiting.get(frame.id ?? 0)?.(frame);
        return void this.waiting.delete(frame.id ?? 0);
      case "end":
        return batch(() => this.end(frame.problem));
    }
  }

  private end(problem: Problem): void {
    this.problem.value = problem;
    if (this.isShutOut) this.socket.close();
    this.goStale();

    const isSignedOut = problem.code === "signed-out";
    if (isSignedOut || this.isShutOut) {
      // The last view holds a hand and a link that are no longer this browser's to see.
      this.room.value = undefined;
      this.stage.value = undefined;
      this.tournament.value = undefined;
    }
    if (isSignedOut) refreshMe().catch(() => undefined);
  }

  private show(stage: Stage): void {
    const known = stage.type === "game" && this.events?.game === stage.id ? this.events.count : undefined;
    if (stage.type === "game" && known !== undefined && known !== stage.first_event) return this.restart();
    this.stage.value = stage;
    this.problem.value = undefined;
    this.isLive.value = true;
    if (stage.type === "game") {
      this.events = { game: stage.id, count: stage.first_event + stage.news.length };
      this.audience?.game(stage, known === undefined);
    }
  }
}

function lost(): Answer {
  return { problem: { code: "lost", message: say("web-lost") }, hint: null };
}
