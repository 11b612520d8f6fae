// Tests that seats and cards fit, on small and large screens, for every size of table and hand.

import { describe, expect, test } from "vitest";

import { CARD_RATIO } from "../components/Card.tsx";
import { layOutHand, layOutTable } from "./layout.ts";

/** What is left for the table on a narrow phone, a phone, a phone held sideways and a desktop. */
const TABLE_AREAS = [
  { width: 320, height: 300 },
  { width: 390, height: 500 },
  { width: 740, height: 200 },
  { width: 1100, height: 480 },
];
const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 740, height: 360 },
  { width: 1280, height: 800 },
];

const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

describe.each(TABLE_AREAS)("a table area of $width by $height", (area) => {
  const tables = [1, 1.5, 2].flatMap((textScale) => range(2, 13).map((count) => ({ count, textScale })));

  test.each(tables)("holds $count seats with no overlap, with text at $textScale", ({ count, textScale }) => {
    const { shape, seats, cards, middle } = layOutTable(count, area, textScale);
    expect(seats).toHaveLength(count);
    expect(cards).toHaveLength(count);

    const opponents = seats.slice(1);
    for (const [index, { x, y }] of opponents.entries()) {
      expect(Math.min(x, area.width - x)).toBeGreaterThanOrEqual(Math.floor(shape.width / 2));
      expect(Math.min(y, area.height - y)).toBeGreaterThanOrEqual(shape.height / 2);

      for (const other of opponents.slice(0, index)) {
        const gapX = Math.abs(x - other.x) - shape.width;
        const gapY = Math.abs(y - other.y) - shape.height;
        expect(Math.round(Math.max(gapX, gapY)) >= 0, `seat ${index + 1} is clear of the others`).toBe(true);
      }
    }

    for (const { x, y } of cards) {
      expect(x).toBeGreaterThan(middle.x);
      expect(x).toBeLessThan(middle.x + middle.width);
      expect(y).toBeGreaterThan(middle.y);
      expect(y).toBeLessThan(middle.y + middle.height);
    }
  });
});

test("four seats and their cards run clockwise from the viewer: bottom, left, top, right", () => {
  const { seats, cards } = layOutTable(4, { width: 390, height: 500 });

  for (const points of [seats, cards]) {
    const sides = points.map(({ x }) => Math.sign(x - 195));
    expect(sides).toEqual([0, -1, 0, 1]);

    const ys = points.map(({ y }) => y);
    expect(ys.indexOf(Math.max(...ys))).toBe(0);
    expect(ys.indexOf(Math.min(...ys))).toBe(2);
  }
});

test("seats are as large as the space allows", () => {
  expect(layOutTable(4, { width: 1100, height: 600 }).shape.name).toBe("seats-huge");
  expect(layOutTable(4, { width: 390, height: 500 }).shape.name).toBe("seats-large");
  expect(layOutTable(13, { width: 320, height: 220 }).shape.name).toBe("seats-tiny");
});

test.each(SCREENS)("any hand fits across a screen of $width by $height, and every card can be touched", (screen) => {
  const hands = (["usual", "large"] as const).flatMap((size) => range(0, 52).map((count) => ({ count, size })));

  for (const { count, size } of hands) {
    const { columns, step, cardWidth } = layOutHand(count, screen, size);

    expect((columns - 1) * step.width + cardWidth, `${count} cards`).toBeLessThanOrEqual(screen.width);
    expect(step.width, `${count} cards`).toBeGreaterThanOrEqual(40);
    expect(step.height, `${count} cards`).toBeGreaterThanOrEqual(44);
  }
});

test("a growing hand's cards shrink to keep it within 30% of a phone's height", () => {
  const phone = { width: 390, height: 844 };
  expect(layOutHand(5, phone)).toMatchObject({ columns: 5, cardWidth: 80 });

  for (const count of range(1, 40)) {
    const { columns, step, cardWidth } = layOutHand(count, phone);
    const rows = Math.ceil(count / columns);
    expect((rows - 1) * step.height + cardWidth * CARD_RATIO, `${count} cards`).toBeLessThanOrEqual(0.3 * phone.height);
  }
});

test("seats follow the size of the text as far as there is room", () => {
  const scaleAt = (seats: number, width: number, height: number) =>
    layOutTable(seats, { width, height }, 1.5).shape.scale;
  expect([scaleAt(4, 390, 500), scaleAt(8, 390, 500), scaleAt(13, 320, 220)]).toEqual([1.5, 1.5, 1.15]);
});

test("large cards are larger in a usual hand", () => {
  const phone = { width: 390, height: 844 };
  for (const count of range(1, 20)) {
    expect(layOutHand(count, phone, "large").cardWidth, `${count} cards`).toBeGreaterThan(
      layOutHand(count, phone).cardWidth,
    );
  }
});
