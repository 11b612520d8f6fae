// The drawings that stand for players: an animal for a person who has chosen one, and a fruit for each computer.

import type { Face } from "../wire.ts";

const FILES = import.meta.glob<string>("./*/*.svg", { eager: true, query: "?url", import: "default" });

/** In the order of `computer-name` in `locales/`. */
const FRUIT = "mango guava lychee papaya jamun chiku amla imli lime melon fig date plum".split(" ");

/** Every drawing is in a square of this size. */
export const ART_SIZE = 64;
export const INK = "#2a1b12";
export const LINE_WIDTH = 2;

/** Whom a picture stands for. With neither number, it is someone unknown or hidden. */
export interface Player {
  name: string;
  person?: number | null;
  computer?: number | null;
  is_me?: boolean;
}

/** The address of a player's drawing. Someone who shows their initials has none. */
export function drawingOf({ computer }: Player, face: Face = "initials"): string | undefined {
  return FILES[computer ? `./fruit/${FRUIT[(computer - 1) % FRUIT.length]}.svg` : `./animals/${face}.svg`];
}

/** The colour behind a player, which is the same on every screen. Steps of the golden angle keep friends apart. */
export function colourOf({ name, person, computer }: Player): string {
  if (computer) return "#fdf3d8";
  return `hsl(${(20 + (person ?? name.length) * 137.5) % 360}, 62%, 80%)`;
}

/** The first letters of the first and last words, which still differ where long names are cut alike. */
export function initials(name: string): string {
  const words = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const ends = [words[0], words.slice(1).at(-1)];
  const letters = ends.map((word) => /^.\p{M}*/u.exec(word ?? "")?.[0] ?? "");
  // A zero-width non-joiner keeps Arabic letters from joining into a word.
  return letters.join("\u200c").toUpperCase();
}

/** A fruit's eyes and mouth, as three SVG paths that are drawn over it in this order. */
export interface Expression {
  white: string;
  filled: string;
  lines: string;
}

function dot(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

/** Two circles, moved `sideways` from the eyes' usual places. */
function eyes(y: number, radius: number, sideways = 0): string {
  return dot(24.5 + sideways, y, radius) + dot(39.5 + sideways, y, radius);
}

export const EXPRESSIONS = {
  sly: { white: eyes(35, 4.6), filled: eyes(35.5, 2.5, 1.6), lines: "M20 29.5l8 1M36 28.5l8-2M27 45q7 4 12-2" },
  sweet: { white: eyes(35, 4.6), filled: eyes(35.4, 2.9), lines: "M26 44q6 6 12 0" },
  eager: { white: eyes(34, 5.2), filled: `${eyes(33.5, 2.6)}M27 43h10q-1 6-5 6t-5-6`, lines: "" },
  grumpy: { white: eyes(36, 4.2), filled: eyes(36.5, 2.3), lines: "M20 30l9 3M44 30l-9 3M27 47q5-2 10 0" },
  gleeful: { white: "", filled: "M23 41h18q-1 10-9 10t-9-10", lines: "M20 35q4-6 8 0M36 35q4-6 8 0" },
  shocked: { white: eyes(33, 6), filled: eyes(33, 1.7) + dot(32, 47, 4.4), lines: "M20 24l7-1.5M44 24l-7-1.5" },
  sad: {
    white: `${eyes(36, 4.4)}M20 41q-4 7 0 7t0-7`,
    filled: eyes(37, 2.6),
    lines: "M20 31l8-3M44 31l-8-3M26 49q6-6 12 0",
  },
} satisfies Record<string, Expression>;

export type Mood = keyof typeof EXPRESSIONS;
