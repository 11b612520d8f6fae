// The state that a room's screens share while its page is open.

import { signal } from "@preact/signals";

import type { Confirmation } from "../components/Dialog.tsx";
import { Animation } from "../table/animation.ts";
import { Moves } from "../table/moves.ts";
import type { Game, Intent } from "../wire.ts";
import { type Connection, type ConnectionListener, sendOrThrow } from "./connection.ts";

export type DialogName =
  | "menu"
  | "history"
  | "rules"
  | "records"
  | "leaderboard"
  | "season"
  | "statistics"
  | "matches"
  | "review"
  | "preferences"
  | "face"
  | "invite"
  | "people"
  | "room"
  | "next-game"
  | "tv";

export type ConnectionClass = new (code: string, listener: ConnectionListener) => Connection;

export class RoomSession {
  readonly connection: Connection;
  readonly animation: Animation;
  readonly moves: Moves;
  /** The dialog that is open is last, after those that led to it. */
  readonly dialogs = signal<DialogName[]>([]);
  /** The question that is open, over any dialog. */
  readonly confirmation = signal<Confirmation | undefined>(undefined);

  private gameId?: string;
  private isAskingToHold = false;

  constructor(
    readonly code: string,
    ConnectionType: ConnectionClass,
  ) {
    this.animation = new Animation(() => this.connection.room.value?.pace_ms ?? 0);

    this.connection = new ConnectionType(code, {
      onGame: (game, kind) => {
        if (game.id !== this.gameId) this.startMatch(game);
        this.animation.onGame(game, kind);
        this.moves.onGame(game);
        if (game.can.includes("hold-results")) void this.holdResults();
      },
      onReaction: (person, reaction) => this.animation.reactions.show({ person }, { reaction }),
    });

    this.moves = new Moves(this.connection, this.animation);
  }

  /** Whether this is the code that the room was opened with, or the one that has replaced it. */
  isReachedBy(code: string): boolean {
    return code === this.code || code === this.connection.room.peek()?.code;
  }

  openDialog(name: DialogName): void {
    this.dialogs.value = [...this.dialogs.value, name];
  }

  /** Returns to the dialog that led to the open one. */
  leaveDialog(): void {
    this.dialogs.value = this.dialogs.value.slice(0, -1);
  }

  closeDialogs(): void {
    this.dialogs.value = [];
  }

  ask(confirmation: Confirmation | undefined): void {
    this.confirmation.value = confirmation;
  }

  /** Sends an intent, and throws a `Refusal` if it is refused. */
  send(intent: Intent): Promise<void> {
    return sendOrThrow(this.connection, intent);
  }

  /** A deal closes whatever was open in the lobby, so that nobody misses their first turn. */
  private startMatch({ id }: Game): void {
    this.gameId = id;
    this.closeDialogs();
  }

  /** Tells the table that this player has a `Next round` button, so that each result waits for it. */
  private async holdResults(): Promise<void> {
    if (this.isAskingToHold) return;

    this.isAskingToHold = true;
    await this.connection.send({ type: "hold-results" });
    this.isAskingToHold = false;
  }
}
