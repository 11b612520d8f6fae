// The state that a room's screens share while its page is open.

import { signal } from "@preact/signals";

import { Refusal } from "../api.ts";
import type { Confirmation } from "../components/Dialog.tsx";
import { Animation } from "../table/animation.ts";
import { Moves } from "../table/moves.ts";
import type { Intent } from "../wire.ts";
import type { Connection, ConnectionListener } from "./connection.ts";

export type DialogName =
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

export type ConnectionClass = new (code: string, listener: ConnectionListener) => Connection;

export class RoomSession {
  readonly connection: Connection;
  readonly animation: Animation;
  readonly moves: Moves;
  /** The dialog that is open. */
  readonly dialog = signal<DialogName | Confirmation | undefined>(undefined);

  constructor(code: string, ConnectionType: ConnectionClass) {
    this.animation = new Animation(() => this.connection.room.value?.pace_ms ?? 0);

    this.connection = new ConnectionType(code, {
      onGame: (game, kind) => {
        this.animation.onGame(game, kind);
        this.moves.onGame(game);
      },
      onReaction: (person, reaction) => this.animation.showReaction(person, reaction),
    });

    this.moves = new Moves(this.connection, this.animation);
  }

  openDialog(dialog: DialogName | Confirmation): void {
    this.dialog.value = dialog;
  }

  closeDialog(): void {
    this.dialog.value = undefined;
  }

  /** Sends an intent, and throws a `Refusal` if it is refused. */
  async send(intent: Intent): Promise<void> {
    const { problem } = await this.connection.send(intent);
    if (problem) throw new Refusal(problem);
  }
}
