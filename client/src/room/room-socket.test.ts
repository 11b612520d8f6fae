// Tests the room's socket against a fake WebSocket, whose server side each test plays.

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";

import { bearerToken } from "../activity/launch.ts";
import { refreshMe } from "../me.ts";
import { gameView } from "../testing/games.ts";
import type { Frame, Game, ProblemCode } from "../wire.ts";
import type { ConnectionListener } from "./connection.ts";
import { RoomSocket } from "./room-socket.ts";

vi.mock("../me.ts", () => ({ refreshMe: vi.fn(() => Promise.resolve()) }));

/** Longer than any delay before a reconnection. */
const RECONNECT_MS = 1500;
const EVENT = { text: "Dealt", trick: null, is_cut: false, cut_word: null };

/** Every WebSocket that has been made, oldest first. */
let webSockets: FakeWebSocket[];
let socket: RoomSocket;
const onGame = vi.fn<ConnectionListener["onGame"]>();

class FakeWebSocket extends EventTarget {
  readyState = 0;
  readonly sent: unknown[] = [];

  constructor(readonly url: string) {
    super();
    webSockets.push(this);
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
    this.dispatchEvent(new Event("close"));
  }

  accept(): void {
    this.readyState = 1;
    this.dispatchEvent(new Event("open"));
  }

  receive(frame: Frame): void {
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(frame) }));
  }
}

function latest(): FakeWebSocket {
  const webSocket = webSockets.at(-1);
  if (!webSocket) throw new Error("no WebSocket was made");
  return webSocket;
}

function receiveGame(game: Partial<Game> = {}): void {
  latest().receive({ type: "stage", stage: { type: "game", ...gameView(game) } });
}

const viewKinds = () => onGame.mock.calls.map(([, kind]) => kind);

async function connect(): Promise<void> {
  socket = new RoomSocket("abc", { onGame, onReaction: vi.fn() });
  await vi.advanceTimersByTimeAsync(0);
  latest().accept();
}

beforeEach(async () => {
  webSockets = [];
  bearerToken.value = undefined;
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", FakeWebSocket);
  await connect();
});

afterEach(() => socket.close());

test("the socket is live only once it has a view, and sends nothing before", async () => {
  expect(latest().url).toBe("wss://bondi.test/api/v1/rooms/abc/socket?views=changes&language=en");
  expect(socket.isLive.value).toBe(false);
  expect(await socket.send({ type: "deal" })).toMatchObject({ problem: { code: "lost" } });
  expect(latest().sent).toEqual([]);

  receiveGame();
  expect(socket.isLive.value).toBe(true);
});

test("inside Discord, the token travels as a subprotocol", async () => {
  socket.close();
  bearerToken.value = "token";
  await connect();

  expect(latest().url).toContain("sign_in=message");
  expect(latest().url).not.toContain("token");
  expect(latest().sent).toEqual([{ bearer: "token" }]);
});

test("a page that is hidden says so, and keeps its socket", () => {
  vi.spyOn(document, "hidden", "get").mockReturnValueOnce(true).mockReturnValueOnce(true);
  document.dispatchEvent(new Event("visibilitychange"));

  expect(latest().sent).toEqual([{ id: 0, intent: { type: "attention", is_looking: false } }]);
  expect(webSockets).toHaveLength(1);
});

test("a connection that stays down gets a reason within seconds, and loses it with the first frame", async () => {
  vi.stubGlobal("fetch", () => Promise.resolve(Response.json({})));
  await vi.advanceTimersByTimeAsync(3000);
  expect(socket.diagnosis.value).toContain("not answering");

  await vi.advanceTimersByTimeAsync(3000);
  expect(socket.diagnosis.value).toContain("blocks the live connection");

  receiveGame();
  expect(socket.diagnosis.value).toBeUndefined();
});

