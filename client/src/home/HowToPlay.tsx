// The game in three pictures for a newcomer, and the way to the lessons and puzzles for everyone.

import { CardFace } from "../components/Card.tsx";
import { Row } from "../components/Row.tsx";
import { cachedMe } from "../offline/cached-me.ts";
import { canRunEngine } from "../offline/engine.ts";
import { say } from "../words.ts";

function Step({ cards, text }: { cards: string[]; text: string }) {
  return (
    <li>
      <span class="step-cards" dir="ltr">
        {cards.map((card) => (
          <CardFace card={card} width={34} />
        ))}
      </span>
      <p class="grow">{text}</p>
    </li>
  );
}

export function HowToPlay() {
  const isNewcomer = !cachedMe.value?.is_signed_in;
  return (
    <section class="panel">
      {isNewcomer && (
        <>
          <h2>{say("web-how-to-play")}</h2>
          <ol class="steps">
            <Step cards={["9H", "QH", "4H"]} text={say("web-step-follow")} />
            <Step cards={["8S", "KS", "AD"]} text={say("web-step-cut")} />
            <Step cards={["3C"]} text={say("web-step-last")} />
          </ol>
        </>
      )}
      <ul class="list rows">
        <Row picture="learn" label={say("web-learn")} detail={say("button-lesson")} to="/learn" />
        <Row picture="cards" label={say("button-more-lessons")} detail={say("web-about-tactics")} to="/learn?tactics" />
        {canRunEngine() && (
          <Row picture="hint" label={say("web-puzzles")} detail={say("web-about-puzzles")} to="/puzzles" />
        )}
      </ul>
    </section>
  );
}
