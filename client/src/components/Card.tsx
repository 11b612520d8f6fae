// Card faces. The ranks and pips are the same drawings as on Discord's emojis.

import parts from "../../../assets/cards/parts.svg?raw";
import { largeCards } from "../device-settings.ts";
import { say } from "../words.ts";

/** A card's height divided by its width. */
export const CARD_RATIO = 1.4;
const NARROWEST_FULL_FACE = 52;
const MOST_OVERLAPPING = 16;

// Positions are in a card's view box, which is 100 by 140.
const LEFT = 36;
const MIDDLE = 50;
const RIGHT = 64;

const pair = (y: number) => [
  [LEFT, y],
  [RIGHT, y],
];
const corners = [...pair(28), ...pair(112)];
const six = [...corners, ...pair(70)];
const eight = [...corners, ...pair(56), ...pair(84)];
/** The `[x, y]` of each pip on a number card. */
const PIPS: Record<string, number[][]> = {
  2: [28, 112].map((y) => [MIDDLE, y]),
  3: [28, 70, 112].map((y) => [MIDDLE, y]),
  4: corners,
  5: [...corners, [MIDDLE, 70]],
  6: six,
  7: [...six, [MIDDLE, 49]],
  8: [...six, [MIDDLE, 49], [MIDDLE, 91]],
  9: [...eight, [MIDDLE, 70]],
  T: [...eight, [MIDDLE, 42], [MIDDLE, 98]],
};

export function cardName(card: string): string {
  return say("web-card", { rank: card.slice(0, 1).replace("T", "10"), suit: card.slice(1) });
}

/** The SVG shapes that every card refers to. The page draws them once, out of sight. */
export function CardDefinitions() {
  return (
    <svg class="card-definitions" aria-hidden="true">
      <g dangerouslySetInnerHTML={{ __html: parts }} />
      <defs>
        <g id="court-bust">
          <path d="M30 70V64Q31 55 43 52H57Q69 55 70 64V70Z" fill="currentColor" />
          <path d="M43 52L50 63L57 52L61 53.5L50 70L39 53.5Z" fill="#eab136" />
          <path d="M45 46H55V53L50 61L45 53Z" fill="#c98b57" />
          <ellipse cx="50" cy="40" rx="9" ry="10.5" fill="#dfa672" />
          <path d="M44 39.5h3.5M52.5 39.5H56" stroke="#2a1b12" stroke-width="1.5" stroke-linecap="round" />
        </g>
        <g id="court-K">
          <use href="#court-bust" />
          <path d="M50 44Q45 48.5 41 43.5Q46 44 50 42.5Q54 44 59 43.5Q55 48.5 50 44Z" fill="#2a1b12" />
          <path d="M40 35L37 21L44.5 27L50 17L55.5 27L63 21L60 35Z" fill="#eab136" />
          <circle cx="50" cy="30" r="2.3" fill="currentColor" />
        </g>
        <g id="court-Q">
          <path d="M33 62Q33 22 50 22T67 62Z" fill="currentColor" opacity=".55" />
          <use href="#court-bust" />
          <path d="M40.5 41Q39 27 50 27T59.5 41Q56 35 50 31.5Q44 35 40.5 41Z" fill="#2a1b12" />
          <path d="M42 28L43 20L47 23.5L50 17.5L53 23.5L57 20L58 28Q50 24 42 28Z" fill="#eab136" />
          <path
            d="M47.5 45.5Q50 47.5 52.5 45.5M50 35.5v.1"
            stroke="#b3261e"
            stroke-width="1.7"
            stroke-linecap="round"
            fill="none"
          />
        </g>
        <g id="court-J">
          <use href="#court-bust" />
          <path d="M52 26Q52 15 62 15Q57 19 56 27Z" fill="#eab136" />
          <path d="M40 39Q35 23 50 22.5Q65 23 60 39Q55 33 50 33T40 39Z" fill="currentColor" />
          <path d="M39.5 33Q48 31 57 24.5M47 45.5Q50 47 53 45.5" stroke="#eab136" stroke-width="1.5" fill="none" />
        </g>
      </defs>
    </svg>
  );
}

