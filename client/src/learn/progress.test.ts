// Tests the device's record of the puzzles.

import { beforeEach, expect, test } from "vitest";

import { PUZZLES_KEY, savedGames } from "../offline/saved-games.ts";
import { pass, readProgress } from "./progress.ts";

/** The record as 0.5.0 writes it. */
const STORED = '{"passed":{"easy":3},"mistakes":[{"replay":"one","step":4},{"replay":"two","step":0}]}';

beforeEach(() => savedGames.write(PUZZLES_KEY, STORED));

test("a stored record opens, and passing a puzzle changes only its grade", () => {
  pass({ grade: "hard", index: 0 }, false);
  expect(readProgress().passed).toEqual({ easy: 3, hard: 1 });
  expect(readProgress().mistakes).toHaveLength(2);
});

test("a mistake goes to the back of the queue until it is put right", () => {
  const queue = () => readProgress().mistakes.map(({ replay }) => replay);
  pass({ replay: "one", step: 4 }, false);
  expect(queue()).toEqual(["two", "one"]);
  pass({ replay: "two", step: 0 }, true);
  expect(queue()).toEqual(["one"]);
});

test("erasing the device's games erases the record, and a damaged one starts afresh", () => {
  savedGames.clear();
  expect(readProgress()).toEqual({ passed: {}, mistakes: [] });
  savedGames.write(PUZZLES_KEY, "{");
  expect(readProgress()).toEqual({ passed: {}, mistakes: [] });
});
