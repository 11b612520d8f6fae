// The other players around the table, and the trick between them.

import type { ComponentChildren } from "preact";

import { CardFace } from "../components/Card.tsx";
import { useSize } from "../components/hooks.ts";
import { TextWithCards } from "../components/TextWithCards.tsx";
import type { TableView, TrickCards } from "../wire.ts";
import { say } from "../words.ts";
import { describePlay, type FinishedTrick } from "./animation.ts";
import { layOutTable, type Point, type TableLayout } from "./layout.ts";
import { Seat, type SeatOverlays } from "./Seat.tsx";
import type { Cut } from "./stamps.ts";

interface Props extends SeatOverlays {
  tableView: TableView;
  trick: TrickCards;
  /** Whether the last card of `trick` cut it. */
  isCut?: boolean;
  /** A finished trick that is being swept away, under `trick`. */
  leaving?: FinishedTrick;
  /** The cut whose stamp shows. It may outlast its trick. */
  stamped?: Cut;
  caption: string | null;
  /** Messages that stand above the caption. */
  notices?: ComponentChildren;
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
        aria-label={describePlay(tableView, seat, card)}
        aria-hidden={isLeaving}
      >
        <CardFace card={card} width={cardWidth} />
      </div>
    );
  });
}

function Stamp({ cut: { word, trick }, tableView, at }: { cut: Cut; tableView: TableView; at: Point }) {
  const count = trick.plays.length;
  const name = tableView.seats[trick.best ?? 0]?.name ?? "";

  return (
    <p class="stamp" style={pointVariables("at", at)}>
      <strong>{word}</strong>
      <span>
        {trick.best === tableView.me ? say("web-you-pick-up", { count }) : say("web-picks-up", { name, count })}
      </span>
    </p>
  );
}

/** Which half of the table a seat is in. Whatever sticks out of a seat points towards the middle. */
function sideOf(position: number, seats: number): string {
  if (2 * position === seats) return "";
  return 2 * position > seats ? "right" : "left";
}

export function TableArea(props: Props) {
  const { tableView, trick, isCut = false, leaving, stamped, caption, notices, children, ...overlays } = props;
  const [ref, size] = useSize<HTMLDivElement>();
  const layout = size && layOutTable(tableView.seats.length, size, size.textScale);
  const others = tableView.seats.map((_, seat) => seat).filter((seat) => positionOf(tableView, seat) > 0);

  const style = layout && {
    "--unit": `${layout.shape.scale}px`,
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
                class={sideOf(positionOf(tableView, seat), tableView.seats.length)}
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
          {stamped && <Stamp key={stamped.trick.number} cut={stamped} tableView={tableView} at={layout.stamp} />}
        </>
      )}
      <div class="table-foot">
        {notices}
        <p class="caption">{caption && <TextWithCards text={caption} />}</p>
      </div>
      {children}
    </div>
  );
}
