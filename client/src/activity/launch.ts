// Whether the page runs as a Discord Activity, and its credential if so.

import { signal } from "@preact/signals";

/** Whether the page is inside Discord. Only the URL that it was opened with says so. */
export const isInDiscord = new URLSearchParams(location.search).has("frame_id");

/** Replaces the session cookie inside Discord. It is kept only in memory. */
export const bearerToken = signal<string | undefined>(undefined);
