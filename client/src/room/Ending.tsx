// The end of a match.

import { Page } from "../parts/Page.tsx";
import { Loser } from "../table/RoundResult.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { FinalStandings, RoomView, RoundEnd } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, RoomControls } from "./Invite.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { Members } from "./Lobby.tsx";
import { RecordButtons, Standings } from "./Records.tsx";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  room: RoomView;
  standings: FinalStandings;
  lastRound?: RoundEnd | null;
  /** Who has opened the next table, if anyone has. */
  rematchHost?: string;
}

export function Ending({ visit, room, standings, lastRound, rematchHost }: Props) {
  const canJoin = room.kind !== "channel" || rematchHost !== undefined;
  return (
    <Page title={say("standings-title")}>
      {room.has_tournament && <TournamentBanner code={room.code} tournament={visit.connection.tournament.value} />}
      {lastRound && (
        <section class="panel green" role="status">
          <Loser end={lastRound} />
        </section>
      )}
      <section class="panel">
        <h2>{standings.headline}</h2>
        {standings.rows.length > 0 && <Standings standings={standings} />}
      </section>
      <section class="panel">
        <RecordButtons visit={visit} room={room} />
      </section>
      {room.kind === "friends" && (
        <section class="panel">
          <InviteLink room={room} />
          <Members visit={visit} room={room} />
          <RoomControls visit={visit} room={room} />
        </section>
      )}
      <div class="dock">
        {rematchHost && <p role="status">{say("web-rematch-open", { name: rematchHost })}</p>}
        {canJoin ? (
          <JoinForm visit={visit} room={room} again={say("button-rematch")} />
        ) : (
          <p>{say("room-starts-elsewhere")}</p>
        )}
      </div>
    </Page>
  );
}
