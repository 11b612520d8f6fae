import { CARD_RATIO, CardFace, cardName } from "../parts/Card.tsx";
import type { Size } from "../parts/hooks.ts";
import { say } from "../words.ts";
import { layOutHand } from "./layout.ts";

/** Black and red take turns. */
const SUITS = "SHCD";
const RANKS = "23456789TJQKA";
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

const order = (card: string) => SUITS.indexOf(card.slice(1)) * RANKS.length + RANKS.indexOf(card.slice(0, 1));

interface Props {
  cards: string[];
  playable: string[];
  screen: Size;
  onTap: (card: string) => void;
  /** The card just played, whose place stays empty. */
  gap?: string;
  picked?: string;
  marked?: string;
}

function focusBeside(button: HTMLElement, step: number): void {
  const all = [...(button.parentElement?.querySelectorAll("button") ?? [])];
  all.at((all.indexOf(button as HTMLButtonElement) + step) % all.length)?.focus();
}

export function Hand({ cards, playable, screen, onTap, gap, picked, marked }: Props) {
  const places = [...new Set(gap ? [...cards, gap] : cards)].sort((one, other) => order(one) - order(other));
  const { across, step, cardWidth } = layOutHand(places.length, screen);
  const style = {
    "--across": across,
    "--step-x": `${step.width}px`,
    "--step-y": `${step.height}px`,
    "--over-x": `${cardWidth - step.width}px`,
    "--over-y": `${cardWidth > 40 ? cardWidth * CARD_RATIO - step.height : 2}px`,
  };
  const place = (card: string) => {
    const [copies, isPlayable] = [cards.filter((held) => held === card).length, playable.includes(card)];
    if (copies === 0) return <span key={card} />;
    const tap = ({ detail, currentTarget }: MouseEvent) => {
      // The second tap of a double tap would play a twin, or a card of the next trick.
      if (detail > 1 && gap) return;
      onTap(card);
      // A keyboard's place in the hand would go with the card.
      if (detail === 0 && isPlayable && copies === 1) focusBeside(currentTarget as HTMLElement, 1);
    };
    const notes = [copies > 1 && say("web-two-of"), card === marked && say("web-marked")].filter(Boolean).join(", ");
    return (
      <button
        key={card}
        class={card === picked || card === marked ? "raised" : ""}
        aria-label={cardName(card)}
        aria-disabled={!isPlayable}
        title={notes || undefined}
        onClick={tap}
        onKeyDown={({ key, currentTarget }) => ARROWS[key] && focusBeside(currentTarget, ARROWS[key])}
      >
        <CardFace card={card} width={cardWidth} />
        {copies > 1 && <span class="badge twin" />}
        {card === marked && <span class="badge mark" />}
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
      {places.map(place)}
    </div>
  );
}
