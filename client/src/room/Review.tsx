import { Link } from "wouter-preact";

import { read } from "../offline/reading.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Loaded } from "../parts/Page.tsx";
import { Text } from "../parts/Text.tsx";
import type { ReviewLines } from "../wire.ts";
import { say } from "../words.ts";

/** Of the viewer's last finished round, unless `round` names a match and a round in it. */
export function Review({ path, round }: { path: string; round?: Record<string, string> }) {
  return (
    <Loaded from={useLoaded(() => read<ReviewLines>(`${path}/review`, round))}>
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
