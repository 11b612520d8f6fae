import { signal } from "@preact/signals";

/** The page is inside Discord, as an Activity. Only its first address says so. */
export const isInDiscord = new URLSearchParams(location.search).has("frame_id");

/** There it takes the place of the cookie, and is kept nowhere else. */
export const bearer = signal<string | undefined>(undefined);
