// Inside Discord, polls for the channel's table and opens it.

import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { type AsyncValue, useAsync } from "../components/hooks.ts";
import { bearerToken } from "./launch.ts";

const POLL_INTERVAL_MS = 4000;

/** The room that was last opened automatically. A player who has left it is not pulled back. */
let lastOpenedRoom: string | undefined;

/** Polls for the room code of the channel's table, and navigates to each new one. */
export function useChannelTable(): AsyncValue<string | null> {
  const [, navigate] = useLocation();

  const room = useAsync(async () => {
    const { findRoom } = await import("./discord.ts");
    return findRoom();
  });

  useEffect(() => {
    if (room.value && room.value !== lastOpenedRoom) {
      lastOpenedRoom = room.value;
      navigate(`/r/${room.value}`);
    }

    const isLoading = room.value === undefined && room.error === undefined;
    // Signing in again waits for a tap, since it may open Discord's dialog.
    if (!bearerToken.value || isLoading) return;

    const timer = setTimeout(room.retry, POLL_INTERVAL_MS);
    return () => clearTimeout(timer);
  });

  return room;
}

/** Runs `useChannelTable` while it is mounted, and draws nothing. */
export function ChannelTableWatcher(): null {
  useChannelTable();
  return null;
}
