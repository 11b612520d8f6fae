// The screen at the end of a match: the standings, and the way to a rematch.

import { useAction } from "../components/hooks.ts";
import { Alert, Page } from "../components/Page.tsx";
import { Loser } from "../table/RoundResult.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { FinalStandings, Lobby, RoomView, RoundEnd } from "../wire.ts";
import { say } from "../words.ts";
import { InviteLink, RoomControls } from "./Invite.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { Members } from "./LobbyScreen.tsx";
import { RecordButtons, Standings } from "./Records.tsx";
import { ClaimSeat } from "./SeatClaims.tsx";
import type { RoomSession } from "./session.ts";

interface Props {
  session: RoomSession;
  room: RoomView;
  standings: FinalStandings;
  lastRound?: RoundEnd | null;
  /** The next table, if someone has opened it. */
  rematch?: Lobby;
  onRematch: () => void;
}

/** Says who wants a rematch. Someone whom it has brought along can get up again. */
function RematchStatus({ session, rematch }: { session: RoomSession; rematch: Lobby }) {
  const { run, error } = useAction();
  const name = rematch.people[0]?.name ?? "";
  if (!rematch.can.includes("leave")) return <p role="status">{say("web-rematch-open", { name })}</p>;

  return (
    <div class="bar">
      <p class="grow" role="status">
        {say("web-rematch-open", { name })} {say("web-rematch-seated")}
      </p>
      <button onClick={() => run(() => session.send({ type: "leave", confirmed: false }))}>
        {say("button-leave")}
      </button>
      <Alert message={error} />
    </div>
  );
}

export function MatchEndScreen({ session, room, standings, lastRound, rematch, onRematch }: Props) {
  const canJoin = room.kind !== "channel" || rematch !== undefined;
  return (
    <Page title={say("standings-title")} layout="columns">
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
        {rematch && <RematchStatus session={session} rematch={rematch} />}
        {canJoin ? (
          <JoinForm session={session} room={room} memberLabel={say("button-rematch")} onJoined={onRematch} />
        ) : (
          <p>{say("room-starts-elsewhere")}</p>
        )}
        <ClaimSeat connection={session.connection} />
      </div>
    </Page>
  );
}
