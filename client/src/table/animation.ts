// The trick's animation, with its caption, stamp, sounds and announcements.
// Only the trick's animation may lag behind the game state. The hand never does.

import { signal } from "@preact/signals";

import { cardName } from "../components/Card.tsx";
import { computerResponses } from "../faces/temperament.ts";
import type { ViewKind } from "../room/connection.ts";
import type { Game, Pace, TableView, TrickCards } from "../wire.ts";
import { say } from "../words.ts";
import { Reactions } from "./reactions.ts";
import { playCue } from "./sounds.ts";
import { cutIn, Stamps } from "./stamps.ts";

/** How long a finished trick stays in sight, and then takes to leave. A beat is the delay before a computer's card. */
const BEATS = { clean: 1.4, cut: 2.2, onceNextTrickBegins: 0.8, leaving: 0.5 };
/** The length of a beat at each pace, against that at the normal pace. */
const PACE_FACTORS: Record<Pace, number> = { slow: 1.4, normal: 1, fast: 0.45 };
const MAX_BEAT_MS = 2000;
/** Even with a beat of zero, a trick stays this long unless the next one begins. */
const MIN_STAY_MS = 700;
const MAX_ANNOUNCEMENTS = 8;

export interface FinishedTrick {
  trick: TrickCards;
  isCut: boolean;
  isLeaving: boolean;
}

/** A line for screen readers. */
interface Announcement {
  id: number;
  text: string;
}

export class Animation {
  /** The latest finished trick, until it has been swept away. A newer one replaces it at once. */
  readonly finishedTrick = signal<FinishedTrick | undefined>(undefined);
  /** The text of the latest event, for the caption. */
  readonly latestEvent = signal("");
  readonly announcements = signal<Announcement[]>([]);
  readonly stamps = new Stamps();
  readonly reactions = new Reactions();
  /** When the turn or the pause ends, on the clock of `Date.now`. */
  deadline?: number;
  /** When the next round is dealt unasked, on the same clock. */
  nextDealAt?: number;

  private lastGame?: Game;
  private trickFinishedAt = 0;
  private sweepTimer?: ReturnType<typeof setTimeout>;
  private lastId = 0;

  constructor(private readonly paceMs: () => number) {}

  get beatMs(): number {
    return Math.min(this.paceMs() * PACE_FACTORS[this.lastGame?.pace ?? "normal"], MAX_BEAT_MS);
  }

  /** Takes each new view of the game. A snapshot's events are old, so they are not animated or announced. */
  onGame(game: Game, kind: ViewKind): void {
    const previous = kind === "update" ? this.lastGame : undefined;
    this.lastGame = game;
    this.deadline = timeAfter(game.ms_left);
    this.nextDealAt = timeAfter(game.next_deal?.ms_left ?? null);
    this.latestEvent.value = game.news.at(-1)?.text ?? this.latestEvent.value;

    if (!previous) {
      this.finishedTrick.value = undefined;
      this.stamps.clear();
      return;
    }

    this.announce(previous, game);
    playSounds(previous, game);
    for (const { computer, ...response } of computerResponses(previous, game))
      this.reactions.show({ computer }, response);

    const cut = game.news.map(cutIn).findLast(Boolean);
    if (cut) this.stamps.add(cut, this.beatMs * BEATS.cut);

    const trickEnd = game.news.findLast(({ trick }) => trick);
    if (trickEnd?.trick) {
      this.finishedTrick.value = { trick: trickEnd.trick, isCut: trickEnd.is_cut, isLeaving: false };
      this.trickFinishedAt = Date.now();
      this.latestEvent.value = trickEnd.text;

      const beats = trickEnd.is_cut ? BEATS.cut : BEATS.clean;
      this.sweepTrickAfter(Math.max(MIN_STAY_MS, this.beatMs * beats));
    }

    const { trick: openTrick, me } = game.felt;
    if (openTrick.plays.some(([seat]) => seat === me)) this.sweepTrickNow();
    else if (openTrick.plays.length > 0) this.sweepTrickAfter(this.beatMs * BEATS.onceNextTrickBegins);
  }

  /** Clears the way for the viewer's own card, which never waits for an animation. */
  sweepTrickNow(): void {
    this.sweepTrickAfter(0);
  }

  private nextId(): number {
    this.lastId++;
    return this.lastId;
  }

  /** `ms` counts from the end of the trick, not from now. */
  private sweepTrickAfter(ms: number): void {
    const finished = this.finishedTrick.value;
    if (!finished || finished.isLeaving) return;

    const remove = () => {
      this.finishedTrick.value = undefined;
    };

    const sweep = () => {
      this.finishedTrick.value = { ...finished, isLeaving: true };
      this.sweepTimer = setTimeout(remove, this.beatMs * BEATS.leaving);
    };

    clearTimeout(this.sweepTimer);
    const wait = this.trickFinishedAt + ms - Date.now();
    if (wait > 0) this.sweepTimer = setTimeout(sweep, wait);
    else sweep();
  }

  private announce(previous: Game, game: Game): void {
    const added = describeChanges(previous, game).map((text) => ({ id: this.nextId(), text }));
    this.announcements.value = [...this.announcements.value, ...added].slice(-MAX_ANNOUNCEMENTS);
  }
}

function timeAfter(ms: number | null): number | undefined {
  return ms === null ? undefined : Date.now() + ms;
}

/** Says who has played a card, as a screen reader needs it. */
export function describePlay({ seats, me }: TableView, seat: number, card: string): string {
  if (seat === me) return say("web-you-play", { card: cardName(card) });
  return say("web-plays", { name: seats[seat]?.name ?? "", card: cardName(card) });
}

/** A sentence for each card and each event since the previous view, in order. */
function describeChanges(previous: Game, game: Game): string[] {
  const openTrick = game.felt.trick;
  const seenTrick = previous.felt.trick;

  const describeNewPlays = ({ number, plays }: TrickCards) => {
    const newPlays = number === seenTrick.number ? plays.slice(seenTrick.plays.length) : plays;
    return newPlays.map(([seat, card]) => describePlay(game.felt, seat, card));
  };

  const events = game.news.flatMap(({ trick, text }) => (trick ? [...describeNewPlays(trick), text] : [text]));
  return [...events, ...describeNewPlays(openTrick)];
}

function playSounds(previous: Game, game: Game): void {
  if (game.turn === previous.turn) return;

  if (game.round_end && !previous.round_end) playCue(game.round_end.loser === game.felt.me ? "lost" : "safe");
  else playCue(game.news.some(({ is_cut }) => is_cut) ? "cut" : "card");

  if (game.felt.playable.length > 0) playCue("turn");
}
