// Which match end a room shows, if any.

import { useEffect, useRef, useState } from "preact/hooks";

import type { CurrentTable, FinalStandings, RoomView, RoundEnd, SeatInfo } from "../wire.ts";

export interface MatchEnd {
  standings: FinalStandings;
  /** The last round's result, and the seats that it names. Only a page that was open when the match ended has them. */
  lastRound?: RoundEnd | null;
  seats?: SeatInfo[];
}

export function endShownBy(table: CurrentTable): MatchEnd | undefined {
  if (table.type === "game" && table.standings)
    return { standings: table.standings, lastRound: table.round_end, seats: table.felt.seats };
  if (table.type === "empty" && table.last) return { standings: table.last };
  return undefined;
}

/**
 * The match end to show, if any. It is held when someone else opens a rematch, so that the viewer can read on, until
 * they ask for the rematch themselves.
 */
export function useMatchEnd(table: CurrentTable, room: RoomView): { end?: MatchEnd; moveOn: () => void } {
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
