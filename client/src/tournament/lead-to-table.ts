// Leads each player of a tournament to their table.

import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";

import type { TournamentSheet } from "../wire.ts";

/** A player is led to each table once, so that they can come back from it to look at the standings. */
const ledTo = new Set<string>();

export function useLeadToTable(tournament: TournamentSheet | undefined): void {
  const [, navigate] = useLocation();
  const mine = tournament?.tables.find(({ is_mine }) => is_mine);

  useEffect(() => {
    if (!mine || ledTo.has(mine.id)) return;
    ledTo.add(mine.id);
    navigate(`/r/${mine.code}`);
  }, [mine?.id]);
}
