// One line about a finished match.

import type { PastMatch } from "../wire.ts";
import { dateAndTime, say } from "../words.ts";

export function matchOutcome({ standings: { rows, headline, loser_title } }: PastMatch): string {
  const mine = rows.find(({ is_me }) => is_me);
  if (!mine || mine.is_winner || loser_title === null) return headline;
  return say("web-my-place", { place: mine.place, seats: rows.length });
}

export function matchOccasion({ standings, room, started_at }: PastMatch): string {
  return `${room?.title ?? standings.title} · ${dateAndTime(started_at)}`;
}
