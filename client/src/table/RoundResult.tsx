// The result of a round: its loser, and everyone's place.

import { CardSpread } from "../components/Card.tsx";
import { IconButton } from "../components/Icon.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import type { RoundEnd } from "../wire.ts";
import { say } from "../words.ts";

export function Loser({ end }: { end: RoundEnd }) {
  return (
    <div class="loser">
      <small>{end.round}</small>
      <h2>{end.headline}</h2>
      {end.left_holding.length > 0 && (
        <CardSpread cards={end.left_holding} width={end.left_holding.length > 16 ? 30 : 56} />
      )}
      {end.why && <p>{end.why}</p>}
    </div>
  );
}

/** The result covers the table and never the hand, so the next round can be played while it is open. */
export function RoundResult({ end, onClose }: { end: RoundEnd; onClose: () => void }) {
  return (
    <section class="round-result" tabIndex={0} aria-label={say("round-over", { round: end.round })}>
      <Loser end={end} />
      <ol class="places">
        {end.places.map(([name, total], index) => (
          <li>
            <span class={`place place-${index + 1}`}>{index + 1}</span>
            <bdi class="grow">{name}</bdi>
            <span class="total">{total}</span>
          </li>
        ))}
      </ol>
      {end.handicap && (
        <p>
          <TextWithCards text={end.handicap} />
        </p>
      )}
      <IconButton name="close" label={say("web-close")} onClick={onClose} />
    </section>
  );
}
