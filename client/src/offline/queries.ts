// Answers the page's queries on the device, and falls back to it when the server can't be reached.

import { Refusal } from "../api.ts";
import { myName } from "../me.ts";
import { askServer, type QuerySource, type ReplyTo } from "../queries.ts";
import type { Query } from "../wire.ts";
import { say } from "../words.ts";
import { askEngine } from "./engine.ts";
import { withOfflineFallback } from "./fallback.ts";
import { savedGames } from "./saved-games.ts";

/** A rematch may have been stopped before its first round ended, so a review looks this many games back. */
const GAMES_SEARCHED_FOR_A_ROUND = 3;

/** Throws a `Refusal` if the game is not on this device. */
export function requireSavedGame(id: string): string {
  const game = savedGames.game(id);
  if (game === null) throw new Refusal({ code: "wrong-link", message: say("web-not-on-device") });
  return game;
}

/** The engine keeps nothing, so it is given the games that a query is about. */
function gamesFor(query: Query, id: string | undefined): string[] {
  const read = (ids: string[]) => ids.flatMap((id) => savedGames.game(id) ?? []);
  if (query.type === "matches")
    return read(savedGames.ended().filter((id) => Number(id) < Number(query.before ?? Infinity)));
  if (query.type === "review" && query.match) return [requireSavedGame(query.match)];
  if (id === undefined) return [];

  const earlier = query.type === "review" ? savedGames.ended().filter((other) => Number(other) < Number(id)) : [];
  return [requireSavedGame(id), ...read(earlier.slice(0, GAMES_SEARCHED_FOR_A_ROUND))];
}

/** Asks the engine. `id` names the saved game that the query is about, if any. */
export async function askDevice<Q extends Query>(query: Q, id?: string): Promise<ReplyTo<Q>> {
  const reply = await askEngine({ type: "query", query, games: gamesFor(query, id), name: myName() }, "answer");
  if (reply.type !== query.type) throw new TypeError(`The engine answered ${query.type} with ${reply.type}`);
  return reply.body as ReplyTo<Q>;
}

/** Answers queries about all the games that were played on this device. */
export const deviceGames: QuerySource = { query: (query) => askDevice(query) };

/** Answers queries that are about no table: the rules, the lesson and the form of a solo game. */
export const serverOrDevice: QuerySource = {
  query: (query) =>
    withOfflineFallback(
      () => askServer(query),
      () => askDevice(query),
    ),
};
