// Tests what the device keeps, against a `localStorage` that can be full or blocked.

import { beforeEach, expect, test, vi } from "vitest";

import { gameView } from "../testing/games.ts";
import type { GameUpdate } from "../wire.ts";
import { hasUnsavedChanges, savedGames } from "./saved-games.ts";

let items: Record<string, string>;
let isFull: boolean;

beforeEach(() => {
  items = {};
  isFull = false;

  const methods: Record<string, unknown> = {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (isFull) throw new Error("QuotaExceededError");
      items[key] = text;
    },
  };

  // As on the real one, `Object.keys` lists the items and not the methods.
  vi.stubGlobal("localStorage", new Proxy(items, { get: (_, name: string) => methods[name] }));
  savedGames.clear();
});

function inPlay(id: number, game = `game ${id}`): GameUpdate {
  return { view: gameView({ id: String(id) }), game, ledger: null, wait_ms: null, hint: null, daily: null };
}

function ended(id: number): GameUpdate {
  const standings = { id: "1", loser_title: null, title: "", headline: "", tie_break: null, rows: [], is_daily: false };
  return { ...inPlay(id, `ended ${id}`), view: gameView({ id: String(id), standings }), ledger: "results" };
}

test("games in play are stored under their released keys, and listed newest first", () => {
  for (const id of [9, 100, 20]) savedGames.save(inPlay(id));

  expect(items).toEqual({ "offline-game:9": "game 9", "offline-game:100": "game 100", "offline-game:20": "game 20" });
  expect(savedGames.inPlay()).toEqual(["100", "20", "9"]);
  expect(savedGames.game("20")).toBe("game 20");
  expect(savedGames.game("21")).toBeNull();
});

test("a game that ends moves to the ended games, and its ledger is saved", () => {
  savedGames.save(inPlay(1));
  savedGames.save(ended(1));

  expect(items).toEqual({ "offline-ended:1": "ended 1", "offline-ledger": "results" });
  expect(savedGames.game("1")).toBe("ended 1");
});

test("a step that ends no round leaves the ledger alone", () => {
  savedGames.save(ended(1));
  savedGames.save(inPlay(2));

  expect(items["offline-ledger"]).toBe("results");
});

test("twenty ended games are kept, always including the one that has just ended", () => {
  for (let id = 101; id <= 125; id++) savedGames.save(ended(id));
  savedGames.save(ended(1));

  const ids = savedGames.ended();
  expect(ids).toHaveLength(20);
  expect(ids[0]).toBe("125");
  expect(ids.slice(-2)).toEqual(["107", "1"]);
});

test("with storage full, play goes on from memory, and is saved once there is room", () => {
  isFull = true;
  savedGames.save(inPlay(1));
  expect(hasUnsavedChanges.value).toBe(true);
  expect(savedGames.game("1")).toBe("game 1");
  expect(savedGames.inPlay()).toEqual(["1"]);

  isFull = false;
  savedGames.save(inPlay(2));
  expect(hasUnsavedChanges.value).toBe(false);
  expect(items).toEqual({ "offline-game:1": "game 1", "offline-game:2": "game 2" });
});

test("a stored game is not removed before its replacement is stored", () => {
  savedGames.save(inPlay(1));
  isFull = true;
  savedGames.save(inPlay(1, "a later step"));
  savedGames.save(ended(1));

  expect(items).toEqual({ "offline-game:1": "game 1" });
  expect(savedGames.inPlay()).toEqual([]);
  expect(savedGames.ended()).toEqual(["1"]);
});

test("with storage blocked, games last in memory", () => {
  vi.stubGlobal("localStorage", undefined);
  savedGames.save(inPlay(1));

  expect(savedGames.entries()).toEqual({ "offline-game:1": "game 1" });
  expect(hasUnsavedChanges.value).toBe(true);
});

test("exporting and erasing cover the games and the ledger, and nothing else", () => {
  items.theme = '"dark"';
  savedGames.save(ended(1));
  savedGames.save(inPlay(2));
  expect(Object.keys(savedGames.entries())).toEqual(["offline-ledger", "offline-game:2", "offline-ended:1"]);

  savedGames.clear();
  expect(items).toEqual({ theme: '"dark"' });
});
