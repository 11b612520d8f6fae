import { Link } from "wouter-preact";

import type { TournamentSheet } from "../wire.ts";
import { say } from "../words.ts";
import { useLeadToTable } from "./lead-to-table.ts";

/** In a room that has a tournament open. It leads a player to their table from there too. */
export function TournamentBanner({ code, tournament }: { code: string; tournament?: TournamentSheet }) {
  useLeadToTable(tournament);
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