test("each answer reaches its own intent, in any order", async () => {
  receiveGame();
  const first = socket.send({ type: "pause" });
  const second = socket.send({ type: "resume" });
  expect(latest().sent).toEqual([
    { id: 1, intent: { type: "pause" } },
    { id: 2, intent: { type: "resume" } },
  ]);

  latest().receive({ type: "answer", id: 2, problem: { code: "refused", message: "" }, hint: null });
  latest().receive({ type: "answer", id: 1, problem: null, hint: null });
  expect(await first).toMatchObject({ problem: null });
  expect(await second).toMatchObject({ problem: { code: "refused" } });
});

test("the first view of each game is a snapshot, and those that follow are updates", () => {
  receiveGame({ first_event: 4, news: [EVENT] });
  receiveGame({ first_event: 5 });
  receiveGame({ id: "2" });

  expect(viewKinds()).toEqual(["snapshot", "update", "snapshot"]);
});

describe("the socket reconnects", () => {
  beforeEach(() => receiveGame());

  test("after a drop, which fails unanswered intents and makes the next view a snapshot", async () => {
    const answer = socket.send({ type: "pause" });
    latest().close();
    expect(socket.isLive.value).toBe(false);
    expect(await answer).toMatchObject({ problem: { code: "lost" } });

    await vi.advanceTimersByTimeAsync(RECONNECT_MS);
    expect(webSockets).toHaveLength(2);
    latest().accept();
    receiveGame();
    expect(viewKinds()).toEqual(["snapshot", "snapshot"]);
  });

  test("after ten seconds of silence, counted from the last heartbeat", async () => {
    await vi.advanceTimersByTimeAsync(7000);
    latest().receive({ type: "beat" });
    await vi.advanceTimersByTimeAsync(9999);
    expect(socket.isLive.value).toBe(true);

    await vi.advanceTimersByTimeAsync(1);
    expect(socket.isLive.value).toBe(false);
    await vi.advanceTimersByTimeAsync(RECONNECT_MS);
    expect(webSockets).toHaveLength(2);
  });

  test("when an intent goes four seconds without any frame", async () => {
    void socket.send({ type: "pause" });
    await vi.advanceTimersByTimeAsync(3999);
    expect(socket.isLive.value).toBe(true);

    await vi.advanceTimersByTimeAsync(1 + RECONNECT_MS);
    expect(webSockets).toHaveLength(2);
  });

  test("when events were missed, and doesn't show the view with the gap", async () => {
    receiveGame({ turn: 9, first_event: 3 });
    expect(socket.table.value).toMatchObject({ turn: 1 });

    await vi.advanceTimersByTimeAsync(RECONNECT_MS);
    expect(webSockets).toHaveLength(2);
  });

  test.each(["online", "visibilitychange"])("on %s", async (event) => {
    dispatchEvent(new Event(event));
    document.dispatchEvent(new Event(event));

    await vi.advanceTimersByTimeAsync(RECONNECT_MS);
    expect(webSockets).toHaveLength(2);
  });
});

describe("when the server ends the connection", () => {
  async function endWith(code: ProblemCode): Promise<void> {
    receiveGame();
    latest().receive({ type: "end", problem: { code, message: "" } });
    latest().close();
    await vi.advanceTimersByTimeAsync(RECONNECT_MS);
  }

  test("a temporary problem keeps the view, and reconnects", async () => {
    await endWith("trouble");

    expect(socket.hasFatalProblem).toBe(false);
    expect(socket.table.value).toBeDefined();
    expect(webSockets).toHaveLength(2);
  });

  test("any other problem hides the view, and doesn't reconnect", async () => {
    await endWith("removed");

    expect(socket.hasFatalProblem).toBe(true);
    expect(socket.table.value).toBeUndefined();
    expect(webSockets).toHaveLength(1);
  });

  test("signing out hides the view, refreshes the profile and reconnects", async () => {
    await endWith("signed-out");

    expect(socket.table.value).toBeUndefined();
    expect(refreshMe).toHaveBeenCalledOnce();
    expect(webSockets).toHaveLength(2);
  });
});

test("a closed socket stays closed", async () => {
  receiveGame();
  socket.close();
  dispatchEvent(new Event("online"));
  await vi.advanceTimersByTimeAsync(60_000);

  expect(webSockets).toHaveLength(1);
});
