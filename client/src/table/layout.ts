// Computes where seats and cards go, for any screen and any number of them. All lengths are in pixels.

import { CARD_RATIO } from "../components/Card.tsx";
import type { Size } from "../components/hooks.ts";

export interface Point {
  x: number;
  y: number;
}

/** The largest shape is used that leaves `minMiddle` of space between the seats. `name` is a CSS class. */
const SEAT_SHAPES = [
  { name: "seats-huge", width: 132, height: 118, minMiddle: 330 },
  { name: "seats-large", width: 92, height: 92, minMiddle: 190 },
  { name: "seats-medium", width: 76, height: 74, minMiddle: 150 },
  { name: "seats-small", width: 88, height: 42, minMiddle: 90 },
  { name: "seats-tiny", width: 63, height: 33, minMiddle: 90 },
] as const;

interface SeatShape extends Size {
  name: string;
  minMiddle: number;
  /** How many times its usual size the seat and its text are. */
  scale: number;
}

/** It is used where nothing fits, however little space it leaves. */
const LAST_RESORT: SeatShape = { ...SEAT_SHAPES[4], scale: 1 };
/** Seats follow the size of the text in these steps, as far as there is room. */
const SCALES = [2.4, 2, 1.7, 1.5, 1.3, 1.15, 1];

/** The margin between a seat and the edge of the table area. */
const EDGE = 2;
/** The space under the trick that is kept for its caption. */
const CAPTION_HEIGHT = 34;
const STAMP = { width: 170, height: 70 };
const WIDEST_TRICK_CARD = 112;

/** Both lists of points are indexed by position: the viewer's is 0, and the rest follow clockwise. */
export interface TableLayout {
  shape: SeatShape;
  /** The centre of each seat. */
  seats: Point[];
  /** The centre of each seat's card in the trick. */
  cards: Point[];
  cardWidth: number;
  /** The space between the seats. */
  middle: Point & Size;
  /** The centre of a cut's stamp. */
  stamp: Point;
}

/** How the viewer's opponents are arranged around the table. */
interface Seating {
  shape: SeatShape;
  perSide: number;
  onTop: number;
  middle: Point & Size;
}

const clamp = (low: number, value: number, high: number) => Math.max(low, Math.min(value, high));

/** How many opponents sit down each side, or undefined if this shape doesn't fit. The rest sit along the top. */
function seatsPerSide(opponents: number, { width, height }: Size, shape: SeatShape): number | undefined {
  const fitOnTop = Math.floor((width - 2 * EDGE) / shape.width);
  const fitPerSide = Math.floor((height - EDGE) / shape.height) - 1;
  const overflowPerSide = Math.ceil((opponents - fitOnTop) / 2);
  const fewest = Math.max(opponents > 1 ? 1 : 0, overflowPerSide);
  const most = Math.min(fitPerSide, Math.floor(opponents / 2));

  if (shape === LAST_RESORT) return Math.max(overflowPerSide, Math.min(most, fewest));

  const middleWidth = width - (fewest > 0 ? 2 * shape.width : 0);
  const middleHeight = height - shape.height - CAPTION_HEIGHT * shape.scale;
  if (fewest > most || Math.min(middleWidth, middleHeight) < shape.minMiddle) return undefined;

  const evenlySpread = Math.round((opponents * height) / (2 * height + width));
  return clamp(fewest, evenlySpread, most);
}

/** Large text matters more than a large picture, so every shape is tried at one scale before any at the next. */
function shapesByPreference(textScale: number): SeatShape[] {
  const scales = SCALES.filter((scale) => scale <= Math.max(1, textScale));
  return scales.flatMap((scale) =>
    SEAT_SHAPES.map((shape) => ({ ...shape, scale, width: shape.width * scale, height: shape.height * scale })),
  );
}

function chooseSeating(opponents: number, area: Size, textScale: number): Seating {
  const fits = (shape: SeatShape) => seatsPerSide(opponents, area, shape) !== undefined;
  const shape = shapesByPreference(textScale).find(fits) ?? LAST_RESORT;
  const perSide = seatsPerSide(opponents, area, shape) ?? 0;
  const onTop = opponents - 2 * perSide;

  const left = perSide > 0 ? EDGE + shape.width : 0;
  const top = onTop > 0 ? EDGE + shape.height : 8;
  const bottom = area.height - CAPTION_HEIGHT * shape.scale;
  const middle = { x: left, y: top, width: area.width - 2 * left, height: bottom - top };

  return { shape, perSide, onTop, middle };
}

function seatCentres({ shape, perSide, onTop, middle }: Seating, { width, height }: Size): Point[] {
  const sideLength = Math.max(middle.height, Math.min(perSide * shape.height, height - middle.y));
  const sideYs = Array.from({ length: perSide }, (_, row) => middle.y + ((row + 0.5) * sideLength) / perSide);

  const topLength = clamp(onTop * shape.width, perSide > 1 ? width - shape.width : middle.width, width);
  const topStart = (width - topLength) / 2;
  const topXs = Array.from({ length: onTop }, (_, column) => topStart + ((column + 0.5) * topLength) / onTop);

  // The viewer's seat is below the table area, where their hand is.
  const viewer = { x: width / 2, y: height + 70 };
  const inset = EDGE + shape.width / 2;
  return [
    viewer,
    ...sideYs.map((y) => ({ x: inset, y })).reverse(),
    ...topXs.map((x) => ({ x, y: EDGE + shape.height / 2 })),
    ...sideYs.map((y) => ({ x: width - inset, y })),
  ];
}

