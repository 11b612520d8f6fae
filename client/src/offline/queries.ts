// Answers the page's queries on the device, and falls back to it when the server can't be reached.

import { isUnreachable, Refusal } from "../api.ts";
import { myName } from "../me.ts";
import { askServer, type ReplyTo, type Source } from "../queries.ts";
import type { Query } from "../wire.ts";
import { say } from "../words.ts";
import { askEngine } from "./engine.ts";
import { shelf } from "./shelf.ts";

/** On a bad line, waiting longer is worse than playing without the server. */
const PATIENCE_MS = 3000;

/** Only a page that its service worker serves is sure to have the engine. */
export const worksOffline = (): boolean => "serviceWorker" in navigator && navigator.serviceWorker.controller !== null;

/** `online` must be harmless to abandon. */
export async function onlineOr<T>(online: () => Promise<T>, offline: () => Promise<T>): Promise<T> {
  if (!worksOffline()) return online();
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answered = online().then(
    (value) => ({ value }),
    (error: unknown) => {
      if (!isUnreachable(error)) throw error;
      return null;
    },
  );
  const answer = await Promise.race([answered, late]);
  return answer ? answer.value : offline();
}

/** Throws a refusal. */
export function savedGame(id: string): string {
  const game = shelf.game(id);
  if (game === null) throw new Refusal({ code: "wrong-link", message: say("web-not-on-device") });
  return game;
}

/** The engine keeps nothing, so it is given the games that a query is about. */
function gamesFor(query: Query, id: string | undefined): string[] {
  if (query.type === "matches") return shelf.ended().flatMap((id) => shelf.game(id) ?? []);

  const subject = query.type === "review" ? (query.match ?? id) : id;
  return subject === undefined ? [] : [savedGame(subject)];
}

/** `id` is that of the game on this device that the query is about, if it is about one. */
export async function askDevice<Q extends Query>(query: Q, id?: string): Promise<ReplyTo<Q>> {
  const reply = await askEngine({ type: "query", query, games: gamesFor(query, id), name: myName() }, "answer");
  if (reply.type !== query.type) throw new TypeError(`The engine answered ${query.type} with ${reply.type}`);
  return reply.body as ReplyTo<Q>;
}

/** All the games that were played on this device. */
export const deviceGames: Source = { query: (query) => askDevice(query) };

/** For what is about no table: the rules, the lesson and the form of a solo game. */
export const serverOrDevice: Source = {
  query: (query) =>
    onlineOr(
      () => askServer(query),
      () => askDevice(query),
    ),
};
