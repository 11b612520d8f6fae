// What a room's page says while its connection is down.

import { Link } from "wouter-preact";

import { say } from "../words.ts";
import type { Connection } from "./connection.ts";

/** Stands in for the room until its first view has arrived. */
export function Connecting({ connection }: { connection: Connection }) {
  const problem = connection.problem.value?.message;
  const diagnosis = connection.diagnosis.value;
  if (diagnosis === undefined) {
    return (
      <p class="muted" role="status">
        {problem ?? say("web-connecting")}
      </p>
    );
  }

  return (
    <section class="panel">
      <p role="alert">{diagnosis}</p>
      <div class="row">
        <button onClick={() => connection.restart()}>{say("button-again")}</button>
        <Link href="/" class="button">
          {say("web-to-my-games")}
        </Link>
      </div>
    </section>
  );
}

/** Floats over a view that has gone stale. */
export function ConnectionBanner({ connection }: { connection: Connection }) {
  const diagnosis = connection.diagnosis.value;
  return (
    <aside class="connection-banner" aria-live="polite" aria-label={say("web-connection")}>
      {!connection.isLive.value && (
        <p>
          {connection.problem.value?.message ?? say("web-reconnecting")}
          {diagnosis && <small>{diagnosis}</small>}
        </p>
      )}
    </aside>
  );
}
