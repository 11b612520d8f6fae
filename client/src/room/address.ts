// Keeps the address bar on a room's current link, since people copy it from there.

import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";

import type { RoomView } from "../wire.ts";

export function useCurrentLink(page: "/r" | "/t", room: RoomView | undefined): void {
  const current = room?.kind === "friends" ? `${page}/${room.code}` : undefined;
  // Back can return to an entry of the history that still has an older link.
  const [address] = useLocation();

  useLayoutEffect(() => {
    if (current && current !== address) history.replaceState(history.state, "", current);
  }, [current, address]);
}
