// Tests what a tap on a card does, against a connection that each test answers itself.

import { signal } from "@preact/signals";
import { describe, expect, test, vi } from "vitest";

import type { Answer } from "../room/connection.ts";
import { gameView, trick } from "../testing/games.ts";
import type { Game, Intent } from "../wire.ts";
import { Moves } from "./moves.ts";

function setUp(game: Game) {
  const sent: Intent[] = [];
  const unanswered: ((answer: Answer) => void)[] = [];
  const isLive = signal(true);
  const send = (intent: Intent) => {
    sent.push(intent);
    return new Promise<Answer>((resolve) => unanswered.push(resolve));
  };

  /** Answers the oldest intent. */
  const answer = async (reply: Partial<Answer>) => {
    unanswered.shift()?.({ problem: null, hint: null, ...reply });
    await vi.advanceTimersByTimeAsync(0);
  };

  const sweepTrickNow = vi.fn();
  const moves = new Moves({ isLive, send }, { sweepTrickNow });
  moves.onGame(game);
  return { moves, sent, answer, isLive, sweepTrickNow };
}

const myTurn = (game: Partial<Game> = {}) => gameView(game, { to_move: 0, playable: ["5H"], task: "Follow hearts" });

describe("on the viewer's turn", () => {
  test("a tap sends the card and shows it as played at once", () => {
    const { moves, sent, sweepTrickNow } = setUp(myTurn({ turn: 7 }));
    moves.tap("5H");

    expect(sent).toEqual([{ type: "play", turn: 7, card: "5H" }]);
    expect(moves.pendingPlay.value).toEqual({ card: "5H" });
    expect(sweepTrickNow).toHaveBeenCalledOnce();
  });

  test("a second tap sends nothing while the first is pending", () => {
    const { moves, sent } = setUp(myTurn());
    moves.tap("5H");
    moves.tap("5H");

    expect(sent).toHaveLength(1);
  });

  test("an illegal card is explained for five seconds", () => {
    const { moves, sent } = setUp(myTurn());
    moves.tap("AS");
    expect(sent).toEqual([]);

    vi.advanceTimersByTime(4999);
    expect(moves.notice.value?.text).toBe("Follow hearts");
    vi.advanceTimersByTime(1);
    expect(moves.notice.value).toBeUndefined();
  });

  test("nothing is sent while the connection is down", () => {
    const { moves, sent, isLive } = setUp(myTurn());
    isLive.value = false;
    moves.tap("5H");

    expect(sent).toEqual([]);
    expect(moves.notice.value?.text).toContain("connection is down");
  });

  test("the played card's gap stays for one more turn", () => {
    const { moves } = setUp(myTurn());
    moves.tap("5H");

    moves.onGame(gameView({ turn: 2 }));
    expect(moves.pendingPlay.value).toBeUndefined();
    expect(moves.gap.value).toBe("5H");

    moves.onGame(gameView({ turn: 3 }));
    expect(moves.gap.value).toBeUndefined();
  });

  test("a refused card returns to the hand, with the reason", async () => {
    const { moves, answer } = setUp(myTurn());
    moves.tap("5H");
    await answer({ problem: { code: "refused", message: "Too late" } });

    expect(moves.pendingPlay.value).toBeUndefined();
    expect(moves.gap.value).toBeUndefined();
    expect(moves.notice.value?.text).toBe("Too late");
  });

  test.each([
    { outcome: "is sent again if the turn has not moved", turn: 1, sends: 2 },
    { outcome: "is not sent again if it arrived", turn: 2, sends: 1 },
  ])("a card whose answer was lost $outcome", async ({ turn, sends }) => {
    const { moves, sent, answer } = setUp(myTurn());
    moves.tap("5H");
    await answer({ problem: { code: "lost", message: "" } });

    moves.onGame(myTurn({ turn }));
    moves.onGame(myTurn({ turn }));
    expect(sent).toHaveLength(sends);
  });

  test("someone who confirms cards plays only by the button, which waits for them", () => {
    const { moves, sent } = setUp(myTurn({ confirms_cards: true }));
    moves.tap("5H");
    vi.advanceTimersByTime(60_000);
    expect(moves.selected.value).toBe("5H");
    expect(sent).toEqual([]);

    moves.confirm();
    expect(sent).toEqual([{ type: "play", turn: 1, card: "5H" }]);
  });

  test("a hint selects its card until the turn ends", async () => {
    const { moves, answer } = setUp(myTurn());
    void moves.hint(1);
    await answer({ hint: { card: "5H", text: "Play low" } });
    expect(moves.selected.value).toBe("5H");
    expect(moves.notice.value?.text).toBe("Play low");

    moves.notice.value?.close?.();
    expect([moves.notice.value, moves.selected.value]).toEqual([undefined, "5H"]);

    moves.onGame(gameView({ turn: 2 }));
    expect(moves.selected.value).toBeUndefined();
    expect(moves.notice.value).toBeUndefined();
  });

  test("a hint that arrives after its turn is ignored", async () => {
    const { moves, answer } = setUp(myTurn());
    void moves.hint(1);
    moves.onGame(gameView({ turn: 2 }));
    await answer({ hint: { card: "5H", text: "Play low" } });

    expect(moves.selected.value).toBeUndefined();
  });
});

describe("a premove", () => {
  const led = trick(1, [[1, "9H"]]);

  /** Hassan has led, Zoya is to play, and Aisha has chosen her five of hearts. */
  function setUpPremove() {
    const context = setUp(gameView({ turn: 2 }, { to_move: 2, trick: led }));
    context.moves.tap("5H");
    context.moves.notice.value?.action?.run();
    return context;
  }

  test("waits for the turn, and is then played", () => {
    const { moves, sent } = setUpPremove();
    moves.onGame(gameView({ turn: 2 }, { to_move: 2, trick: led }));
    expect(moves.premove.value?.card).toBe("5H");
    expect(sent).toEqual([]);

    moves.onGame(gameView({ turn: 3 }, { to_move: 0, trick: led, playable: ["5H"] }));
    expect(sent).toEqual([{ type: "play", turn: 3, card: "5H" }]);
    expect(moves.premove.value).toBeUndefined();
  });

  test.each([
    { reason: "the best card changes", table: { trick: { ...led, best: 2 }, playable: ["5H"] } },
    { reason: "the trick changes", table: { trick: { ...led, number: 2 }, playable: ["5H"] } },
    { reason: "it is not legal", table: { trick: led, playable: ["AS"] } },
  ])("is dropped if $reason", ({ table }) => {
    const { moves, sent } = setUpPremove();
    moves.onGame(gameView({ turn: 3 }, { to_move: 0, ...table }));

    expect(sent).toEqual([]);
    expect(moves.premove.value).toBeUndefined();
    expect(moves.notice.value?.text).toContain("5 of hearts was not played");
  });

  test("is cancelled by tapping its card again", () => {
    const { moves } = setUpPremove();
    moves.tap("5H");

    expect(moves.premove.value).toBeUndefined();
    expect(moves.notice.value).toBeUndefined();
  });

  test.each([
    { when: "before the lead", openTrick: trick(1) },
    { when: "once the viewer has played", openTrick: trick(1, [[0, "9H"]]) },
  ])("is not offered $when", ({ openTrick }) => {
    const { moves } = setUp(gameView({}, { trick: openTrick }));
    moves.tap("5H");

    expect(moves.notice.value).toEqual({ text: "Wait for Hassan to play." });
  });
});
