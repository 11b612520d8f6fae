// The other players around the table, and the trick between them.

import type { ComponentChildren } from "preact";

import { CardFace, cardName } from "../parts/Card.tsx";
import { useSize } from "../parts/hooks.ts";
import { Text } from "../parts/Text.tsx";
import type { Felt, TrickCards } from "../wire.ts";
import { say } from "../words.ts";
import { type FeltLayout, layOutFelt, type Point } from "./layout.ts";
import { Seat, type SeatMarks } from "./Seat.tsx";
import type { FinishedTrick } from "./show.ts";

interface Props extends SeatMarks {
  felt: Felt;
  trick: TrickCards;
  /** The last card of `trick` cut it. */
  isCut?: boolean;
  /** On its way out, under `trick`. */
  leaving?: FinishedTrick;
  caption: string | null;
  children?: ComponentChildren;
}

const at = (name: string, point?: Point) => ({ [`--${name}-x`]: `${point?.x}px`, [`--${name}-y`]: `${point?.y}px` });

/** A spectator looks from the first seat. */
function placeOf({ seats, me, is_clockwise }: Felt, seat: number): number {
  return ((is_clockwise ? 1 : -1) * (seat - (me ?? 0)) + seats.length) % seats.length;
}

/** A card keeps its key from the moment that it is played until it has left, so that it travels in one piece. */
function cardsOf({ trick, isCut, isLeaving }: FinishedTrick, felt: Felt, layout: FeltLayout) {
  const { middle, seats, cards, cardWidth } = layout;
  const waste = { x: 2 * middle.x + middle.width + cardWidth, y: middle.y };
  const goal = isCut ? seats[placeOf(felt, trick.best ?? 0)] : waste;
  return trick.plays.map(([seat, card], index) => {
    const [place, isCutter] = [placeOf(felt, seat), isCut && index === trick.plays.length - 1];
    const states = ["played", seat === trick.best && "best", isCutter && "cutter", isLeaving && "leaving"];
    const tilt = {
      "--tilt": `${((card.charCodeAt(0) * 7 + seat * 5) % 13) - 6}deg`,
      "--depth": Math.round(cards[place]?.y ?? 0),
    };
    return (
      <div
        key={`${trick.number} ${seat} ${card}`}
        class={states.filter(Boolean).join(" ")}
        style={{ ...at("from", seats[place]), ...at("at", cards[place]), ...at("to", goal), ...tilt }}
        role="img"
        aria-label={say("web-plays", { name: felt.seats[seat]?.name ?? "", card: cardName(card) })}
        aria-hidden={isLeaving}
      >
        <CardFace card={card} width={cardWidth} />
      </div>
    );
  });
}

export function FeltArea({ felt, trick, isCut = false, leaving, caption, children, ...marks }: Props) {
  const [ref, size] = useSize<HTMLDivElement>();
  const layout = size && layOutFelt(felt.seats.length, size);
  const others = felt.seats.map((_, seat) => seat).filter((seat) => placeOf(felt, seat) > 0);
  const style = layout && {
    "--seat-width": `${layout.shape.width}px`,
    "--seat-height": `${layout.shape.height}px`,
    "--middle-top": `${layout.middle.y}px`,
    "--middle-side": `${layout.middle.x}px`,
  };
  return (
    <div ref={ref} class={`felt ${layout?.shape.name ?? ""} ${isCut ? "shaken" : ""}`} style={style}>
      <svg class="emblem" viewBox="-60 -60 120 120" aria-hidden="true">
        <circle r="57" />
        <circle r="53" />
        {[..."SHCD"].map((suit, quarter) => (
          <use href={`#pip-${suit}`} transform={`rotate(${90 * quarter}) translate(-15 -43) scale(.5)`} />
        ))}
      </svg>
      {layout && (
        <>
          <ul class="seats" aria-label={say("web-players")}>
            {others.map((seat) => (
              <li
                key={seat}
                class={2 * placeOf(felt, seat) > felt.seats.length ? "right" : ""}
                style={at("at", layout.seats[placeOf(felt, seat)])}
              >
                <Seat felt={felt} seat={seat} {...marks} />
              </li>
            ))}
          </ul>
          <div class="trick" role="group" aria-label={say("open-trick", { number: trick.number })}>
            {[
              ...(leaving ? cardsOf(leaving, felt, layout) : []),
              ...cardsOf({ trick, isCut, isLeaving: false }, felt, layout),
            ]}
          </div>
        </>
      )}
      {caption && (
        <p class={isCut ? "caption cut" : "caption"}>
          <span>
            <Text text={caption} />
          </span>
        </p>
      )}
      {children}
    </div>
  );
}