function Pip({
  suit,
  x,
  y,
  size,
  isUpsideDown,
}: {
  suit: string;
  x: number;
  y: number;
  size: number;
  isUpsideDown?: boolean;
}) {
  const transform = `translate(${x} ${y}) scale(${((isUpsideDown ? -1 : 1) * size) / 60}) translate(-30 -30)`;
  return <use href={`#pip-${suit}`} transform={transform} />;
}

function Rank({ rank, x, y, scale }: { rank: string; x: number; y: number; scale: number }) {
  // The ten is wider and shorter than the other ranks.
  const shape = rank === "T" ? "translate(-4 0) scale(.9 1.27)" : "";
  return <use class="rank" href={`#rank-${rank}`} transform={`translate(${x} ${y}) scale(${scale}) ${shape}`} />;
}

interface RankAndSuit {
  rank: string;
  suit: string;
}

function CardCentre({ rank, suit }: RankAndSuit) {
  const pips = PIPS[rank];
  if (rank === "A") return <Pip suit={suit} x={50} y={70} size={46} />;

  if (pips) {
    return (
      <>
        {pips.map(([x = 0, y = 0]) => (
          <Pip suit={suit} x={x} y={y} size={16} isUpsideDown={y > 70} />
        ))}
      </>
    );
  }

  return (
    <>
      <rect x="28.5" y="12" width="43" height="116" rx="4" fill="#fbf0d4" stroke="#eab136" />
      <use href={`#court-${rank}`} />
      <use href={`#court-${rank}`} transform="rotate(180 50 70)" />
    </>
  );
}

/** A small card has one large rank and pip, which can be read where a row of pips can't. */
function SmallFace({ rank, suit }: RankAndSuit) {
  return (
    <>
      <Rank rank={rank} x={12} y={13} scale={0.64} />
      <Pip suit={suit} x={66} y={34} size={33} />
      <Pip suit={suit} x={50} y={101} size={52} />
    </>
  );
}

/** The rank and the first pip fill the corner that the next cards of a hand leave uncovered. */
function LargePrintFace({ rank, suit }: RankAndSuit) {
  return (
    <>
      <Rank rank={rank} x={11} y={10} scale={0.58} />
      <Pip suit={suit} x={23} y={69} size={30} />
      <Pip suit={suit} x={65} y={106} size={50} />
    </>
  );
}

function FullFace({ rank, suit }: RankAndSuit) {
  const cornerIndex = (
    <>
      <Rank rank={rank} x={7.5} y={10} scale={0.38} />
      <Pip suit={suit} x={15} y={51} size={19} />
    </>
  );

  return (
    <>
      {cornerIndex}
      <CardCentre rank={rank} suit={suit} />
      <g transform="rotate(180 50 70)">{cornerIndex}</g>
    </>
  );
}

function faceFor(width: number) {
  if (width < NARROWEST_FULL_FACE) return SmallFace;
  return largeCards.value === "on" ? LargePrintFace : FullFace;
}

export function CardFace({ card, width }: { card: string; width: number }) {
  const suit = card.slice(1);
  const Face = faceFor(width);

  return (
    <svg class={`card suit-${suit}`} viewBox="0 0 100 140" width={width} height={width * CARD_RATIO} aria-hidden="true">
      <Face rank={card.slice(0, 1)} suit={suit} />
    </svg>
  );
}

/** A few cards overlap, and many are drawn small, in as many rows as they need. They grow with the text. */
export function CardSpread({ cards }: { cards: string[] }) {
  const isMany = cards.length > MOST_OVERLAPPING;
  return (
    <div
      class={isMany ? "card-spread many" : "card-spread"}
      dir="ltr"
      role="img"
      aria-label={cards.map(cardName).join(say("list-separator"))}
    >
      {cards.map((card) => (
        <CardFace card={card} width={isMany ? 30 : 56} />
      ))}
    </div>
  );
}
