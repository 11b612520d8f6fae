import { CardFace, cardName } from "../parts/Card.tsx";
import { Loaded } from "../parts/Page.tsx";
import { SuitMark, Text } from "../parts/Text.tsx";
import { type Source, useQuery } from "../queries.ts";
import { say } from "../words.ts";

/** `events` counts what has happened, so that the history keeps up while it is open. */
export function History({ source, events }: { source: Source; events: number }) {
  return (
    <Loaded from={useQuery(source, { type: "history" }, [events])}>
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
                      <SuitMark suit={suit} />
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
                <Text text={text} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}
