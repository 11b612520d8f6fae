// The statistics of solo games. Games on the server and games on this device are never added together.

import { Page } from "../components/Page.tsx";
import { deviceGames } from "../offline/queries.ts";
import { LEDGER_KEY, savedGames } from "../offline/saved-games.ts";
import { serverGames } from "../queries.ts";
import { PlayerStatistics } from "../room/Records.tsx";
import { say } from "../words.ts";

export function StatisticsPage() {
  return (
    <Page title={say("web-solo-statistics")}>
      <section class="panel">
        <PlayerStatistics source={serverGames} />
      </section>
      {savedGames.read(LEDGER_KEY) !== null && (
        <section class="panel">
          <h2>{say("web-offline-games")}</h2>
          <PlayerStatistics source={deviceGames} />
        </section>
      )}
    </Page>
  );
}
