// Where seats and cards go, for any screen and any number of them. All in pixels.

import { CARD_RATIO } from "../parts/Card.tsx";
import type { Size } from "../parts/hooks.ts";

export interface Point {
  x: number;
  y: number;
}

/** The roomiest that leaves the middle its space is used. */
const SEAT_SHAPES = [
  { name: "grand", width: 132, height: 118, middle: 330 },
  { name: "roomy", width: 92, height: 92, middle: 190 },
  { name: "snug", width: 76, height: 74, middle: 150 },
  { name: "slim", width: 88, height: 42, middle: 90 },
  { name: "tight", width: 63, height: 33, middle: 0 },
] as const;
type SeatShape = (typeof SEAT_SHAPES)[number];

const EDGE = 2;
/** Below the middle. */
const CAPTION_HEIGHT = 34;

export interface FeltLayout {
  shape: SeatShape;
  /** By place: the viewer's is 0, and the rest follow clockwise. */
  seats: Point[];
  cards: Point[];
  cardWidth: number;
  /** The space between the seats. */
  middle: Point & Size;
}

const clamp = (low: number, value: number, high: number) => Math.max(low, Math.min(value, high));

/** How many of the others sit down each side, if they fit at all. The rest sit along the top. */
function seatsASide(others: number, { width, height }: Size, shape: SeatShape): number | undefined {
  const [across, down] = [Math.floor((width - 2 * EDGE) / shape.width), Math.floor((height - EDGE) / shape.height) - 1];
  const fewest = Math.max(others > 1 ? 1 : 0, Math.ceil((others - across) / 2));
  const most = Math.min(down, Math.floor(others / 2));
  const middle = Math.min(width - (fewest > 0 ? 2 * shape.width : 0), height - shape.height - CAPTION_HEIGHT);
  if (shape.middle === 0) return Math.max(Math.ceil((others - across) / 2), Math.min(most, fewest));
  if (fewest > most || middle < shape.middle) return undefined;
  return clamp(fewest, Math.round((others * height) / (2 * height + width)), most);
}

export function layOutFelt(seats: number, felt: Size): FeltLayout {
  const { width, height } = felt;
  const shape = SEAT_SHAPES.find((shape) => seatsASide(seats - 1, felt, shape) !== undefined) ?? SEAT_SHAPES[4];
  const aSide = seatsASide(seats - 1, felt, shape) ?? 0;
  const onTop = seats - 1 - 2 * aSide;
  const [left, top] = [aSide > 0 ? EDGE + shape.width : 0, onTop > 0 ? EDGE + shape.height : 8];
  const middle = { x: left, y: top, width: width - 2 * left, height: height - top - CAPTION_HEIGHT };

  const sideLength = Math.max(middle.height, Math.min(aSide * shape.height, height - top));
  const sideY = Array.from({ length: aSide }, (_, row) => top + ((row + 0.5) * sideLength) / aSide);
  const topLength = clamp(onTop * shape.width, aSide > 1 ? width - shape.width : middle.width, width);
  const topX = Array.from(
    { length: onTop },
    (_, place) => (width - topLength) / 2 + ((place + 0.5) * topLength) / onTop,
  );
  const inset = EDGE + shape.width / 2;

  const others = [
    ...sideY.map((y) => ({ x: inset, y })).reverse(),
    ...topX.map((x) => ({ x, y: EDGE + shape.height / 2 })),
    ...sideY.map((y) => ({ x: width - inset, y })),
  ];

  // The trick is a small copy of the ring of seats, so each card lies towards its player.
  const [columns, rows] = [Math.max(3, onTop + 1.4), Math.max(1.9, 1.3 + aSide * 0.55)];
  const cardWidth = Math.round(clamp(30, Math.min(middle.width / columns, middle.height / CARD_RATIO / rows), 112));
  const centre = { x: width / 2, y: top + middle.height / 2 };
  const reach = {
    x: Math.min((middle.width - cardWidth) / 2 - 5, cardWidth * (0.55 + Math.max(1, onTop) * (onTop > 1 ? 0.75 : 0.6))),
    y: clamp(0, (middle.height - cardWidth * CARD_RATIO) / 2 - 4, cardWidth * (0.3 + Math.max(1, aSide) * 0.55)),
  };
  const sideCards = sideY.map((_, row) => (onTop === 0 ? -0.8 : aSide === 1 ? 0 : -1 + (2 * (row + 1)) / aSide));
  const sideReach = reach.x * (onTop === 0 ? 0.6 : 1);
  const topReach =
    onTop > 1 ? Math.max(reach.x - cardWidth * 0.8, Math.min(reach.x, cardWidth * 0.5 * (onTop - 1))) : 0;
  const cards = [
    [0, 1],
    ...sideCards.map((down) => [-sideReach, down]).reverse(),
    ...topX.map((_, place) => [topReach * ((2 * place) / Math.max(1, onTop - 1) - 1), -1]),
    ...sideCards.map((down) => [sideReach, down]),
  ];
  return {
    shape,
    seats: [{ x: centre.x, y: height + 70 }, ...others],
    cards: cards.map(([across = 0, down = 0]) => ({ x: centre.x + across, y: centre.y + reach.y * down })),
    cardWidth,
    middle,
  };
}

/** The least of a card that is there to touch. */
const TOUCH = { width: 40, height: 44 };

export interface HandLayout {
  across: number;
  /** Of the part of each card that the next ones leave uncovered. */
  step: Size;
  cardWidth: number;
}

/** The largest cards that fit in the hand's share of the screen, or else the smallest that can be touched. */
export function layOutHand(count: number, screen: Size): HandLayout {
  const [width, room] = [Math.min(screen.width, 1100), screen.height * (screen.height > 700 ? 0.3 : 0.27)];
  for (let cardWidth = screen.height > 700 ? (width > 700 ? 104 : 80) : 72; ; cardWidth -= 2) {
    const isSmallest = cardWidth <= TOUCH.width;
    const narrowest = Math.max(TOUCH.width, cardWidth * 0.6);
    const usable = width - (isSmallest && width < 360 ? 0 : 12) - cardWidth;
    const rows = Math.max(1, Math.ceil(count / (1 + Math.floor(usable / narrowest))));
    const across = Math.max(1, Math.ceil(count / rows));
    const step = {
      width: Math.floor(Math.min(cardWidth + 6, usable / Math.max(1, across - 1))),
      height: Math.round(Math.max(TOUCH.height, cardWidth * 0.78)),
    };
    if (isSmallest || (rows - 1) * step.height + cardWidth * CARD_RATIO <= room) return { across, step, cardWidth };
  }
}
