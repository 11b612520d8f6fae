import { useEffect } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";

import { Page } from "../parts/Page.tsx";
import { Loser } from "../table/RoundResult.tsx";
import type { RoomView, RoundEnd } from "../wire.ts";
import { say } from "../words.ts";

/** As multiples of the pause before a computer's card. */
const BEATS_TO_READ = 6;

/** The end of a tournament's table. It goes back by itself, so that nobody misses their next one. */
export function TableOver({ room: { way_back, pace_ms }, lastRound }: { room: RoomView; lastRound?: RoundEnd | null }) {
  const [, navigate] = useLocation();
  useEffect(() => {
    if (!way_back) return;
    const timer = setTimeout(
      () => navigate(`/t/${way_back}`, { replace: true }),
      lastRound ? pace_ms * BEATS_TO_READ : 0,
    );
    return () => clearTimeout(timer);
  }, [way_back]);
  return (
    <Page title={say("tournament-title")}>
      {lastRound && (
        <section class="panel green" role="status">
          <Loser end={lastRound} />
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
