import { Link } from "wouter-preact";

import { Loaded } from "../parts/Page.tsx";
import { Text } from "../parts/Text.tsx";
import { type Source, useQuery } from "../queries.ts";
import type { ReviewQuery } from "../wire.ts";
import { say } from "../words.ts";

/** Of the viewer's last finished round, unless `round` names a match and a round in it. */
export function Review({ source, round }: { source: Source; round?: ReviewQuery }) {
  return (
    <Loaded from={useQuery(source, { type: "review", ...round })}>
      {({ lines, replay }) => (
        <>
          {lines.map((text) => (
            <p>
              <Text text={text} />
            </p>
          ))}
          <Link href={`/replay#${replay}`} class="button primary">
            {say("web-open-replay")}
          </Link>
        </>
      )}
    </Loaded>
  );
}