function trickCardWidth({ shape, perSide, onTop, middle }: Seating): number {
  const columns = Math.max(3, onTop + 1.4);
  const rows = Math.max(1.9, 1.3 + perSide * 0.55);
  const widest = Math.min(middle.width / columns, middle.height / CARD_RATIO / rows);
  return Math.round(clamp(30, widest, WIDEST_TRICK_CARD * shape.scale));
}

/** The trick is a small copy of the ring of seats, so each card lies towards its player. */
function cardCentres({ perSide, onTop, middle }: Seating, area: Size, cardWidth: number): Point[] {
  const wantedRadiusX = cardWidth * (0.55 + Math.max(1, onTop) * (onTop > 1 ? 0.75 : 0.6));
  const wantedRadiusY = cardWidth * (0.3 + Math.max(1, perSide) * 0.55);
  const radiusX = Math.min((middle.width - cardWidth) / 2 - 5, wantedRadiusX);
  const radiusY = clamp(0, (middle.height - cardWidth * CARD_RATIO) / 2 - 4, wantedRadiusY);

  // `right` is in pixels from the centre. `down` runs from -1 at the top of the ring to 1 at its bottom.
  const centre = { x: area.width / 2, y: middle.y + middle.height / 2 };
  const point = (right: number, down: number) => ({ x: centre.x + right, y: centre.y + radiusY * down });

  const sideRadius = radiusX * (onTop === 0 ? 0.6 : 1);
  const sideDowns = Array.from({ length: perSide }, (_, row) => {
    if (onTop === 0) return -0.8;
    if (perSide === 1) return 0;
    return -1 + (2 * (row + 1)) / perSide;
  });

  const sideBySideRadius = Math.min(radiusX, cardWidth * 0.5 * (onTop - 1));
  const topRadius = onTop > 1 ? Math.max(radiusX - cardWidth * 0.8, sideBySideRadius) : 0;
  const topGaps = Math.max(1, onTop - 1);
  const topRights = Array.from({ length: onTop }, (_, column) => topRadius * ((2 * column) / topGaps - 1));

  return [
    point(0, 1),
    ...sideDowns.map((down) => point(-sideRadius, down)).reverse(),
    ...topRights.map((right) => point(right, -1)),
    ...sideDowns.map((down) => point(sideRadius, down)),
  ];
}

/** The stamp goes under the trick or beside it, so that it hides no card. With no room for that, it hides the caption. */
function stampCentre({ shape, middle }: Seating, area: Size, cards: Point[], cardWidth: number): Point {
  const width = STAMP.width * shape.scale;
  const height = STAMP.height * shape.scale;
  const trickBottom = Math.max(...cards.map(({ y }) => y)) + (cardWidth * CARD_RATIO) / 2;
  const trickRight = Math.max(...cards.map(({ x }) => x)) + cardWidth / 2;

  const spaceBelow = area.height - trickBottom;
  const spaceBeside = middle.x + middle.width - trickRight;
  if (spaceBelow < height && spaceBeside >= width)
    return { x: trickRight + spaceBeside / 2, y: middle.y + middle.height / 2 };
  return { x: area.width / 2, y: Math.min(trickBottom + 0.6 * height, area.height - height / 2) };
}

export function layOutTable(seats: number, area: Size, textScale = 1): TableLayout {
  const seating = chooseSeating(seats - 1, area, textScale);
  const cardWidth = trickCardWidth(seating);
  const cards = cardCentres(seating, area, cardWidth);

  return {
    shape: seating.shape,
    seats: seatCentres(seating, area),
    cards,
    cardWidth,
    middle: seating.middle,
    stamp: stampCentre(seating, area, cards, cardWidth),
  };
}

/** The smallest part of a card that must be left uncovered for a finger. */
const TOUCH_TARGET = { width: 40, height: 44 };

export interface HandLayout {
  columns: number;
  /** The size of the part of each card that the next ones leave uncovered. */
  step: Size;
  cardWidth: number;
}

/** How much wider large cards may be, and how much more of the screen they may take. */
const LARGE_CARDS = 1.4;

function largestHandCardWidth({ width, height }: Size): number {
  if (height <= 700) return 72;
  return width > 700 ? Math.max(104, height / 8) : 80;
}

/** Picks the largest cards that fit in the hand's share of the screen, or else the smallest that can be touched. */
export function layOutHand(count: number, screen: Size, cardSize: "usual" | "large" = "usual"): HandLayout {
  const enlargement = cardSize === "large" ? LARGE_CARDS : 1;
  const maxWidth = screen.width;
  const maxHeight = screen.height * (screen.height > 700 ? 0.3 : 0.27) * enlargement;
  const largest = 2 * Math.round((largestHandCardWidth(screen) * enlargement) / 2);

  for (let cardWidth = largest; ; cardWidth -= 2) {
    const isSmallest = cardWidth <= TOUCH_TARGET.width;
    const margin = isSmallest && maxWidth < 360 ? 0 : 12;
    const widthForSteps = maxWidth - margin - cardWidth;

    const narrowestStep = Math.max(TOUCH_TARGET.width, cardWidth * 0.6);
    const mostPerRow = 1 + Math.floor(widthForSteps / narrowestStep);
    const rows = Math.max(1, Math.ceil(count / mostPerRow));
    const columns = Math.max(1, Math.ceil(count / rows));

    const step = {
      width: Math.floor(Math.min(cardWidth + 6, widthForSteps / Math.max(1, columns - 1))),
      height: Math.round(Math.max(TOUCH_TARGET.height, cardWidth * (cardSize === "large" ? 0.88 : 0.78))),
    };

    const height = (rows - 1) * step.height + cardWidth * CARD_RATIO;
    if (isSmallest || height <= maxHeight) return { columns, step, cardWidth };
  }
}
