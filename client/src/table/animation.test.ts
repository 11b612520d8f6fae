// Tests the timing of a finished trick, and the announcements, sounds and reactions that go with it.

import { beforeEach, describe, expect, test, vi } from "vitest";

import { reactions } from "../device-settings.ts";
import { gameView, trick } from "../testing/games.ts";
import type { GameEvent } from "../wire.ts";
import { Animation } from "./animation.ts";
import { playCue } from "./sounds.ts";

vi.mock("./sounds.ts");

const FIRST_TRICK = trick(1, [
  [1, "9H"],
  [2, "3H"],
  [0, "5H"],
]);
const CLEAN: GameEvent = { text: "Clean", trick: FIRST_TRICK, is_cut: false };
const CUT: GameEvent = { text: "Cut", trick: FIRST_TRICK, is_cut: true };

/** An animation that has seen the first card of the first trick. */
function setUp(paceMs = 1000): Animation {
  const animation = new Animation(() => paceMs);
  animation.onGame(gameView({}, { trick: trick(1, [[1, "9H"]]) }), "snapshot");
  return animation;
}

function endTrick(animation: Animation, event: GameEvent): void {
  animation.onGame(gameView({ turn: 4, news: [event] }, { trick: trick(2) }), "update");
}

function expectSweepIn(animation: Animation, ms: number): void {
  vi.advanceTimersByTime(ms - 1);
  expect(animation.finishedTrick.value?.isLeaving).toBe(false);
  vi.advanceTimersByTime(1);
  expect(animation.finishedTrick.value?.isLeaving).toBe(true);
}

beforeEach(() => {
  vi.mocked(playCue).mockClear();
  reactions.value = "on";
});

describe("a finished trick", () => {
  test.each([
    { event: CLEAN, paceMs: 1000, stayMs: 1400 },
    { event: CUT, paceMs: 1000, stayMs: 2200 },
    { event: CLEAN, paceMs: 0, stayMs: 700 },
    { event: CLEAN, paceMs: 60_000, stayMs: 2800 },
  ])("stays $stayMs ms at a pace of $paceMs ms: $event.text", ({ event, paceMs, stayMs }) => {
    const animation = setUp(paceMs);
    endTrick(animation, event);

    expectSweepIn(animation, stayMs);
  });

  test("is gone half a beat after it starts to leave", () => {
    const animation = setUp();
    endTrick(animation, CLEAN);

    vi.advanceTimersByTime(1400 + 499);
    expect(animation.finishedTrick.value).toBeDefined();
    vi.advanceTimersByTime(1);
    expect(animation.finishedTrick.value).toBeUndefined();
  });

  test("leaves sooner once another player has led the next", () => {
    const animation = setUp();
    endTrick(animation, CUT);
    vi.advanceTimersByTime(300);
    animation.onGame(gameView({ turn: 5 }, { trick: trick(2, [[1, "2C"]]) }), "update");

    expectSweepIn(animation, 500);
  });

  test("leaves at once for the viewer's own card", () => {
    const animation = setUp();
    endTrick(animation, CUT);
    animation.onGame(gameView({ turn: 5 }, { trick: trick(2, [[0, "3C"]]) }), "update");

    expect(animation.finishedTrick.value?.isLeaving).toBe(true);
  });

  test("is replaced by a newer one, which gets its full time", () => {
    const animation = setUp();
    endTrick(animation, CLEAN);
    vi.advanceTimersByTime(1500);
    endTrick(animation, CUT);

    expect(animation.finishedTrick.value?.isCut).toBe(true);
    expectSweepIn(animation, 2200);
  });
});

test("a snapshot sets the caption and the deadline, and animates, announces and sounds nothing", () => {
  const animation = setUp();
  animation.onGame(gameView({ turn: 4, news: [CUT], ms_left: 5000 }), "snapshot");

  expect(animation.latestEvent.value).toBe("Cut");
  expect(animation.deadline).toBe(Date.now() + 5000);
  expect(animation.finishedTrick.value).toBeUndefined();
  expect(animation.announcements.value).toEqual([]);
  expect(playCue).not.toHaveBeenCalled();
});

test("each new card and event is announced once, in order", () => {
  const animation = setUp();
  animation.onGame(gameView({ turn: 5, news: [CLEAN] }, { trick: trick(2, [[1, "2C"]]) }), "update");

  const texts = animation.announcements.value.map(({ text }) => text);
  expect(texts).toEqual(["Zoya plays 3 of hearts", "Aisha plays 5 of hearts", "Clean", "Hassan plays 2 of clubs"]);
});

test("a cut and the viewer's turn each sound once, however often the view is repeated", () => {
  const animation = setUp();
  const game = gameView({ turn: 4, news: [CUT] }, { playable: ["AS"] });
  animation.onGame(game, "update");
  animation.onGame(game, "update");

  expect(vi.mocked(playCue).mock.calls).toEqual([["cut"], ["turn"]]);
});

describe("a reaction", () => {
  test("replaces the same person's last one, and then fades", () => {
    const animation = setUp();
    animation.showReaction(2, "laugh");
    vi.advanceTimersByTime(2000);
    animation.showReaction(2, "cry");
    expect(animation.reactions.value).toMatchObject([{ person: 2, reaction: "cry" }]);

    vi.advanceTimersByTime(2499);
    expect(animation.reactions.value).toHaveLength(1);
    vi.advanceTimersByTime(1);
    expect(animation.reactions.value).toEqual([]);
  });

  test("is not shown if reactions are off", () => {
    reactions.value = "off";
    const animation = setUp();
    animation.showReaction(2, "laugh");

    expect(animation.reactions.value).toEqual([]);
  });
});
