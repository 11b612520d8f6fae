// The coach's review of a round, with a link to its replay.

import { Link } from "wouter-preact";

import { Loaded } from "../components/Page.tsx";
import { TextWithCards } from "../components/TextWithCards.tsx";
import { canRunEngine } from "../offline/engine.ts";
import { type QuerySource, useQuery } from "../queries.ts";
import type { ReviewQuery } from "../wire.ts";
import { say } from "../words.ts";

/** Reviews the viewer's last finished round, unless `round` names a match and a round in it. */
export function ReviewPanel({ source, round }: { source: QuerySource; round?: ReviewQuery }) {
  const review = useQuery(source, { type: "review", ...round });
  return (
    <Loaded from={review}>
      {({ lines, replay }) => (
        <>
          {lines.map((text) => (
            <p>
              <TextWithCards text={text} />
            </p>
          ))}
          {canRunEngine() && (
            <Link href={`/replay#${replay}`} class="button primary">
              {say("web-open-replay")}
            </Link>
          )}
        </>
      )}
    </Loaded>
  );
}
