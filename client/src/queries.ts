// The page's queries. The server and the engine on the device answer the same ones.

import { get, post, roomPath } from "./api.ts";
import { type AsyncValue, useAsync } from "./components/hooks.ts";
import type { Query, Reply, RoomLink } from "./wire.ts";

/** On a busy server, a review waits its turn behind other people's. */
const REVIEW_TIMEOUT_MS = 60_000;

export type ReplyTo<Q extends Query> = Extract<Reply, { type: Q["type"] }>["body"];

/** Whatever answers queries: a room, a game on this device, or the site. */
export interface QuerySource {
  /** Throws a `Refusal` if the query is refused. */
  query<Q extends Query>(query: Q): Promise<ReplyTo<Q>>;
  /** Changes when earlier replies may name someone who has since been renamed, hidden or erased. */
  readonly namesVersion?: number;
}

/** Asks again when the query, the source's names or any of `inputs` change. */
export function useQuery<Q extends Query>(
  source: QuerySource,
  query: Q,
  inputs: unknown[] = [],
): AsyncValue<ReplyTo<Q>> {
  return useAsync(() => source.query(query), [JSON.stringify(query), source.namesVersion, ...inputs]);
}

/** `code` names the room that the query is about. Without it, the query is about the asker's solo games. */
export function askServer<Q extends Query>(query: Q, code?: string): Promise<ReplyTo<Q>> {
  const asked: Query = query;
  switch (asked.type) {
    case "setup":
      return post("setup", asked.choices);
    case "preset-rules":
      return get(`rules/${asked.preset}`);
    case "lesson":
      return get(`lesson/${asked.number}`, urlParameters({ card: asked.card, take: asked.take ? "true" : null }));
    case "daily":
    case "history":
    case "rules":
    case "review":
    case "matches":
    case "rating":
    case "statistics":
    case "leaderboard":
    case "season":
    case "tournament": {
      const { type, ...fields } = asked;
      const subject = code === undefined ? "me" : roomPath(code);
      return get(`${subject}/${type}`, urlParameters(fields), type === "review" ? REVIEW_TIMEOUT_MS : undefined);
    }
  }
}

/** Answers queries about a room's records or, with no room, about the solo games that were played on the server. */
export function serverRecords(room: RoomLink | null): QuerySource {
  return { query: (query) => askServer(query, room?.code) };
}

function urlParameters(fields: Record<string, string | number | null | undefined>): Record<string, string> {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}
