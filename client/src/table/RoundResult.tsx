// The result of a round: its loser, everyone's place, and the way to the next round.

import { CardSpread } from "../components/Card.tsx";
import { ignoreDoubleClick } from "../components/clicks.ts";
import { useSecondsUntil } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import type { RoomSession } from "../room/session.ts";
import type { Game, RoundEnd, SeatInfo } from "../wire.ts";
import { say } from "../words.ts";

/** `seats` are the match's, and give the loser a face. */
export function Loser({ end, seats }: { end: RoundEnd; seats?: SeatInfo[] }) {
  const loser = seats?.[end.loser];
  return (
    <div class="loser">
      <div class="loser-heading">
        {loser && <Avatar player={loser} mood="sad" />}
        <div>
          <small>{end.round}</small>
          <h2>{end.headline}</h2>
        </div>
      </div>
      {end.left_holding.length > 0 && <CardSpread cards={end.left_holding} />}
      {end.why && <p>{end.why}</p>}
    </div>
  );
}

interface Props {
  end: RoundEnd;
  seats: SeatInfo[];
  onClose?: () => void;
}

/** The result covers the table and never the hand, so the next round can be played while it is open. */
export function RoundResult({ end, seats, onClose }: Props) {
  return (
    <section class="round-result" tabIndex={0} aria-label={say("round-over", { round: end.round })}>
      <Loser end={end} seats={seats} />
      <ol class="places">
        {end.places.map(([name, total], index) => (
          <li>
            <span class={`place place-${index + 1}`}>{index + 1}</span>
            <Avatar player={seats[end.order[index] ?? 0] ?? { name }} />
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
      {onClose && <IconButton name="close" label={say("web-close")} onClick={onClose} />}
    </section>
  );
}

function SecondsLeft({ deadline }: { deadline: number }) {
  return (
    <span class="seconds-left" aria-hidden="true" translate={false}>
      {useSecondsUntil(deadline)}
    </span>
  );
}

/** Stands where the hand was, between two rounds. */
export function NextRound({ session, game, onReady }: { session: RoomSession; game: Game; onReady: () => void }) {
  const { nextDealAt } = session.animation;

  const askForNextRound = () => {
    onReady();
    session.moves.send({ type: "next-round", turn: game.turn });
  };

  return (
    <div class="row next-round">
      <button class="big" onClick={ignoreDoubleClick(() => session.openDialog("review"))}>
        {say("web-review-it")}
      </button>
      <button
        class="primary big"
        disabled={!game.can.includes("next-round")}
        onClick={ignoreDoubleClick(askForNextRound)}
      >
        {say("web-next-round")}
        {nextDealAt !== undefined && <SecondsLeft deadline={nextDealAt} />}
      </button>
    </div>
  );
}
