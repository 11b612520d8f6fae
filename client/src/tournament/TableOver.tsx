// The screen at the end of a tournament's table.

import { useEffect } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";

import { Page } from "../components/Page.tsx";
import type { MatchEnd } from "../room/match-end.ts";
import { Loser } from "../table/RoundResult.tsx";
import type { RoomView } from "../wire.ts";
import { say } from "../words.ts";

/** How long the result stays, in beats. A beat is the delay before a computer's card. */
const BEATS_TO_READ = 6;

/** Returns to the tournament's page by itself, so that nobody misses their next table. */
export function TableOver({ room: { way_back, pace_ms }, end }: { room: RoomView; end?: MatchEnd }) {
  const lastRound = end?.lastRound;
  const [, navigate] = useLocation();
  useEffect(() => {
    if (!way_back) return;

    const delay = lastRound ? pace_ms * BEATS_TO_READ : 0;
    const timer = setTimeout(() => navigate(`/t/${way_back}`, { replace: true }), delay);
    return () => clearTimeout(timer);
  }, [way_back]);

  return (
    <Page title={say("tournament-title")}>
      {lastRound && (
        <section class="panel green" role="status">
          <Loser end={lastRound} seats={end.seats} />
        </section>
      )}
      <section class="panel">
        <p>{say("sitting-over")}</p>
        {way_back && (
          <Link href={`/t/${way_back}`} replace class="button primary">
            {say("web-to-tournament")}
          </Link>
        )}
      </section>
    </Page>
  );
}
