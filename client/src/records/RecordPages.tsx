// The pages of a person's statistics and past matches, wherever they played.
// Games on the server and games on this device are never added together.

import { useMemo, useState } from "preact/hooks";
import { Link } from "wouter-preact";

import { get } from "../api.ts";
import { Field } from "../components/Fields.tsx";
import { useAsync } from "../components/hooks.ts";
import { Columns, Loaded, Page } from "../components/Page.tsx";
import { Celebration } from "../ending/Celebration.tsx";
import { Avatar } from "../faces/Avatar.tsx";
import { Fan } from "../home/Hero.tsx";
import { deviceGames } from "../offline/queries.ts";
import { LEDGER_KEY, savedGames } from "../offline/saved-games.ts";
import { serverRecords, useQuery } from "../queries.ts";
import type { FormField, OwnRecords, RoomLink } from "../wire.ts";
import { say } from "../words.ts";
import { PastMatches } from "./PastMatches.tsx";
import { PlayerStatistics, Totals } from "./Statistics.tsx";

const myMatches = serverRecords(null);

function placeName(place: RoomLink | null): string {
  return place?.title ?? say("web-against-computers");
}

/** Each room has ratings of its own, so the details are shown for one place at a time. */
function StatisticsByPlace({ places }: Pick<OwnRecords, "places">) {
  const [index, setIndex] = useState(0);
  const place = places[index] ?? null;
  const source = useMemo(() => serverRecords(place), [place?.code]);
  const options: FormField["options"] = places.map((place, index) => [String(index), placeName(place)]);

  return (
    <section class="panel">
      {places.length > 1 ? (
        <Field
          field={{ key: "place", label: say("web-where"), value: String(index), help: null, options }}
          onChange={(_, index) => setIndex(Number(index))}
        />
      ) : (
        <h2>{placeName(place)}</h2>
      )}
      <PlayerStatistics source={source} />
    </section>
  );
}

function NothingYet() {
  return (
    <section class="panel green">
      <Avatar player={{ name: "", computer: 2 }} />
      <p>{say("web-no-records")}</p>
      <div class="row">
        <Link href="/" class="button primary">
          {say("web-to-my-games")}
        </Link>
      </div>
    </section>
  );
}

export function StatisticsPage() {
  const records = useAsync(() => get<OwnRecords>("me/records"));
  const hasDeviceResults = savedGames.read(LEDGER_KEY) !== null;

  const draw = ({ totals, places }: OwnRecords) => {
    if (!totals) return !hasDeviceResults && <NothingYet />;
    return (
      <>
        {places.length > 1 && (
          <section class="panel">
            <h2>{say("web-everywhere")}</h2>
            <Totals totals={totals} />
          </section>
        )}
        <StatisticsByPlace places={places} />
      </>
    );
  };

  return (
    <Page title={say("web-statistics")} look="wide">
      <Loaded from={records}>{draw}</Loaded>
      {hasDeviceResults && (
        <section class="panel">
          <h2>{say("web-offline-games")}</h2>
          <PlayerStatistics source={deviceGames} />
        </section>
      )}
    </Page>
  );
}

/** The newest match's winner, above the list or beside it. */
function LatestMatch() {
  const [latest] = useQuery(myMatches, { type: "matches", limit: 1 }).value ?? [];
  return (
    <div class="latest-match">
      {latest ? (
        <Celebration standings={latest.standings} />
      ) : (
        <div class="panel green celebration">
          <Fan />
        </div>
      )}
    </div>
  );
}

export function MatchesPage() {
  const lists = (
    <>
      <section class="panel">
        <PastMatches source={myMatches} firstOpen={location.hash.slice(1)} />
      </section>
      {savedGames.ended().length > 0 && (
        <section class="panel">
          <h2>{say("web-offline-games")}</h2>
          <PastMatches source={deviceGames} />
        </section>
      )}
    </>
  );

  return (
    <Page title={say("web-past-matches")} look="wide">
      <Columns first={<LatestMatch />} second={lists} />
    </Page>
  );
}
