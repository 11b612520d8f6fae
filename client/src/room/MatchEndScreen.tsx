// The screen at the end of a match: the standings, and the way to a rematch.

import { Page } from "../components/Page.tsx";
import { Loser } from "../table/RoundResult.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { FinalStandings, RoomView, RoundEnd } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, RoomControls } from "./Invite.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { Members } from "./LobbyScreen.tsx";
import { RecordButtons, Standings } from "./Records.tsx";
import type { RoomSession } from "./session.ts";

interface Props {
  session: RoomSession;
  room: RoomView;
  standings: FinalStandings;
  lastRound?: RoundEnd | null;
  /** Who has opened the next table, if anyone has. */
  rematchHost?: string;
}

export function MatchEndScreen({ session, room, standings, lastRound, rematchHost }: Props) {
  const canJoin = room.kind !== "channel" || rematchHost !== undefined;
  return (
    <Page title={say("standings-title")}>
      {room.has_tournament && <TournamentBanner code={room.code} tournament={session.connection.tournament.value} />}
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
        <RecordButtons session={session} room={room} />
      </section>
      {room.kind === "friends" && (
        <section class="panel">
          <InviteLink room={room} />
          <Members session={session} room={room} />
          <RoomControls session={session} room={room} />
        </section>
      )}
      <div class="bottom-bar">
        {rematchHost && <p role="status">{say("web-rematch-open", { name: rematchHost })}</p>}
        {canJoin ? (
          <JoinForm session={session} room={room} memberLabel={say("button-rematch")} />
        ) : (
          <p>{say("room-starts-elsewhere")}</p>
        )}
      </div>
    </Page>
  );
}
