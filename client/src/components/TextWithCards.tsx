// Text in which cards and suits are drawn as little faces.

const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

export function SuitSymbol({ suit }: { suit: string }) {
  return <TextWithCards text={Object.keys(SUITS).find((symbol) => SUITS[symbol] === suit) ?? ""} />;
}

export function TextWithCards({ text }: { text: string }) {
  // Splitting on a captured pattern puts the cards at the odd indexes.
  const pieces = text.split(/((?:10|[2-9JQKA])?[♠♥♦♣])/).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      // The variation selector U+FE0E keeps the suit from turning into an emoji.
      <span class={`inline-card suit-${SUITS[piece.slice(-1)]}`} dir="ltr">{`${piece}\ufe0e`}</span>
    ),
  );
  return <>{pieces}</>;
}
