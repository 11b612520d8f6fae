// A room's page. It opens the connection, and picks the screen for what the room is doing.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { ChannelTableWatcher } from "../activity/channel-table.ts";
import { isInDiscord } from "../activity/launch.ts";
import { useAlertsOfRoom } from "../alerts/badge.ts";
import { ConfirmDialog } from "../components/Dialog.tsx";
import { ErrorPage, Page } from "../components/Page.tsx";
import { Table } from "../table/Table.tsx";
import { TableOver } from "../tournament/TableOver.tsx";
import type { CurrentTable, FinalStandings, RoomView, RoundEnd } from "../wire.ts";
import { Connecting, ConnectionBanner } from "./ConnectionStatus.tsx";
import { LobbyScreen } from "./LobbyScreen.tsx";
import { MatchEndScreen } from "./MatchEndScreen.tsx";
import { RoomDialog } from "./RoomDialog.tsx";
import { ClaimNotices } from "./SeatClaims.tsx";
import { type ConnectionClass, RoomSession } from "./session.ts";
import { useWakeLock } from "./wake-lock.ts";

interface MatchEnd {
  standings: FinalStandings;
  /** The last round's result. Only a page that was open when the match ended has it. */
  lastRound?: RoundEnd | null;
}

function endShownBy(table: CurrentTable): MatchEnd | undefined {
  if (table.type === "game" && table.standings) return { standings: table.standings, lastRound: table.round_end };
  if (table.type === "empty" && table.last) return { standings: table.last };
  return undefined;
}

/**
 * The match end to show, if any. It is held when someone else opens a rematch, so that the viewer can read on, until
 * they ask for the rematch themselves.
 */
function useMatchEnd(table: CurrentTable, room: RoomView): { end?: MatchEnd; moveOn: () => void } {
  const held = useRef<{ end: MatchEnd; namesVersion: number }>();
  const [hasMovedOn, setHasMovedOn] = useState(false);
  const moveOn = () => setHasMovedOn(true);

  const end = endShownBy(table);
  const isLobby = table.type === "lobby";
  useEffect(() => {
    if (!isLobby) setHasMovedOn(false);
  }, [isLobby]);

  if (end) {
    held.current = { end, namesVersion: room.names_version };
    return { end, moveOn };
  }

  const isHost = isLobby && table.people[0]?.person === room.me;
  const hasStaleNames = held.current?.namesVersion !== room.names_version;
  if (table.type === "game" || isHost || hasMovedOn || room.me === null || hasStaleNames) held.current = undefined;
  return { end: held.current?.end, moveOn };
}

function CurrentScreen({ session, room, table }: { session: RoomSession; room: RoomView; table: CurrentTable }) {
  const { end, moveOn } = useMatchEnd(table, room);
  const isShowingLastTrick = session.animation.finishedTrick.value !== undefined;

  if (table.type === "game" && (!end || isShowingLastTrick)) {
    return <Table session={session} room={room} game={table} />;
  }

  if (room.kind === "tournament") return <TableOver room={room} lastRound={end?.lastRound} />;

  const lobby = table.type === "lobby" ? table : undefined;
  if (end) return <MatchEndScreen session={session} room={room} {...end} rematch={lobby} onRematch={moveOn} />;
  return <LobbyScreen session={session} room={room} lobby={lobby} />;
}

export function RoomPage({ code, connectionClass }: { code: string; connectionClass: ConnectionClass }) {
  const session = useMemo(() => new RoomSession(code, connectionClass), [code]);
  const { connection } = session;
  useEffect(() => () => connection.close(), [session]);

  const room = connection.room.value;
  const table = connection.table.value;
  const dialog = session.dialog.value;

  const game = table?.type === "game" && !table.standings ? table : undefined;
  const isKeepingOthersWaiting = room?.kind !== "solo" && game !== undefined && game.felt.playable.length > 0;
  useAlertsOfRoom(room?.code ?? code, connection.isLive.value ? isKeepingOthersWaiting : undefined);
  useWakeLock(table?.type === "lobby" || (game !== undefined && !game.is_slow));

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

  const close = () => session.closeDialog();

  return (
    <>
      <CurrentScreen session={session} room={room} table={table} />
      {typeof dialog === "object" && <ConfirmDialog confirmation={dialog} onClose={close} />}
      {typeof dialog === "string" && (
        <RoomDialog key={dialog} name={dialog} session={session} room={room} table={table} />
      )}
      {isInDiscord && room.kind === "channel" && isOver && <ChannelTableWatcher />}
      <ClaimNotices connection={connection} />
      <ConnectionBanner connection={connection} />
    </>
  );
}
