// A replay's seats: a row for each, with the card that it has on the table, and then its hand.

import { useEffect, useRef } from "preact/hooks";

import { CardFace, cardName } from "../components/Card.tsx";
import { mistakeMark } from "../components/mistake-marks.ts";
import { Avatar } from "../faces/Avatar.tsx";
import { describePlay } from "../table/animation.ts";
import type { ReplayStep, RoundPlayer } from "../wire.ts";
import { say } from "../words.ts";

interface Props {
  step: ReplayStep;
  /** Empty in someone else's replay. */
  players: RoundPlayer[];
}

export function OpenHands({ step: { felt: tableView, hands, news, mistake }, players }: Props) {
  // A finished trick stays in sight, unless the lead after it is what is being discussed.
  const trick = (mistake ? null : news?.trick) ?? tableView.trick;
  const mover = trick.plays.at(-1)?.[0] ?? tableView.to_move ?? 0;
  const seatInView = mistake ? (tableView.me ?? 0) : mover;

  // At a big table not every hand fits, and the commentary's height changes how many do.
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => list.current?.children[seatInView]?.scrollIntoView({ block: "nearest" }), [seatInView, hands]);

  return (
    <div class="panel green replay-table">
      <ul ref={list} tabIndex={0} class="open-hands" aria-label={say("web-players")}>
        {tableView.seats.map(({ name, place }, seat) => {
          const played = trick.plays.find(([by]) => by === seat)?.[1];
          const player = players[seat];
          const hand = hands[seat] ?? [];
          const markOf = (index: number) => (mistake && seat === tableView.me ? mistakeMark(hand, index, mistake) : "");

          return (
            <li class={seat === tableView.to_move ? "to-move" : ""}>
              <p>
                {player && <Avatar player={{ ...player, is_me: seat === tableView.me }} />}
                <bdi>{name}</bdi> {place !== null && <span class={`place place-${place}`}>{place}</span>}
              </p>
              <div
                class={seat === trick.best ? "replay-played best" : "replay-played"}
                {...(played && { role: "img", "aria-label": describePlay(tableView, seat, played) })}
              >
                {played && <CardFace card={played} width={38} />}
              </div>
              <div class="replay-hand" dir="ltr">
                {hand.map((card, index) => (
                  <span class={markOf(index)} role="img" aria-label={cardName(card)}>
                    <CardFace card={card} width={24} />
                  </span>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
