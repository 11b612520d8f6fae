import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { type Loading, useLoaded } from "../parts/hooks.ts";
import { bearer } from "./launch.ts";

const LOOK_EVERY_MS = 4000;

/** The last table that the page was taken to. One that they have walked away from doesn't pull them back. */
let shown: string | undefined;

/** Keeps looking for the channel's table, and goes to a new one. */
export function useLookout(): Loading<string | null> {
  const [, navigate] = useLocation();
  const room = useLoaded(async () => (await import("./discord.ts")).findRoom());
  useEffect(() => {
    if (room.value && room.value !== shown) navigate(`/r/${(shown = room.value)}`);
    // Signing in again waits for a tap, since it may open Discord's dialog.
    if (!bearer.value || (room.value === undefined && room.error === undefined)) return;
    const timer = setTimeout(room.retry, LOOK_EVERY_MS);
    return () => clearTimeout(timer);
  });
  return room;
}

export function Lookout(): null {
  useLookout();
  return null;
}
