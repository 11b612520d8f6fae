// The screen at the end of a match: its winner, what it changed, and the way to a rematch.

import { useEffect } from "preact/hooks";

import { useAction } from "../components/hooks.ts";
import { Alert, Columns, Page } from "../components/Page.tsx";
import { Row } from "../components/Row.tsx";
import { DailyResults } from "../daily/DailyPanels.tsx";
import { useToday } from "../daily/status.ts";
import { suitableLevel } from "../home/NextLevel.tsx";
import { useQuery } from "../queries.ts";
import { Standings } from "../records/Standings.tsx";
import { JoinForm } from "../room/JoinForm.tsx";
import type { MatchEnd } from "../room/match-end.ts";
import { PlayOnline } from "../room/PlayOnline.tsx";
import { HeaderButtons, LessonRow, NextGameRow, type RoomProps } from "../room/RoomParts.tsx";
import { ClaimSeat } from "../room/SeatClaims.tsx";
import type { RoomSession } from "../room/session.ts";
import { Loser } from "../table/RoundResult.tsx";
import { TournamentBanner } from "../tournament/Banner.tsx";
import type { FinalStandings, Lobby } from "../wire.ts";
import { say } from "../words.ts";
import { Celebration } from "./Celebration.tsx";
import { ShareResult } from "./ShareResult.tsx";

interface Props extends RoomProps {
  end: MatchEnd;
  /** The next table, if someone has opened it. */
  rematch?: Lobby;
  onRematch: () => void;
}

/** What the match did to the viewer's rating. Its space is kept while it loads. */
function RatingChange({ session, room, match }: RoomProps & { match: string }) {
  const { value, error } = useQuery(session.connection, { type: "rating", match });
  useEffect(() => {
    if (value && room.kind === "solo") suitableLevel.value = value.suitable_level;
  }, [value]);

  if (error) return null;
  if (!value) return <p class="panel rating-change muted">{say("web-loading")}</p>;

  const { rating, change, rounds_until_settled: count } = value;
  const settling = count > 0 ? say("web-settling", { count }) : undefined;
  const note = change === null ? say("web-not-rated") : settling;

  return (
    <p class="panel rating-change">
      <span class="grow">
        {say("web-your-rating")}
        {note && <small>{note}</small>}
      </span>
      <strong>{rating}</strong>
      {change !== null && (
        <b class={change < 0 ? "fall" : "rise"} dir="ltr">{`${change < 0 ? "−" : "+"}${Math.abs(change)}`}</b>
      )}
    </p>
  );
}

/** Shows today's counted try, which is not this match if this was practice. */
function DailyEnd({ standings }: { standings: FinalStandings }) {
  const { value: today, error } = useToday();
  if (!today && !error) return <p class="panel muted">{say("web-loading")}</p>;
  if (today?.progress.type !== "over") return <Celebration standings={standings} />;

  return <DailyResults today={today} result={today.progress.result} />;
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

export function MatchEndScreen({ session, room, end: { standings, lastRound, seats }, rematch, onRematch }: Props) {
  const canJoin = room.kind !== "channel" || rematch !== undefined;
  const offersRematch = canJoin && room.kind !== "strangers";
  const hasPlayed = room.has_records && standings.rows.some(({ is_me }) => is_me);
  const rematchLabel = standings.is_daily ? say("daily-practise") : say("button-rematch");
  const isFriends = room.kind === "friends";

  const outcome = (
    <>
      {room.has_tournament && <TournamentBanner code={room.code} tournament={session.connection.tournament.value} />}
      {standings.is_daily ? <DailyEnd standings={standings} /> : <Celebration standings={standings} />}
      {hasPlayed && !standings.is_daily && <RatingChange session={session} room={room} match={standings.id} />}
    </>
  );

  const details = (
    <>
      <section class="panel">
        <h2>{say("standings-title")}</h2>
        {standings.rows.length === 0 && <p class="muted">{say("web-no-round-finished")}</p>}
        {standings.rows.length > 0 && <Standings standings={standings} reactions={session.animation.reactions} />}
      </section>
      {lastRound && (
        <section class="panel green">
          <Loser end={lastRound} seats={seats} />
        </section>
      )}
      <ul class="panel list rows">
        <LessonRow room={room} />
        {hasPlayed && <Row picture="hint" label={say("web-review")} to={() => session.openDialog("review")} />}
        {room.has_records && (
          <Row picture="trophy" label={say("web-records")} to={() => session.openDialog("records")} />
        )}
        <NextGameRow session={session} room={room} />
        {isFriends && <Row picture="share" label={say("web-invite")} to={() => session.openDialog("invite")} />}
      </ul>
    </>
  );

  return (
    <Page
      title={room.title ?? standings.title}
      action={<HeaderButtons session={session} room={room} />}
      look="match-end"
    >
      <Columns first={outcome} second={details} />
      <div class="bottom-bar">
        {rematch && <RematchStatus session={session} rematch={rematch} />}
        <div class="row">
          {room.me !== null && !standings.is_daily && (
            <ShareResult standings={standings} roomName={room.name} time={lastRound ? Date.now() : undefined} />
          )}
          {room.kind === "strangers" && <PlayOnline look="primary" />}
          {offersRematch && <JoinForm session={session} room={room} memberLabel={rematchLabel} onJoined={onRematch} />}
        </div>
        {!canJoin && <p>{say("room-starts-elsewhere")}</p>}
        <ClaimSeat connection={session.connection} />
      </div>
    </Page>
  );
}
