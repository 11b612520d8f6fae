// The list of a round's tricks so far, and the suits that each player is known to lack.

import { CardFace, cardName } from "../components/Card.tsx";
import { Loaded } from "../components/Page.tsx";
import { SuitSymbol, TextWithCards } from "../components/TextWithCards.tsx";
import { type QuerySource, useQuery } from "../queries.ts";
import { say } from "../words.ts";

/** `events` counts what has happened, so that the history keeps up while it is open. */
export function HistoryPanel({ source, events }: { source: QuerySource; events: number }) {
  const history = useQuery(source, { type: "history" }, [events]);
  return (
    <Loaded from={history}>
      {({ lines, voids }) => (
        <>
          {voids.length > 0 && (
            <section class="prose">
              <h3>{say("web-voids")}</h3>
              <ul class="chips">
                {voids.map(([name, suits]) => (
                  <li class="tag">
                    <bdi>{name}</bdi>{" "}
                    {[...suits].map((suit) => (
                      <SuitSymbol suit={suit} />
                    ))}
                  </li>
                ))}
              </ul>
            </section>
          )}
          <ol class="history">
            {lines.map(({ text, plays }) => (
              <li>
                {plays.length > 0 && (
                  <div class="plays" dir="ltr">
                    {plays.map(([name, card]) => (
                      <span role="img" aria-label={say("web-plays", { name, card: cardName(card) })}>
                        <CardFace card={card} width={30} />
                        <bdi>{name}</bdi>
                      </span>
                    ))}
                  </div>
                )}
                <TextWithCards text={text} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}
