// The home page's lists of games and rooms.

import { useState } from "preact/hooks";

import { isServerUnreachable } from "../api.ts";
import { ConfirmDialog } from "../components/Dialog.tsx";
import { useAsync } from "../components/hooks.ts";
import { IconButton, type IconName } from "../components/Icon.tsx";
import { Row } from "../components/Row.tsx";
import { me } from "../me.ts";
import { savedGames } from "../offline/saved-games.ts";
import { askServer } from "../queries.ts";
import { matchOccasion, matchOutcome } from "../records/match-summary.ts";
import type { PastMatch, RoomSummary } from "../wire.ts";
import { comingTime, dateAndTime, roughDuration, say } from "../words.ts";

const RECENT_MATCHES = 3;

function turnText({ ms_left }: RoomSummary): string {
  const turn = say("web-your-turn");
  return ms_left === null ? turn : `${turn} · ${say("time-left", { time: roughDuration(ms_left) })}`;
}

function iconOf({ is_my_turn, playing, next_game_at }: RoomSummary): IconName {
  if (is_my_turn) return "bell";
  if (playing) return "cards";
  return next_game_at === null ? "people" : "calendar";
}

/** What is going on in a room. The time at which a solo game began tells it from another. */
function RoomDetail({ room }: { room: RoomSummary }) {
  const { kind, names, playing, progress, started_at, next_game_at, is_my_turn } = room;
  const company = kind === "solo" ? dateAndTime(started_at ?? room.used_at) : names;

  return (
    <>
      {is_my_turn && <strong>{turnText(room)}</strong>}
      {!playing && next_game_at !== null && <strong>{say("web-your-time", { time: comingTime(next_game_at) })}</strong>}
      {playing && <span>{[playing, progress].filter(Boolean).join(" · ")}</span>}
      {(kind === "solo" || room.title) && <bdi>{company}</bdi>}
    </>
  );
}

export function RoomRows({ rooms }: { rooms: RoomSummary[] }) {
  const drawRow = (room: RoomSummary) => {
    const label = room.kind === "solo" ? say("web-against-computers") : <bdi>{room.title ?? room.names}</bdi>;
    return (
      <Row
        key={room.code}
        picture={iconOf(room)}
        label={label}
        detail={<RoomDetail room={room} />}
        to={`/r/${room.code}`}
      />
    );
  };
  return <ul class="list rows">{rooms.map(drawRow)}</ul>;
}

export function RoomList({ title, rooms, look = "" }: { title: string; rooms: RoomSummary[]; look?: string }) {
  if (rooms.length === 0) return null;
  return (
    <section class={`panel ${look}`}>
      <h2>{title}</h2>
      <RoomRows rooms={rooms} />
    </section>
  );
}

export function RecentMatches() {
  const canAsk = me.value?.is_signed_in && !isServerUnreachable.value;
  const loaded = useAsync(async () => (canAsk ? askServer({ type: "matches", limit: RECENT_MATCHES }) : []), [canAsk]);
  const matches = loaded.value ?? [];
  if (matches.length === 0 && savedGames.ended().length === 0) return null;

  const drawRow = (match: PastMatch) => {
    const hasWon = match.standings.rows.some(({ is_me, is_winner }) => is_me && is_winner);
    return (
      <Row
        key={match.id}
        picture={hasWon ? "trophy" : "score"}
        label={matchOutcome(match)}
        detail={matchOccasion(match)}
        to={`/matches#${match.id}`}
      />
    );
  };

  return (
    <section class="panel">
      <h2>{say("web-past-matches")}</h2>
      <ul class="list rows">
        {matches.map(drawRow)}
        <Row picture="history" label={say("web-all-matches")} to="/matches" />
      </ul>
    </section>
  );
}

export function DeviceGames() {
  /** The game that the player is being asked about. */
  const [asked, setAsked] = useState<string>();
  const ids = savedGames.inPlay();
  if (ids.length === 0) return null;

  const title = say("web-discard-game");
  const text = say("web-discard-game-question");

  return (
    <section class="panel">
      <h2>{say("web-offline-games")}</h2>
      <ul class="list rows">
        {ids.map((id) => (
          <Row
            key={id}
            picture="offline"
            label={say("web-against-computers")}
            detail={dateAndTime(Number(id))}
            to={`/offline/${id}`}
          >
            <IconButton name="close" label={title} onClick={() => setAsked(id)} />
          </Row>
        ))}
      </ul>
      {asked && (
        <ConfirmDialog
          confirmation={{ title, text, yes: title, onYes: () => savedGames.discard(asked) }}
          onClose={() => setAsked(undefined)}
        />
      )}
    </section>
  );
}
