// The other players around the table, and the trick between them.

import type { ComponentChildren } from "preact";

import { CardFace, cardName } from "../components/Card.tsx";
import { useSize } from "../components/hooks.ts";
import { TextWithCards } from "../components/TextWithCards.tsx";
import type { TableView, TrickCards } from "../wire.ts";
import { say } from "../words.ts";
import type { FinishedTrick } from "./animation.ts";
import { layOutTable, type Point, type TableLayout } from "./layout.ts";
import { Seat, type SeatOverlays } from "./Seat.tsx";

interface Props extends SeatOverlays {
  tableView: TableView;
  trick: TrickCards;
  /** Whether the last card of `trick` cut it. */
  isCut?: boolean;
  /** A finished trick that is being swept away, under `trick`. */
  leaving?: FinishedTrick;
  caption: string | null;
  children?: ComponentChildren;
}

/** A point as the CSS variables `--NAME-x` and `--NAME-y`. */
const pointVariables = (name: string, point?: Point) => ({
  [`--${name}-x`]: `${point?.x}px`,
  [`--${name}-y`]: `${point?.y}px`,
});

/** A seat's position on the screen: 0 is the viewer's, and the rest follow clockwise. A spectator looks from seat 0. */
function positionOf({ seats, me, is_clockwise }: TableView, seat: number): number {
  const direction = is_clockwise ? 1 : -1;
  return (direction * (seat - (me ?? 0)) + seats.length) % seats.length;
}

/** A card keeps its key from the moment that it is played until it has left, so that it travels in one piece. */
function drawCards({ trick, isCut, isLeaving }: FinishedTrick, tableView: TableView, layout: TableLayout) {
  const { middle, seats, cards, cardWidth } = layout;
  const waste = { x: 2 * middle.x + middle.width + cardWidth, y: middle.y };
  const destination = isCut ? seats[positionOf(tableView, trick.best ?? 0)] : waste;

  return trick.plays.map(([seat, card], index) => {
    const position = positionOf(tableView, seat);
    const isCuttingCard = isCut && index === trick.plays.length - 1;
    const classes = ["played", seat === trick.best && "best", isCuttingCard && "cutting-card", isLeaving && "leaving"];

    // The tilt looks random, but is the same on every render.
    const tilt = {
      "--tilt": `${((card.charCodeAt(0) * 7 + seat * 5) % 13) - 6}deg`,
      "--depth": Math.round(cards[position]?.y ?? 0),
    };

    return (
      <div
        key={`${trick.number} ${seat} ${card}`}
        class={classes.filter(Boolean).join(" ")}
        style={{
          ...pointVariables("from", seats[position]),
          ...pointVariables("at", cards[position]),
          ...pointVariables("to", destination),
          ...tilt,
        }}
        role="img"
        aria-label={say("web-plays", { name: tableView.seats[seat]?.name ?? "", card: cardName(card) })}
        aria-hidden={isLeaving}
      >
        <CardFace card={card} width={cardWidth} />
      </div>
    );
  });
}

export function TableArea({ tableView, trick, isCut = false, leaving, caption, children, ...overlays }: Props) {
  const [ref, size] = useSize<HTMLDivElement>();
  const layout = size && layOutTable(tableView.seats.length, size);
  const others = tableView.seats.map((_, seat) => seat).filter((seat) => positionOf(tableView, seat) > 0);

  const style = layout && {
    "--seat-width": `${layout.shape.width}px`,
    "--seat-height": `${layout.shape.height}px`,
    "--middle-top": `${layout.middle.y}px`,
    "--middle-side": `${layout.middle.x}px`,
  };

  return (
    <div ref={ref} class={`table-area ${layout?.shape.name ?? ""} ${isCut ? "shaken" : ""}`} style={style}>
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
                class={2 * positionOf(tableView, seat) > tableView.seats.length ? "right" : ""}
                style={pointVariables("at", layout.seats[positionOf(tableView, seat)])}
              >
                <Seat tableView={tableView} seat={seat} {...overlays} />
              </li>
            ))}
          </ul>
          <div class="trick" role="group" aria-label={say("open-trick", { number: trick.number })}>
            {[
              ...(leaving ? drawCards(leaving, tableView, layout) : []),
              ...drawCards({ trick, isCut, isLeaving: false }, tableView, layout),
            ]}
          </div>
        </>
      )}
      {caption && (
        <p class={isCut ? "caption cut" : "caption"}>
          <span>
            <TextWithCards text={caption} />
          </span>
        </p>
      )}
      {children}
    </div>
  );
}
