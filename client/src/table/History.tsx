import { get } from "../api.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Loaded } from "../parts/Page.tsx";
import { SuitMark, Text } from "../parts/Text.tsx";
import type { Chronicle } from "../wire.ts";
import { say } from "../words.ts";

/** `events` counts what has happened, so that the history keeps up while it is open. */
export function History({ path, events }: { path: string; events: number }) {
  return (
    <Loaded from={useLoaded(() => get<Chronicle>(`${path}/history`), [events])}>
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
            {lines.map((line) => (
              <li>
                {/* A trick's cards and its outcome are three spaces apart. */}
                <Text text={line.replace("   ", "\n")} />
              </li>
            ))}
          </ol>
        </>
      )}
    </Loaded>
  );
}
