// One player's seat: their name, cards, score, timer and reaction.

import { useSecondsUntil } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { SuitSymbol } from "../components/TextWithCards.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import type { TableView } from "../wire.ts";
import { say } from "../words.ts";
import { ReactionBubble } from "./Reaction.tsx";
import type { Reactions } from "./reactions.ts";

const MAX_CARD_BACKS = 5;

export interface Timer {
  /** When the turn ends, on the clock of `Date.now`. */
  deadline: number;
  lengthMs: number;
}

/** What a seat shows beyond its cards. */
export interface SeatOverlays {
  timer?: Timer;
  /** The people who are not looking at the table. */
  absent?: number[];
  /** The seat that has hints and no timer. */
  helped?: number | null;
  reactions?: Reactions;
}

export function formatClock(seconds: number): string {
  if (seconds >= 3600) return say("duration-hours", { count: Math.floor(seconds / 3600) });
  return seconds < 100 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Countdown({ deadline, lengthMs }: Timer) {
  const seconds = useSecondsUntil(deadline);
  return (
    <span
      class={seconds <= 10 ? "timer late" : "timer"}
      role="timer"
      style={{ "--time-left": Math.min(1, (1000 * seconds) / lengthMs) }}
    >
      <b translate={false}>{formatClock(seconds)}</b>
    </span>
  );
}

export function Seat({
  tableView,
  seat,
  timer,
  absent,
  helped,
  reactions,
}: { tableView: TableView; seat: number } & SeatOverlays) {
  const info = tableView.seats[seat];
  if (!info) return null;

  const { name, person, holder, is_guest, cards, score, place, voids } = info;
  const isOut = place !== null && cards === 0;
  const cardBacks = Math.min(cards, MAX_CARD_BACKS);
  const reaction = reactions?.of(info);
  const isAbsent = holder === "person" && person !== null && absent?.includes(person);
  const classes = ["seat", holder, isAbsent && "absent", tableView.to_move === seat && "to-move", isOut && "out"];

  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <Avatar player={info} mood={reaction?.mood} />
      <span class="card-backs" aria-hidden="true">
        {Array.from({ length: cardBacks }, (_, index) => (
          <i style={{ "--fan-offset": index - (cardBacks - 1) / 2 }} />
        ))}
      </span>
      <bdi class="name" style={{ "--letters": name.replace(/[\p{M}\p{Cf}]/gu, "").length }}>
        {name}
      </bdi>
      <span class={info.computer ? "counts of-computer" : "counts"} dir="ltr" translate={false}>
        {holder === "computer" && <Icon name="computer" label={say("web-computer")} />}
        {holder === "away" && <Icon name="away" label={say("web-away")} />}
        {isAbsent && <Icon name="absent" label={say("web-not-here")} />}
        {helped === seat && <Icon name="sprout" label={say("web-helped")} />}
        {is_guest && !isAbsent && <Icon name="guest" label={say("web-guest")} />}
        <span
          class="count"
          role="img"
          aria-label={isOut ? say("web-out", { place }) : say("seat-cards", { count: cards })}
        >
          <Icon name={isOut ? "check" : "cards"} />
          {isOut ? `#${place}` : cards}
        </span>
        {voids && (
          <span class="voids" role="group" aria-label={say("web-voids")}>
            {[...voids].map((suit) => (
              <SuitSymbol suit={suit} />
            ))}
          </span>
        )}
        <span class={score > 0 ? "score nonzero" : "score"} role="img" aria-label={say("web-score", { score })}>
          <Icon name="score" />
          {score}
        </span>
      </span>
      {timer && tableView.to_move === seat && <Countdown {...timer} />}
      <ReactionBubble shown={reaction} />
    </div>
  );
}
