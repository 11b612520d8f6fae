// What the screens of a table need from wherever it is played: a room on the server, or this device.

import type { ReadonlySignal } from "@preact/signals";

import type { Source } from "../queries.ts";
import type { Frame, Game, Intent, Problem, Reaction, RoomView, Stage, TournamentSheet } from "../wire.ts";

export type Answer = Pick<Extract<Frame, { type: "answer" }>, "problem" | "hint">;

export interface Audience {
  /** `isFresh` for the first view of a game, whose news is not new. */
  game(game: Game, isFresh: boolean): void;
  reaction(person: number, reaction: Reaction): void;
}

export interface Connection extends Source {
  readonly room: ReadonlySignal<RoomView | undefined>;
  readonly stage: ReadonlySignal<Stage | undefined>;
  /** The room's latest tournament, if it has had one. */
  readonly tournament: ReadonlySignal<TournamentSheet | undefined>;
  /** The view is fresh. */
  readonly isLive: ReadonlySignal<boolean>;
  /** Why there is no view, if that is known. */
  readonly problem: ReadonlySignal<Problem | undefined>;
  /** Waiting won't mend the problem. */
  readonly isShutOut: boolean;
  /** Fetches a fresh view. */
  restart(): void;
  close(): void;
  ask(intent: Intent): Promise<Answer>;
  /** Takes a seat in this game, or else in the next. Throws a refusal. */
  join(name: string | null, replace?: boolean): Promise<void>;
}
