// The home page inside Discord.

import { Link } from "wouter-preact";

import { useAction, useTitle } from "../components/hooks.ts";
import { Alert, Loaded } from "../components/Page.tsx";
import { Hero } from "../home/Hero.tsx";
import { useOpenRoom } from "../home/new-game.ts";
import { say } from "../words.ts";
import { useChannelTable } from "./channel-table.ts";

export function ActivityHome() {
  useTitle("");
  const room = useChannelTable();
  const { run, error } = useAction();
  const openRoom = useOpenRoom();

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
        <button onClick={() => run(() => openRoom("solo"))}>{say("web-against-computers")}</button>
        <Link href="/learn" class="button">
          {say("web-learn")}
        </Link>
      </div>
      <Alert message={error} />
    </>
  );

  return (
    <main class="page single">
      <Hero>
        <Loaded from={room}>{choices}</Loaded>
      </Hero>
    </main>
  );
}
