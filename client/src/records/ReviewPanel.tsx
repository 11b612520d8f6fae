// The coach's review of a round: each costly move in its position, with links into the replay.

import "../styles/review.css";

import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";

import { CardFace, cardName } from "../components/Card.tsx";
import { mistakeMark } from "../components/mistake-marks.ts";
import { Loaded } from "../components/Page.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import { keepMistakes } from "../learn/progress.ts";
import { canRunEngine } from "../offline/engine.ts";
import { type QuerySource, useQuery } from "../queries.ts";
import type { OwnReplay } from "../replay/own-replay.ts";
import type { CostlyMove, Review, ReviewQuery, RoundPlayer } from "../wire.ts";
import { say } from "../words.ts";

function Card({ card, width }: { card: string; width: number }) {
  return (
    <span role="img" aria-label={cardName(card)}>
      <CardFace card={card} width={width} />
    </span>
  );
}

/** The open trick, and the hand with the card played and the better one marked. */
function Position({ move, players }: { move: CostlyMove; players: RoundPlayer[] }) {
  const { trick, hand, played, better } = move;

  return (
    <div class="panel green position">
      {trick.plays.length > 0 && (
        <ul class="position-trick">
          {trick.plays.map(([seat, card]) => (
            <li>
              <Card card={card} width={40} />
              <bdi>{players[seat]?.name}</bdi>
            </li>
          ))}
        </ul>
      )}
      <ul class="position-hand" dir="ltr" aria-label={say("web-your-hand")}>
        {hand.map((card, index) => (
          <li class={mistakeMark(hand, index, move)}>
            <Card card={card} width={30} />
          </li>
        ))}
      </ul>
      <p class="position-key" aria-hidden="true">
        {played && <span class="blamed">{say("web-you-played")}</span>}
        {better && <span class="better">{say("web-better")}</span>}
      </p>
    </div>
  );
}

function ReviewBody({ review }: { review: Review }) {
  const { lines, mistakes, players, replay } = review;
  useEffect(() => keepMistakes(review), [review]);

  const replayLink = (step: number | null, look: string, label: string) =>
    canRunEngine() && (
      <Link href={`/replay#${replay}`} state={{ players, step } satisfies OwnReplay} class={`button ${look}`}>
        {label}
      </Link>
    );

  return (
    <>
      <h3>{lines[0]}</h3>
      {mistakes.map((move) => (
        <section class="costly-move">
          <Position move={move} players={players} />
          <p>
            <TextWithCards text={move.text} />
          </p>
          {replayLink(move.step, "", say("web-show-me"))}
        </section>
      ))}
      <p class={mistakes.length > 0 ? "muted" : ""}>{lines.at(-1)}</p>
      {replayLink(null, "primary", say("web-open-replay"))}
    </>
  );
}

/** Reviews the viewer's last finished round, unless `round` names a match and a round in it. */
export function ReviewPanel({ source, round }: { source: QuerySource; round?: ReviewQuery }) {
  const review = useQuery(source, { type: "review", ...round });
  return <Loaded from={review}>{(loaded) => <ReviewBody review={loaded} />}</Loaded>;
}
