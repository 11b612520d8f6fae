// What the middle of the table shows, says and sounds. Only this runs behind the game: the hand never does.

import { signal } from "@preact/signals";

import { reactions } from "../device.ts";
import { cardName } from "../parts/Card.tsx";
import type { Game, Reaction, TrickCards } from "../wire.ts";
import { say } from "../words.ts";
import { cue } from "./sounds.ts";

/** In beats, the pause before a computer's card. */
const STAY = { clean: 1.4, cut: 2.2, whenTheNextHasBegun: 0.8, leaving: 0.5 };
const LONGEST_BEAT_MS = 2000;
/** With no pace at all, a trick that holds nobody up can still be seen. */
const SHORTEST_STAY_MS = 700;
const REACTION_MS = 2500;
const LINES_SPOKEN = 8;

export interface FinishedTrick {
  trick: TrickCards;
  isCut: boolean;
  isLeaving: boolean;
}

export class Show {
  /** The latest trick, until it has been seen and swept away. One that is overtaken is skipped. */
  readonly finished = signal<FinishedTrick | undefined>(undefined);
  readonly latestNews = signal("");
  /** For a screen reader, each with a number of its own. */
  readonly spoken = signal<[number, string][]>([]);
  readonly reactions = signal<{ person: number; reaction: Reaction; id: number }[]>([]);
  /** By `Date.now`. */
  deadline?: number;

  private before?: Game;
  private finishedAt = 0;
  private timer = 0;
  private count = 0;

  constructor(private readonly paceMs: () => number) {}

  get beatMs(): number {
    return Math.min(this.paceMs(), LONGEST_BEAT_MS);
  }

  follow(game: Game, isFresh: boolean): void {
    const [before, { trick: open, me }] = [isFresh ? undefined : this.before, game.felt];
    this.before = game;
    this.deadline = game.ms_left === null ? undefined : Date.now() + game.ms_left;
    this.latestNews.value = game.news.at(-1)?.text ?? this.latestNews.value;
    if (!before) return void (this.finished.value = undefined);
    this.announce(before, game);
    const last = game.news.findLast(({ trick }) => trick);
    if (last?.trick) {
      this.finished.value = { trick: last.trick, isCut: last.is_cut, isLeaving: false };
      this.finishedAt = Date.now();
      this.latestNews.value = last.text;
      this.leaveAfter(Math.max(SHORTEST_STAY_MS, this.beatMs * (last.is_cut ? STAY.cut : STAY.clean)));
    }
    if (open.plays.some(([seat]) => seat === me)) this.makeWay();
    else if (open.plays.length > 0) this.leaveAfter(this.beatMs * STAY.whenTheNextHasBegun);
  }

  /** For the viewer's own card, which waits for nothing. */
  makeWay(): void {
    this.leaveAfter(0);
  }

  react(person: number, reaction: Reaction): void {
    if (reactions.value !== "on") return;
    const id = ++this.count;
    this.reactions.value = [...this.reactions.value.filter((it) => it.person !== person), { person, reaction, id }];
    setTimeout(() => (this.reactions.value = this.reactions.value.filter((it) => it.id !== id)), REACTION_MS);
  }

  /** `ms` counts from the trick's end. */
  private leaveAfter(ms: number): void {
    const finished = this.finished.value;
    if (!finished || finished.isLeaving) return;
    const leave = () => {
      this.finished.value = { ...finished, isLeaving: true };
      this.timer = setTimeout(() => (this.finished.value = undefined), this.beatMs * STAY.leaving);
    };
    const wait = this.finishedAt + ms - Date.now();
    clearTimeout(this.timer);
    if (wait > 0) this.timer = setTimeout(leave, wait);
    else leave();
  }

  private announce(before: Game, game: Game): void {
    const { seats, me, trick: open, playable } = game.felt;
    const seen = before.felt.trick;
    const plays = ({ number, plays }: TrickCards) =>
      plays
        .slice(number === seen.number ? seen.plays.length : 0)
        .map(([seat, card]) => say("web-plays", { name: seats[seat]?.name ?? "", card: cardName(card) }));
    const lines = [...game.news.flatMap(({ trick, text }) => [...(trick ? plays(trick) : []), text]), ...plays(open)];
    const numbered = lines.map((line): [number, string] => [++this.count, line]);
    this.spoken.value = [...this.spoken.value, ...numbered].slice(-LINES_SPOKEN);
    if (game.turn === before.turn) return;
    if (game.round_end && !before.round_end) cue(game.round_end.loser === me ? "lost" : "safe");
    else cue(game.news.some(({ is_cut }) => is_cut) ? "cut" : "card");
    if (playable.length > 0) cue("turn");
  }
}
