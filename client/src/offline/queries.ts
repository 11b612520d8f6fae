// Answers the page's queries on the device, and falls back to it when the server can't be reached.

import { isUnreachable, Refusal } from "../api.ts";
import { myName } from "../me.ts";
import { askServer, type QuerySource, type ReplyTo } from "../queries.ts";
import type { Query } from "../wire.ts";
import { say } from "../words.ts";
import { askEngine } from "./engine.ts";
import { savedGames } from "./saved-games.ts";

/** On a bad connection, waiting longer for the server is worse than playing without it. */
const TIMEOUT_MS = 3000;

/** Only a page that its service worker serves is sure to have the engine. */
export const worksOffline = (): boolean => "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;

/**
 * Runs `online`, and falls back to `offline` if the server is slow or unreachable. `online` must be safe to abandon.
 */
export async function withOfflineFallback<T>(online: () => Promise<T>, offline: () => Promise<T>): Promise<T> {
  if (!worksOffline()) return online();

  const timedOut = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));

  const answered = online().then(
    (value) => ({ value }),
    (error: unknown) => {
      if (!isUnreachable(error)) throw error;
      return null;
    },
  );

  const answer = await Promise.race([answered, timedOut]);
  return answer ? answer.value : offline();
}

/** Throws a `Refusal` if the game is not on this device. */
export function requireSavedGame(id: string): string {
  const game = savedGames.game(id);
  if (game === null) throw new Refusal({ code: "wrong-link", message: say("web-not-on-device") });
  return game;
}

/** The engine keeps nothing, so it is given the games that a query is about. */
function gamesFor(query: Query, id: string | undefined): string[] {
  if (query.type === "matches") return savedGames.ended().flatMap((id) => savedGames.game(id) ?? []);

  const subject = query.type === "review" ? (query.match ?? id) : id;
  return subject === undefined ? [] : [requireSavedGame(subject)];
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
