// The banner in a room that has a tournament open.

import { Link } from "wouter-preact";

import type { TournamentView } from "../wire.ts";
import { say } from "../words.ts";
import { useGoToMyTable } from "./go-to-my-table.ts";

/** Links to the tournament. Like the tournament's page, it takes a player to their table when that opens. */
export function TournamentBanner({ code, tournament }: { code: string; tournament?: TournamentView }) {
  useGoToMyTable(tournament);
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
