// The WebSocket to one room. It reconnects for ever, and is live only while its view is up to date.

import { batch, signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";

import { bearerToken } from "../activity/launch.ts";
import { postWithSession, type Problem, type ProblemCode, roomPath, socketUrl } from "../api.ts";
import { refreshMe } from "../me.ts";
import { askServer, type ReplyTo } from "../queries.ts";
import type {
  ClaimRequest,
  CurrentTable,
  Envelope,
  Frame,
  Intent,
  JoinRequest,
  Presence,
  Query,
  RoomView,
  SocketSignIn,
  TournamentView,
} from "../wire.ts";
import { say } from "../words.ts";
import type { Answer, Connection, ConnectionListener, JoinMode } from "./connection.ts";
import { withChanges } from "./changes.ts";
import { Diagnosis } from "./diagnosis.ts";

/** The server sends something every 7 seconds, so a longer silence means a dead connection. */
const SILENCE_TIMEOUT_MS = 10_000;
const ANSWER_TIMEOUT_MS = 4000;
/** After these problems the browser is someone else in the room than it was, and the socket reconnects as them. */
const CHANGES_OF_PERSON: ProblemCode[] = ["signed-out", "seat-changed"];
/** The socket reconnects after these problems. */
const TEMPORARY_PROBLEMS: ProblemCode[] = ["flood", "trouble", "too-long", ...CHANGES_OF_PERSON];

export class RoomSocket implements Connection {
  readonly room = signal<RoomView | undefined>(undefined);
  readonly table = signal<CurrentTable | undefined>(undefined);
  readonly tournament = signal<TournamentView | undefined>(undefined);
  readonly presence = signal<Presence | undefined>(undefined);
  readonly isLive = signal(false);
  readonly problem = signal<Problem | undefined>(undefined);

  private readonly outageWatch = new Diagnosis();
  readonly diagnosis = this.outageWatch.text;

  private readonly socket: ReconnectingWebSocket;
  /** Aborted when the socket is closed for good. */
  private readonly lifetime = new AbortController();
  /** For each intent that awaits its answer, the function that delivers it, under the intent's id. */
  private readonly unanswered = new Map<number, (answer: Answer) => void>();
  private lastId = 0;
  private watchdog?: ReturnType<typeof setTimeout>;
  /** How many of a game's events have arrived. It reveals a missed frame. */
  private eventsSeen?: { game: string; count: number };

  constructor(
    readonly code: string,
    private readonly listener?: ConnectionListener,
    path = roomPath(code),
  ) {
    const bearer = bearerToken.value;
    const options = { views: "changes", ...(bearer && { sign_in: "message" }) };
    this.socket = new ReconnectingWebSocket(socketUrl(path, options), [], {
      // The jitter keeps everyone from reconnecting in the same instant.
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 1000 + 500 * Math.random(),
      connectionTimeout: 6000,
      maxEnqueuedMessages: 0,
    });

    this.outageWatch.start();
    this.socket.onopen = () => {
      // A header might not survive Discord's proxy, so the token goes in a message.
      if (bearer) this.socket.send(JSON.stringify({ bearer } satisfies SocketSignIn));
      this.reportIfHidden();
      this.expectFrameWithin(SILENCE_TIMEOUT_MS);
    };
    this.socket.onmessage = ({ data }) => this.onFrame(JSON.parse(data as string) as Frame);
    this.socket.onclose = () => this.goStale();

    // Sleep or a change of network can kill a socket without closing it.
    const { signal } = this.lifetime;
    const followVisibility = () => (document.hidden ? this.reportIfHidden() : this.restart());
    document.addEventListener("visibilitychange", followVisibility, { signal });
    for (const change of ["online", "offline"]) addEventListener(change, () => this.restart(), { signal });
  }

  get namesVersion(): number | undefined {
    return this.room.value?.names_version;
  }

  get hasFatalProblem(): boolean {
    return this.problem.value !== undefined && !TEMPORARY_PROBLEMS.includes(this.problem.value.code);
  }

  /** Reconnects, as whoever the cookie now belongs to. */
  restart(): void {
    this.goStale();
    this.socket.reconnect();
  }

  close(): void {
    this.lifetime.abort();
    this.socket.close();
    this.goStale();
    this.outageWatch.stop();
  }

  /** If the connection drops first, the answer is the problem `lost`, and the intent may or may not have arrived. */
  send(intent: Intent): Promise<Answer> {
    if (!this.isLive.value) return Promise.resolve(lostAnswer());

    this.lastId++;
    const id = this.lastId;
    this.socket.send(JSON.stringify({ id, intent } satisfies Envelope));

    if (this.unanswered.size === 0) this.expectFrameWithin(ANSWER_TIMEOUT_MS);
    return new Promise((resolve) => this.unanswered.set(id, resolve));
  }

  query<Q extends Query>(query: Q): Promise<ReplyTo<Q>> {
    return askServer(query, this.code);
  }

  join(name: string | null, mode: JoinMode): Promise<void> {
    return this.postAndJoin("join", { name, replace: mode === "replace" } satisfies JoinRequest);
  }

  claim(person: number): Promise<void> {
    return this.postAndJoin("claim", { person } satisfies ClaimRequest);
  }

  /** Posts to one of the room's routes that let a visitor in. */
  async postAndJoin(route: "join" | "claim" | "tournament/act", body: object): Promise<void> {
    await postWithSession(`${roomPath(this.code)}/${route}`, body);

    // The socket may have opened before there was a cookie.
    if (this.room.value?.me === null) this.restart();
    await refreshMe();
  }

  /** Tells the server that nobody is looking, so that it sends an alert instead. A new socket counts as looked at. */
  private reportIfHidden(): void {
    const envelope: Envelope = { id: 0, intent: { type: "attention", is_looking: false } };
    if (document.hidden) this.socket.send(JSON.stringify(envelope));
  }

  private expectFrameWithin(ms: number): void {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => this.restart(), ms);
  }

  /** Marks the view as out of date, and fails every unanswered intent. */
  private goStale(): void {
    clearTimeout(this.watchdog);
    this.isLive.value = false;
    this.eventsSeen = undefined;
    if (!this.lifetime.signal.aborted && !this.hasFatalProblem) this.outageWatch.start();

    for (const resolve of this.unanswered.values()) resolve(lostAnswer());
    this.unanswered.clear();
  }

  private onFrame(frame: Frame): void {
    this.expectFrameWithin(SILENCE_TIMEOUT_MS);
    this.outageWatch.stop();

    switch (frame.type) {
      case "room":
        this.room.value = frame.room;
        break;
      case "stage":
        batch(() => this.onTable(frame.stage));
        break;
      case "changes":
        // A socket that has missed a view is replaced, and the new one starts with a whole view.
        if (this.isLive.value) batch(() => this.onTable(withChanges(this.table.value as CurrentTable, frame.changes)));
        break;
      case "tournament":
        this.tournament.value = frame.tournament;
        break;
      case "presence":
        this.presence.value = frame.presence;
        break;
      case "reaction":
        this.listener?.onReaction(frame.person, frame.reaction);
        break;
      case "answer":
        this.onAnswer(frame.id ?? 0, frame);
        break;
      case "end":
        batch(() => this.onEnd(frame.problem));
        break;
      case "beat":
        // A heartbeat only resets the watchdog.
        break;
    }
  }

  private onAnswer(id: number, answer: Answer): void {
    const resolve = this.unanswered.get(id);
    this.unanswered.delete(id);
    resolve?.(answer);
  }

  private onEnd(problem: Problem): void {
    this.problem.value = problem;
    if (this.hasFatalProblem) this.socket.close();
    this.goStale();

    const isSomeoneElse = CHANGES_OF_PERSON.includes(problem.code);
    if (isSomeoneElse || this.hasFatalProblem) {
      // The last view holds a hand and a link that are no longer this browser's to see.
      this.room.value = undefined;
      this.table.value = undefined;
      this.tournament.value = undefined;
      this.presence.value = undefined;
    }

    if (isSomeoneElse) refreshMe().catch(() => undefined);
  }

  private onTable(table: CurrentTable): void {
    const game = table.type === "game" ? table : undefined;
    const isSameGame = game !== undefined && this.eventsSeen?.game === game.id;
    const hasMissedEvents = isSameGame && this.eventsSeen?.count !== game.first_event;
    if (hasMissedEvents) return this.restart();

    this.table.value = table;
    this.problem.value = undefined;
    this.isLive.value = true;

    if (game) {
      this.eventsSeen = { game: game.id, count: game.first_event + game.news.length };
      this.listener?.onGame(game, isSameGame ? "update" : "snapshot");
    }
  }
}

function lostAnswer(): Answer {
  return { problem: { code: "lost", message: say("web-lost") }, hint: null };
}
