// A room on a television: its table, and beside it the way to join. The server sends a screen no hand.

import { useTitle } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { QrCode } from "../components/ShareLink.tsx";
import { Celebration } from "../ending/Celebration.tsx";
import { Fan } from "../home/Hero.tsx";
import { LobbyTable } from "../lobby/LobbyTable.tsx";
import { Standings } from "../records/Standings.tsx";
import { endShownBy } from "../room/match-end.ts";
import { inviteLink, nextGameText, type RoomProps } from "../room/RoomParts.tsx";
import { LiveTableArea, resultToShow, seatOverlays } from "../table/LiveTableArea.tsx";
import { RoundResult } from "../table/RoundResult.tsx";
import { Seat } from "../table/Seat.tsx";
import { waitingText } from "../table/StatusBar.tsx";
import { Suits } from "../table/Table.tsx";
import type { CurrentTable, Game } from "../wire.ts";
import { say } from "../words.ts";

interface Props extends RoomProps {
  table: CurrentTable;
}

/** A browser that refuses, or has no such mode, goes on showing the page in its window. */
export function enterFullScreen(): void {
  // eslint-disable-next-line baseline-js/use-baseline -- It is looked for first.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
}

function Match({ session, game }: Pick<Props, "session"> & { game: Game }) {
  const result = resultToShow(session, game);
  const isLive = session.connection.isLive.value;

  return (
    <div class={isLive ? "tv-table" : "tv-table is-stale"} style={{ "--beat": `${session.animation.beatMs}ms` }}>
      <LiveTableArea session={session} game={game} tableView={game.felt}>
        {result && <RoundResult end={result} seats={game.felt.seats} />}
      </LiveTableArea>
      <div class="status">
        <Seat tableView={game.felt} seat={0} {...seatOverlays(session, game)} />
      </div>
    </div>
  );
}

function MainPicture({ session, room, table }: Props) {
  const end = endShownBy(table);
  const isShowingLastTrick = session.animation.finishedTrick.value !== undefined;

  if (table.type === "game" && (!end || isShowingLastTrick)) return <Match session={session} game={table} />;

  if (table.type === "lobby") {
    return (
      <LobbyTable session={session} room={room} lobby={table}>
        <Fan />
        <h2>{table.title}</h2>
        <p>{say("web-waiting-for-host", { name: table.people[0]?.name ?? "" })}</p>
      </LobbyTable>
    );
  }

  if (!end) return <p class="panel green">{say("web-no-table")}</p>;

  return (
    <div class="tv-end">
      <Celebration standings={end.standings} />
      {end.standings.rows.length > 0 && (
        <section class="panel">
          <Standings standings={end.standings} reactions={session.animation.reactions} />
        </section>
      )}
    </div>
  );
}

export function TvScreen({ session, room, table, onClose }: Props & { onClose: () => void }) {
  const game = table.type === "game" && !table.standings ? table : undefined;
  useTitle(room.title ?? "");

  return (
    <main class="tv">
      <MainPicture session={session} room={room} table={table} />
      <div class="tv-side">
        <h1>
          <bdi>{room.title}</bdi>
        </h1>
        {game && (
          <div class="tv-status" role="status">
            <p>{game.round}</p>
            <strong>{waitingText(game)}</strong>
            <Suits session={session} tableView={game.felt} />
          </div>
        )}
        {!game && room.next_game && <p>{nextGameText(room.next_game)}</p>}
        {room.is_locked ? (
          <p class="tv-join">{say("web-is-locked")}</p>
        ) : (
          <p class="tv-join">
            <QrCode link={inviteLink(room)} />
            {say("web-scan-to-join")}
          </p>
        )}
        <div class="tv-controls">
          <IconButton name="expand" label={say("web-full-screen")} onClick={enterFullScreen} />
          <IconButton name="close" label={say("web-tv-stop")} onClick={onClose} />
        </div>
      </div>
    </main>
  );
}
