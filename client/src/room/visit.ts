// What every screen of a room works with.

import { signal } from "@preact/signals";

import { Refusal } from "../api.ts";
import type { Question } from "../parts/Dialog.tsx";
import { Moves } from "../table/moves.ts";
import { Show } from "../table/show.ts";
import type { Intent } from "../wire.ts";
import type { Audience, Connection } from "./connection.ts";

export type SheetName =
  | "menu"
  | "history"
  | "rules"
  | "leaderboard"
  | "season"
  | "statistics"
  | "matches"
  | "review"
  | "preferences"
  | "invite";

export type Connector = new (code: string, audience: Audience) => Connection;

export class Visit {
  readonly connection: Connection;
  readonly show: Show;
  readonly moves: Moves;
  /** The dialog that is open. */
  readonly sheet = signal<SheetName | Question | undefined>(undefined);

  constructor(code: string, Through: Connector) {
    this.show = new Show(() => this.connection.room.value?.pace_ms ?? 0);
    this.connection = new Through(code, {
      game: (game, isFresh) => {
        this.show.follow(game, isFresh);
        this.moves.follow(game);
      },
      reaction: (person, reaction) => this.show.react(person, reaction),
    });
    this.moves = new Moves(this.connection, this.show);
  }

  /** Throws a refusal. */
  async ask(intent: Intent): Promise<void> {
    const { problem } = await this.connection.ask(intent);
    if (problem) throw new Refusal(problem);
  }
}
