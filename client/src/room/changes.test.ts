import { expect, test } from "vitest";

import { withChanges } from "./changes.ts";

test("changes set values, nulls and single items, and leave the old view alone", () => {
  const old = { a: 1, b: { c: 2, d: 3 }, e: null, hand: ["2S", "3S"], seats: [{ cards: 1 }, { cards: 2 }] };
  const copy = JSON.stringify(old);

  const changes = { a: null, b: { d: 4 }, e: { f: 5 }, hand: ["3S"], seats: { 1: { cards: 9 } } };
  const expected = { a: null, b: { c: 2, d: 4 }, e: { f: 5 }, hand: ["3S"], seats: [{ cards: 1 }, { cards: 9 }] };
  expect(withChanges(old, changes)).toEqual(expected);
  expect(JSON.stringify(old)).toBe(copy);
});
