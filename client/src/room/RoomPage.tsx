// A room's page. It opens the connection, and picks the screen for what the room is doing.

import { useEffect, useRef } from "preact/hooks";

import { ChannelTableWatcher } from "../activity/channel-table.ts";
import { isInDiscord } from "../activity/launch.ts";
import { useAlertsOfRoom } from "../alerts/badge.ts";
import { ConfirmDialog } from "../components/Dialog.tsx";
import { lazy } from "../components/lazy.tsx";
import { ErrorPage, Page } from "../components/Page.tsx";
import { RoomFaces } from "../faces/Avatar.tsx";
import { Table } from "../table/Table.tsx";
import type { CurrentTable, RoomView } from "../wire.ts";
import { useCurrentLink } from "./address.ts";
import { Connecting, ConnectionBanner } from "./ConnectionStatus.tsx";
import { useMatchEnd } from "./match-end.ts";
import { ClaimNotices } from "./SeatClaims.tsx";
import { type ConnectionClass, RoomSession } from "./session.ts";
import { useWakeLock } from "./wake-lock.ts";

/** A room's other screens are fetched this long after it opens, so that a match can end on a bad connection. */
const PRELOAD_DELAY_MS = 4000;

export const LobbyScreen = lazy(async () => (await import("../lobby/LobbyScreen.tsx")).LobbyScreen);
const MatchEndScreen = lazy(async () => (await import("../ending/MatchEndScreen.tsx")).MatchEndScreen);
const OpenTableLobby = lazy(async () => (await import("../lobby/OpenTableLobby.tsx")).OpenTableLobby);
const RoomDialog = lazy(async () => (await import("../menu/RoomDialog.tsx")).RoomDialog);
const TableOver = lazy(async () => (await import("../tournament/TableOver.tsx")).TableOver);

function preloadScreens(): void {
  for (const screen of [RoomDialog, MatchEndScreen, LobbyScreen, TableOver]) screen.preload();
}

function CurrentScreen({ session, room, table }: { session: RoomSession; room: RoomView; table: CurrentTable }) {
  const { end, moveOn } = useMatchEnd(table, room);
  const isShowingLastTrick = session.animation.finishedTrick.value !== undefined;

  if (table.type === "game" && (!end || isShowingLastTrick)) {
    return <Table key={table.id} session={session} room={room} game={table} />;
  }

  if (room.kind === "tournament") return <TableOver room={room} end={end} />;

  const lobby = table.type === "lobby" ? table : undefined;
  if (room.kind === "strangers" && !end) return <OpenTableLobby session={session} room={room} lobby={lobby} />;

  return (
    <>
      {end ? (
        <MatchEndScreen session={session} room={room} end={end} rematch={lobby} onRematch={moveOn} />
      ) : (
        <LobbyScreen session={session} room={room} lobby={lobby} />
      )}
      <ClaimNotices connection={session.connection} />
    </>
  );
}

function Room({ session }: { session: RoomSession }) {
  const { connection } = session;
  const room = connection.room.value;
  const table = connection.table.value;
  const dialog = session.dialogs.value.at(-1);
  const confirmation = session.confirmation.value;

  useEffect(() => {
    const timer = setTimeout(preloadScreens, PRELOAD_DELAY_MS);
    return () => {
      clearTimeout(timer);
      connection.close();
    };
  }, []);

  const game = table?.type === "game" && !table.standings ? table : undefined;
  const isKeepingOthersWaiting = room?.kind !== "solo" && game !== undefined && game.felt.playable.length > 0;
  useAlertsOfRoom(room?.code ?? session.code, connection.isLive.value ? isKeepingOthersWaiting : undefined);
  useWakeLock(table?.type === "lobby" || (game !== undefined && !game.is_slow));
  useCurrentLink("/r", room);

  const problem = connection.problem.value?.message;
  if (problem && connection.hasFatalProblem) return <ErrorPage message={problem} retry={() => connection.restart()} />;

  if (!room || !table) {
    return (
      <Page title="">
        <Connecting connection={connection} />
      </Page>
    );
  }

  const isOver = table.type === "empty" || (table.type === "game" && table.standings !== null);

  return (
    <RoomFaces.Provider value={room.faces}>
      <CurrentScreen session={session} room={room} table={table} />
      {dialog && <RoomDialog key={dialog} name={dialog} session={session} room={room} table={table} />}
      {confirmation && <ConfirmDialog confirmation={confirmation} onClose={() => session.ask(undefined)} />}
      {isInDiscord && room.kind === "channel" && isOver && <ChannelTableWatcher />}
      <ConnectionBanner connection={connection} />
    </RoomFaces.Provider>
  );
}

/** The session goes on when the address changes only to the same room's new link. */
export function RoomPage({ code, connectionClass }: { code: string; connectionClass: ConnectionClass }) {
  const session = useRef<RoomSession>();
  if (!session.current?.isReachedBy(code)) session.current = new RoomSession(code, connectionClass);

  return <Room key={session.current.code} session={session.current} />;
}
