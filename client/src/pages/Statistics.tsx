import { deviceGames } from "../offline/queries.ts";
import { LEDGER, shelf } from "../offline/shelf.ts";
import { Page } from "../parts/Page.tsx";
import { serverGames } from "../queries.ts";
import { PlayerStatistics } from "../room/Records.tsx";
import { say } from "../words.ts";

/** Of solo games. Those played on the server and those played on this device are never added together. */
export function StatisticsPage() {
  return (
    <Page title={say("web-solo-statistics")}>
      <section class="panel">
        <PlayerStatistics source={serverGames} />
      </section>
      {shelf.read(LEDGER) !== null && (
        <section class="panel">
          <h2>{say("web-offline-games")}</h2>
          <PlayerStatistics source={deviceGames} />
        </section>
      )}
    </Page>
  );
}
