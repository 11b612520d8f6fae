import { Link } from "wouter-preact";

import { say } from "../words.ts";
import { useTournament } from "./following.ts";

/** In a room that has a tournament open. It leads a player to their table from there too. */
export function TournamentBanner({ code }: { code: string }) {
  const tournament = useTournament(code).page?.tournament;
  return (
    <section class="panel green">
      <h2>{tournament?.title ?? say("tournament-title")}</h2>
      <p>{tournament?.status[0] ?? say("web-loading")}</p>
      <Link href={`/t/${code}`} class="button primary">
        {say("web-to-tournament")}
      </Link>
    </section>
  );
}
