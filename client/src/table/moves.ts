// What a tap on a card does: it plays, picks, marks, or is told why not.

import { signal } from "@preact/signals";

import { cardName } from "../parts/Card.tsx";
import type { Connection } from "../room/connection.ts";
import type { Game, Intent, Problem } from "../wire.ts";
import { say } from "../words.ts";
import type { Show } from "./show.ts";

const NOTICE_MS = 5000;

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

/** A marked card is for one trick, under one best card. */
const situation = ({ round, felt: { trick } }: Game) => `${round} ${trick.number} ${trick.best}`;
const moment = ({ id, turn }: Game) => `${id} ${turn}`;

export class Moves {
  /** Shown as played until the server's view says so, or it is refused. */
  readonly sent = signal<{ card: string } | undefined>(undefined);
  /** Hinted, or waiting to be confirmed. */
  readonly picked = signal<string | undefined>(undefined);
  readonly marked = signal<{ card: string; under: string } | undefined>(undefined);
  /** The card just played keeps its place, so that nothing slides under a thumb. */
  readonly gap = signal<string | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);

  private game?: Game;
  private gapSince = 0;
  private mustSendAgain = false;
  private noticeTimer = 0;

  constructor(
    private readonly connection: Connection,
    private readonly show: Show,
  ) {}

  follow(game: Game): void {
    const [before, sent, marked] = [this.game, this.sent.value, this.marked.value];
    this.game = game;
    if (before && moment(before) !== moment(game)) {
      if (this.picked.value) this.notice.value = undefined;
      this.sent.value = this.picked.value = undefined;
      if (game.turn !== this.gapSince + 1) this.gap.value = undefined;
      if (game.felt.playable.length > 0 && this.notice.value?.action) this.notice.value = undefined;
    } else if (sent && this.mustSendAgain) {
      this.play(sent.card);
    }
    if (marked && (marked.under !== situation(game) || game.felt.playable.length > 0)) {
      this.marked.value = undefined;
      if (marked.under === situation(game) && game.felt.playable.includes(marked.card)) this.play(marked.card);
      else this.tell({ text: say("web-mark-dropped", { card: cardName(marked.card) }) });
    }
  }

  tap(card: string): void {
    const game = this.game;
    if (!game || this.sent.value) return;
    const { playable, task, to_move } = game.felt;
    if (!this.connection.isLive.value) this.tell({ text: say("web-lost") });
    else if (playable.includes(card)) return game.confirms_cards ? this.pick(card, "") : this.play(card);
    else if (task) this.tell({ text: task });
    else if (game.is_on_pause) this.tell({ text: say("web-paused") });
    else if (to_move === null) this.tell({ text: say("refused-round-over") });
    else this.offerToMark(card, game);
  }

  async hint(turn: number): Promise<void> {
    const { hint, problem } = await this.connection.ask({ type: "hint", turn });
    this.report(problem);
    if (hint && this.game?.turn === turn) this.pick(hint.card, hint.text);
  }

  /** For an intent whose only news is a refusal. */
  ask(intent: Intent): void {
    void this.connection.ask(intent).then(({ problem }) => this.report(problem));
  }

  report(problem: Problem | null): void {
    if (problem) this.tell({ text: problem.message });
  }

  private tell(notice: Notice | undefined, stays = false): void {
    clearTimeout(this.noticeTimer);
    this.notice.value = notice;
    if (!stays) this.noticeTimer = setTimeout(() => (this.notice.value = undefined), NOTICE_MS);
  }

  private pick(card: string, text: string): void {
    const action = { label: say("button-play-card", { card: cardName(card) }), run: () => this.play(card) };
    this.picked.value = card;
    this.tell({ text, action: this.game?.confirms_cards ? action : undefined }, true);
  }

  private offerToMark(card: string, { felt }: Game): void {
    if (this.marked.value?.card === card) {
      this.marked.value = undefined;
      return this.tell(undefined);
    }
    const run = () => {
      if (this.game) this.marked.value = { card, under: situation(this.game) };
      this.tell({ text: say("web-mark-help") });
    };
    const text = say("web-wait-for", { name: felt.seats[felt.to_move ?? 0]?.name ?? "" });
    // Before the lead, the best card is sure to change.
    const isInVain = felt.trick.best === null || felt.trick.plays.some(([seat]) => seat === felt.me);
    this.tell({ text, action: isInVain ? undefined : { label: say("web-mark", { card: cardName(card) }), run } });
  }

  private play(card: string): void {
    if (!this.game) return;
    const [turn, sent] = [this.game.turn, { card }];
    [this.sent.value, this.gap.value, this.gapSince, this.mustSendAgain] = [sent, card, turn, false];
    this.picked.value = undefined;
    this.tell(undefined);
    this.show.makeWay();
    void this.connection.ask({ type: "play", turn, card }).then(({ problem }) => {
      // It names its turn, so sending it twice is harmless.
      if (problem?.code === "lost") this.mustSendAgain = true;
      else if (problem) {
        if (this.sent.value === sent) this.sent.value = this.gap.value = undefined;
        this.tell({ text: problem.message });
      }
    });
  }
}
