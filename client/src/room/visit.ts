// What every screen of a room works with.

import { signal } from "@preact/signals";

import { postAsGuest, Refusal } from "../api.ts";
import { refreshMe } from "../me.ts";
import type { Question } from "../parts/Dialog.tsx";
import { Moves } from "../table/moves.ts";
import { Show } from "../table/show.ts";
import type { Intent, SeatOrder } from "../wire.ts";
import { Connection } from "./connection.ts";

export type SheetName =
  "menu" | "history" | "rules" | "leaderboard" | "statistics" | "matches" | "review" | "preferences" | "invite";

export class Visit {
  readonly connection: Connection;
  readonly show: Show;
  readonly moves: Moves;
  /** The dialog that is open. */
  readonly sheet = signal<SheetName | Question | undefined>(undefined);

  constructor(code: string) {
    this.show = new Show(() => this.connection.room.value?.pace_ms ?? 0);
    this.connection = new Connection(code, {
      game: (game, isFresh) => {
        this.show.follow(game, isFresh);
        this.moves.follow(game);
      },
      reaction: (person, reaction) => this.show.react(person, reaction),
    });
    this.moves = new Moves(this.connection, this.show);
  }

  /** Throws the server's refusal. */
  async ask(intent: Intent): Promise<void> {
    const { problem } = await this.connection.ask(intent);
    if (problem) throw new Refusal(problem);
  }

  async join(name: string | null = null, replace = false): Promise<void> {
    await postAsGuest(`${this.connection.path}/join`, { name, replace } satisfies SeatOrder);
    // The socket may have opened before there was a cookie.
    if (this.connection.room.value?.me === null) this.connection.restart();
    await refreshMe();
  }
}
