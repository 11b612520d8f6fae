import { Avatar } from "../parts/Avatar.tsx";
import { useSecondsUntil } from "../parts/hooks.ts";
import { Icon } from "../parts/Icon.tsx";
import { SuitMark } from "../parts/Text.tsx";
import type { Felt, Reaction } from "../wire.ts";
import { say } from "../words.ts";

export const FACES: Record<Reaction, string> = {
  laugh: "😂",
  clap: "👏",
  shock: "😱",
  cry: "😭",
  devil: "😈",
  hurry: "⏰",
};

const MOST_BACKS = 5;

export interface Timer {
  /** By `Date.now`. */
  deadline: number;
  lengthMs: number;
}

/** What a seat shows beyond its cards. */
export interface SeatMarks {
  timer?: Timer;
  reactions?: { person: number; reaction: Reaction; id: number }[];
}

export function clock(seconds: number): string {
  if (seconds >= 3600) return say("duration-hours", { count: Math.floor(seconds / 3600) });
  return seconds < 100 ? String(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Countdown({ deadline, lengthMs }: Timer) {
  const seconds = useSecondsUntil(deadline);
  return (
    <span
      class={seconds <= 10 ? "timer late" : "timer"}
      role="timer"
      style={{ "--left": Math.min(1, (1000 * seconds) / lengthMs) }}
    >
      <b>{clock(seconds)}</b>
    </span>
  );
}

export function Seat({ felt, seat, timer, reactions }: { felt: Felt; seat: number } & SeatMarks) {
  const facts = felt.seats[seat];
  if (!facts) return null;
  const { name, person, holder, is_guest, cards, score, place, voids } = facts;
  const isOut = place !== null && cards === 0;
  const reaction = reactions?.find((it) => it.person === person);
  const states = ["seat", holder, felt.to_move === seat && "to-move", isOut && "out"];
  return (
    <div class={states.filter(Boolean).join(" ")}>
      <Avatar name={name} number={seat} isComputer={holder === "computer"} />
      <span class="backs" aria-hidden="true">
        {Array.from({ length: Math.min(cards, MOST_BACKS) }, (_, index) => (
          <i style={{ "--turn": index - (Math.min(cards, MOST_BACKS) - 1) / 2 }} />
        ))}
      </span>
      <bdi class="name" style={{ "--letters": name.replace(/[\p{M}\p{Cf}]/gu, "").length }}>
        {name}
      </bdi>
      <span class="counts" dir="ltr">
        {holder === "computer" && <Icon name="computer" label={say("web-computer")} />}
        {holder === "away" && <Icon name="away" label={say("web-away")} />}
        {is_guest && <Icon name="guest" label={say("web-guest")} />}
        <span
          class="count"
          role="img"
          aria-label={isOut ? say("web-out", { place }) : say("seat-cards", { count: cards })}
        >
          <Icon name={isOut ? "out" : "cards"} />
          {isOut ? `#${place}` : cards}
        </span>
        <span class={score > 0 ? "score some" : "score"} role="img" aria-label={say("web-score", { score })}>
          <Icon name="score" />
          {score}
        </span>
      </span>
      {voids && (
        <span class="voids" role="group" aria-label={say("web-voids")}>
          {[...voids].map((suit) => (
            <SuitMark suit={suit} />
          ))}
        </span>
      )}
      {timer && felt.to_move === seat && <Countdown {...timer} />}
      {reaction && (
        <span class="reaction" key={reaction.id}>
          {FACES[reaction.reaction]}
        </span>
      )}
    </div>
  );
}
