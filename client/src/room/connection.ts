// What a table's screens need from wherever it is played: a room on the server, or this device.

import type { ReadonlySignal } from "@preact/signals";

import { type Problem, Refusal } from "../api.ts";
import type { QuerySource } from "../queries.ts";
import type { CurrentTable, Game, Hint, Intent, Presence, Reaction, RoomView, TournamentView } from "../wire.ts";

/** The reply to an intent. */
export interface Answer {
  problem: Problem | null;
  hint: Hint | null;
}

/** A snapshot is the first view of a game on a connection, so its events are old. An update follows the last view. */
export type ViewKind = "snapshot" | "update";

/** "replace" closes a match that everyone is away from, and opens a new one. */
export type JoinMode = "join" | "replace";

export interface ConnectionListener {
  onGame(game: Game, kind: ViewKind): void;
  onReaction(person: number, reaction: Reaction): void;
}

export interface Connection extends QuerySource {
  readonly room: ReadonlySignal<RoomView | undefined>;
  readonly table: ReadonlySignal<CurrentTable | undefined>;
  /** The room's latest tournament, if it has had one. */
  readonly tournament: ReadonlySignal<TournamentView | undefined>;
  /** Who is absent from the table, and the claims to its seats. */
  readonly presence: ReadonlySignal<Presence | undefined>;
  /** Whether `table` is up to date. */
  readonly isLive: ReadonlySignal<boolean>;
  /** Why there is no view, if that is known. */
  readonly problem: ReadonlySignal<Problem | undefined>;
  /** The likely reason and the next step, once the connection has been down for a few seconds. */
  readonly diagnosis: ReadonlySignal<string | undefined>;
  /** Whether `problem` is one that waiting won't fix. */
  readonly hasFatalProblem: boolean;

  /** Fetches a fresh view. */
  restart(): void;
  close(): void;
  send(intent: Intent): Promise<Answer>;
  /** Takes a seat in this game, or else in the next. Throws a `Refusal` if it can't. */
  join(name: string | null, mode: JoinMode): Promise<void>;
  /** Asks to play as this member, from this browser. Throws a `Refusal` if it can't. */
  claim(person: number): Promise<void>;
}

/** Sends an intent, and throws a `Refusal` if it is refused. */
export async function sendOrThrow(connection: Connection, intent: Intent): Promise<void> {
  const { problem } = await connection.send(intent);
  if (problem) throw new Refusal(problem);
}
