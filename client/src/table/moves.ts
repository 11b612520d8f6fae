// What a tap on a card does: it plays the card, selects it, offers it as a premove, or says why it can't be played.

import { signal } from "@preact/signals";

import type { Problem } from "../api.ts";
import { cardName } from "../components/Card.tsx";
import type { Connection } from "../room/connection.ts";
import type { Game, Intent } from "../wire.ts";
import { say } from "../words.ts";
import type { Animation } from "./animation.ts";

const NOTICE_MS = 5000;

/** A message that floats over the table, perhaps with a button. */
export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** Puts away a notice that is long enough to cover the trick. */
  close?: () => void;
}

/** A card that is chosen before the viewer's turn, and is played as soon as the turn comes. */
interface Premove {
  card: string;
  /** The `trickKey` when it was chosen. The premove is dropped if that changes. */
  trickKey: string;
}

/** Identifies a trick together with the seat that has its best card. */
function trickKey({ round, felt: { trick } }: Game): string {
  return `${round} ${trick.number} ${trick.best}`;
}

export class Moves {
  /** A card that has been sent. It is shown as played until the server's view includes it, or it is refused. */
  readonly pendingPlay = signal<{ card: string } | undefined>(undefined);
  /** A card that a hint suggests, or that waits to be confirmed. */
  readonly selected = signal<string | undefined>(undefined);
  readonly premove = signal<Premove | undefined>(undefined);
  /** The card just played keeps its slot in the hand, so that no other card slides under a thumb. */
  readonly gap = signal<string | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);

  private game?: Game;
  /** The turn on which the card in `gap` was played. */
  private gapTurn = 0;
  /** Whether the connection dropped before the pending play was answered. */
  private mustResend = false;
  private noticeTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly connection: Pick<Connection, "isLive" | "send">,
    private readonly animation: Pick<Animation, "sweepTrickNow">,
  ) {}

  /** Takes each new view of the game. */
  onGame(game: Game): void {
    const previous = this.game;
    this.game = game;

    const isNewTurn = previous && (previous.id !== game.id || previous.turn !== game.turn);
    if (isNewTurn) this.clearLastTurn(game);
    else if (this.pendingPlay.value && this.mustResend) this.play(this.pendingPlay.value.card);

    this.resolvePremove(game);
  }

  tap(card: string): void {
    const game = this.game;
    if (!game || this.pendingPlay.value) return;

    const { playable, task, to_move } = game.felt;
    if (!this.connection.isLive.value) this.showBriefly({ text: say("web-lost") });
    else if (playable.includes(card) && game.confirms_cards) this.select(card);
    else if (playable.includes(card)) this.play(card);
    else if (task) this.showBriefly({ text: task });
    else if (game.is_on_pause) this.showBriefly({ text: say("web-paused") });
    else if (to_move === null) this.showBriefly({ text: say("refused-round-over") });
    else if (this.premove.value?.card === card) this.cancelPremove();
    else this.offerPremove(card, game);
  }

  /** Plays the selected card, for someone who confirms each one. */
  confirm(): void {
    if (this.selected.value) this.play(this.selected.value);
  }

  async hint(turn: number): Promise<void> {
    const { hint, problem } = await this.connection.send({ type: "hint", turn });
    this.report(problem);

    const close = () => this.setNotice(undefined);
    if (hint && this.game?.turn === turn) this.select(hint.card, { text: hint.text, close });
  }

  /** A tap that comes too late to skip anything is refused, which is not worth a notice. */
  skip(): void {
    if (this.game) void this.connection.send({ type: "skip", turn: this.game.turn });
  }

  /** Sends an intent, and shows a notice if it is refused. */
  send(intent: Intent): void {
    void this.connection.send(intent).then(({ problem }) => this.report(problem));
  }

  report(problem: Problem | null): void {
    if (problem) this.showBriefly({ text: problem.message });
  }

  private clearLastTurn(game: Game): void {
    if (this.selected.value) this.notice.value = undefined;
    this.selected.value = undefined;
    this.pendingPlay.value = undefined;

    // The gap stays for one turn after the viewer's own.
    if (game.turn !== this.gapTurn + 1) this.gap.value = undefined;

    // An offer of a premove is pointless once the viewer's turn has come.
    if (game.felt.playable.length > 0 && this.notice.value?.action) this.notice.value = undefined;
  }

  /** Plays the premove if its turn has come, or drops it if it no longer applies. */
  private resolvePremove(game: Game): void {
    const premove = this.premove.value;
    if (!premove) return;

    const isSameTrick = premove.trickKey === trickKey(game);
    const isMyTurn = game.felt.playable.length > 0;
    if (isSameTrick && !isMyTurn) return;

    this.premove.value = undefined;
    if (isSameTrick && game.felt.playable.includes(premove.card)) this.play(premove.card);
    else this.showBriefly({ text: say("web-mark-dropped", { card: cardName(premove.card) }) });
  }

  /** Replaces the notice with one that stays, or with none. */
  private setNotice(notice: Notice | undefined): void {
    clearTimeout(this.noticeTimer);
    this.notice.value = notice;
  }

  private showBriefly(notice: Notice): void {
    this.setNotice(notice);
    this.noticeTimer = setTimeout(() => this.setNotice(undefined), NOTICE_MS);
  }

  private select(card: string, reason?: Notice): void {
    this.selected.value = card;
    this.setNotice(reason);
  }

  private offerPremove(card: string, game: Game): void {
    const { seats, me, to_move, trick } = game.felt;
    const text = say("web-wait-for", { name: seats[to_move ?? 0]?.name ?? "" });
    const offer = { label: say("web-mark", { card: cardName(card) }), run: () => this.setPremove(card) };

    // Before the lead, the best card is sure to change, which would drop the premove.
    const isLed = trick.best !== null;
    const hasPlayed = trick.plays.some(([seat]) => seat === me);
    this.showBriefly({ text, action: isLed && !hasPlayed ? offer : undefined });
  }

  private setPremove(card: string): void {
    if (this.game) this.premove.value = { card, trickKey: trickKey(this.game) };
    this.showBriefly({ text: say("web-mark-help") });
  }

  private cancelPremove(): void {
    this.premove.value = undefined;
    this.setNotice(undefined);
  }

  private play(card: string): void {
    if (!this.game) return;

    const { turn } = this.game;
    const pendingPlay = { card };
    this.pendingPlay.value = pendingPlay;
    this.gap.value = card;
    this.gapTurn = turn;
    this.mustResend = false;

    this.selected.value = undefined;
    this.setNotice(undefined);
    this.animation.sweepTrickNow();

    void this.connection.send({ type: "play", turn, card }).then(({ problem }) => {
      if (!problem) return;

      if (problem.code === "lost") {
        // The intent names its turn, so sending it twice is harmless.
        this.mustResend = true;
        return;
      }

      if (this.pendingPlay.value === pendingPlay) {
        this.gap.value = undefined;
        this.pendingPlay.value = undefined;
      }

      this.report(problem);
    });
  }
}
