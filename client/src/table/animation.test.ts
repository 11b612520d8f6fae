// Tests the timing of a finished trick, and the stamp, announcements, sounds and reactions that go with it.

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
const CLEAN: GameEvent = { text: "Clean", trick: FIRST_TRICK, is_cut: false, cut_word: null };
const CUT: GameEvent = { text: "Cut", trick: FIRST_TRICK, is_cut: true, cut_word: "Bondi!" };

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
  expect(texts).toEqual(["Zoya plays 3 of hearts", "You play 5 of hearts", "Clean", "Hassan plays 2 of clubs"]);
});

test("a cut and the viewer's turn each sound once, however often the view is repeated", () => {
  const animation = setUp();
  const game = gameView({ turn: 4, news: [CUT] }, { playable: ["AS"] });
  animation.onGame(game, "update");
  animation.onGame(game, "update");

  expect(vi.mocked(playCue).mock.calls).toEqual([["cut"], ["turn"]]);
});

describe("a cut's stamp", () => {
  const cutOfTrick = (number: number): GameEvent => ({ ...CUT, trick: { ...FIRST_TRICK, number } });
  const stampedTrick = (animation: Animation) => animation.stamps.shown.value?.trick.number;

  test("outlasts its trick at the fast pace, and even the viewer's next card", () => {
    const animation = setUp();
    animation.onGame(gameView({ turn: 4, pace: "fast", news: [CUT] }), "update");
    animation.sweepTrickNow();

    vi.advanceTimersByTime(1599);
    expect([animation.finishedTrick.value, stampedTrick(animation)]).toEqual([undefined, 1]);
    vi.advanceTimersByTime(1);
    expect(stampedTrick(animation)).toBeUndefined();
  });

  test("can be read before that of the next cut replaces it", () => {
    const animation = setUp(100);
    endTrick(animation, cutOfTrick(1));
    vi.advanceTimersByTime(780);
    endTrick(animation, cutOfTrick(2));

    vi.advanceTimersByTime(319);
    expect(stampedTrick(animation)).toBe(1);
    vi.advanceTimersByTime(1);
    expect(stampedTrick(animation)).toBe(2);
  });

  test("catches up after a burst of cuts", () => {
    const animation = setUp(0);
    for (const number of [1, 2, 3, 4, 5]) endTrick(animation, cutOfTrick(number));

    vi.advanceTimersByTime(1100);
    expect(stampedTrick(animation)).toBe(4);
  });
});

describe("a reaction", () => {
  test("replaces the same person's last one, and then fades", () => {
    const { reactions } = setUp();
    reactions.show({ person: 2 }, { reaction: "laugh" });
    vi.advanceTimersByTime(2000);
    reactions.show({ person: 2 }, { reaction: "cry" });

    vi.advanceTimersByTime(2499);
    expect(reactions.of({ person: 2 })?.reaction).toBe("cry");
    expect([reactions.of({ person: 3 }), reactions.of({ person: null, computer: 2 })]).toEqual([undefined, undefined]);
    vi.advanceTimersByTime(1);
    expect(reactions.of({ person: 2 })).toBeUndefined();
  });

  test("is not shown if reactions are off", () => {
    reactions.value = "off";
    const animation = setUp();
    animation.reactions.show({ person: 2 }, { reaction: "laugh" });

    expect(animation.reactions.of({ person: 2 })?.reaction).toBeUndefined();
  });
});

test.each([
  { turn: 4, reaction: undefined },
  { turn: 5, reaction: "devil" },
])("a computer that cuts always gloats, and speaks only now and then: turn $turn", ({ turn, reaction }) => {
  const animation = setUp();
  const seats = gameView().felt.seats.map((seat, index) => ({ ...seat, person: null, computer: index + 1 }));
  animation.onGame(gameView({ turn, news: [CUT] }, { seats, me: null }), "update");

  expect(animation.reactions.of({ computer: 1 })).toMatchObject({ mood: "gleeful", reaction });
  expect(animation.reactions.of({ computer: 2 })?.mood).toBe("shocked");
  expect(animation.reactions.of({ computer: 3 })).toBeUndefined();
});
