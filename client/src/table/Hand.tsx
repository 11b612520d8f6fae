// The viewer's hand of cards.

import { CARD_RATIO, CardFace, cardName } from "../components/Card.tsx";
import type { Size } from "../components/hooks.ts";
import { largeCards } from "../device-settings.ts";
import { say } from "../words.ts";
import { layOutHand } from "./layout.ts";

/** The order of the suits, in which black and red alternate. */
const SUITS = "SHCD";
const RANKS = "23456789TJQKA";
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const sortKey = (card: string) => SUITS.indexOf(card.slice(1)) * RANKS.length + RANKS.indexOf(card.slice(0, 1));

interface Props {
  cards: string[];
  playable: string[];
  screen: Size;
  onTap: (card: string) => void;
  /** The card just played, whose slot stays empty. */
  gap?: string;
  selected?: string;
  premove?: string;
}

/** Moves the focus `step` cards along the hand, wrapping round at its ends. */
function focusBeside(button: HTMLElement, step: number): void {
  const all = [...(button.parentElement?.querySelectorAll("button") ?? [])];
  all.at((all.indexOf(button as HTMLButtonElement) + step) % all.length)?.focus();
}

export function Hand({ cards, playable, screen, onTap, gap, selected, premove }: Props) {
  const slots = [...new Set(gap ? [...cards, gap] : cards)].sort((one, other) => sortKey(one) - sortKey(other));
  const { columns, step, cardWidth } = layOutHand(slots.length, screen, largeCards.value === "on" ? "large" : "usual");

  const style = {
    "--columns": columns,
    "--step-x": `${step.width}px`,
    "--step-y": `${step.height}px`,
    "--overhang-x": `${cardWidth - step.width}px`,
    "--overhang-y": `${cardWidth > 40 ? cardWidth * CARD_RATIO - step.height : 2}px`,
  };

  const drawSlot = (card: string) => {
    const copies = cards.filter((held) => held === card).length;
    const isPlayable = playable.includes(card);
    if (copies === 0) return <span key={card} />;

    const tap = ({ detail, currentTarget }: MouseEvent) => {
      // The second tap of a double tap would play a duplicate, or a card of the next trick.
      if (detail > 1 && gap) return;

      onTap(card);
      // A keyboard's click has a `detail` of 0. Its focus would vanish with the card, so it moves to the next one.
      if (detail === 0 && isPlayable && copies === 1) focusBeside(currentTarget as HTMLElement, 1);
    };

    const notes = [copies > 1 && say("web-two-of"), card === premove && say("web-marked")].filter(Boolean).join(", ");

    return (
      <button
        key={card}
        class={card === selected || card === premove ? "raised" : ""}
        aria-label={cardName(card)}
        aria-disabled={!isPlayable}
        title={notes || undefined}
        onClick={tap}
        onKeyDown={({ key, currentTarget }) => ARROWS[key] && focusBeside(currentTarget, ARROWS[key])}
      >
        <CardFace card={card} width={cardWidth} />
        {copies > 1 && <span class="badge duplicate" />}
        {card === premove && <span class="badge premove" />}
      </button>
    );
  };

  return (
    <div
      class={playable.length > 0 ? "hand to-play" : "hand"}
      role="group"
      aria-label={say("web-your-hand")}
      dir="ltr"
      style={style}
    >
      {slots.map(drawSlot)}
    </div>
  );
}
