const SUITS: Record<string, string> = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

export function SuitMark({ suit }: { suit: string }) {
  return <Text text={Object.keys(SUITS).find((symbol) => SUITS[symbol] === suit) ?? ""} />;
}

/** A sentence whose cards and suits are drawn as little faces. */
export function Text({ text }: { text: string }) {
  const pieces = text.split(/((?:10|[2-9JQKA])?[♠♥♦♣])/).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      // The selector keeps the suit from turning into an emoji.
      <span class={`mini suit-${SUITS[piece.slice(-1)]}`} dir="ltr">{`${piece}\ufe0e`}</span>
    ),
  );
  return <>{pieces}</>;
}
