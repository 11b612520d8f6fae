// Text in which cards and suits are drawn as little faces.

const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

function InlineCard({ label }: { label: string }) {
  // The variation selector U+FE0E keeps the suit from turning into an emoji.
  return (
    <span class={`inline-card suit-${SUITS[label.slice(-1)]}`} dir="ltr" translate={false}>{`${label}\ufe0e`}</span>
  );
}

const symbolOf = (suit: string) => Object.keys(SUITS).find((symbol) => SUITS[symbol] === suit) ?? "";

/** A card as it is written in a sentence: "10♥" for the code `TH`. */
export const cardLabel = (card: string): string => card.slice(0, 1).replace("T", "10") + symbolOf(card.slice(1));

export function SuitSymbol({ suit }: { suit: string }) {
  return <InlineCard label={symbolOf(suit)} />;
}

/** Keeps a card on one line with the punctuation that follows it. */
function CardInSentence({ piece }: { piece: string }) {
  const label = piece.replace(/[.,:]$/, "");
  if (label === piece) return <InlineCard label={label} />;

  return (
    <span class="unbroken">
      <InlineCard label={label} />
      {piece.slice(label.length)}
    </span>
  );
}

export function TextWithCards({ text }: { text: string }) {
  // Splitting on a captured pattern puts the cards at the odd indexes.
  const pieces = text
    .split(/((?:10|[2-9JQKA])?[♠♥♦♣][.,:]?)/)
    .map((piece, index) => (index % 2 === 0 ? piece : <CardInSentence piece={piece} />));

  // A translator may move the cards about in the sentence, so a new sentence is drawn from scratch.
  return <span key={text}>{pieces}</span>;
}
