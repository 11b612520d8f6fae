import { Link } from "wouter-preact";

import { Hero, useOpenRoom } from "../pages/Home.tsx";
import { useAttempt, useTitle } from "../parts/hooks.ts";
import { Alert, Loaded } from "../parts/Page.tsx";
import { say } from "../words.ts";
import { useLookout } from "./lookout.ts";

/** What takes the place of the home page inside Discord. */
export function ActivityHome() {
  useTitle("");
  const [room, { run, error }, openRoom] = [useLookout(), useAttempt(), useOpenRoom()];
  const choices = (code: string | null) => (
    <>
      {code ? (
        <Link href={`/r/${code}`} class="button primary big">
          {say("web-to-the-table")}
        </Link>
      ) : (
        <p role="status">{say("web-no-table-here", { start: "/bondi start" })}</p>
      )}
      <div class="row">
        <button onClick={() => run(() => openRoom(true))}>{say("web-against-computers")}</button>
        <Link href="/learn" class="button">
          {say("web-learn")}
        </Link>
      </div>
      <Alert message={error} />
    </>
  );
  return (
    <main class="page home">
      <Hero />
      <section class="panel">
        <Loaded from={room}>{choices}</Loaded>
      </section>
    </main>
  );
}
