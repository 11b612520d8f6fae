// Takes each player of a tournament to their table when it opens.

import { useEffect } from "preact/hooks";
import { useLocation } from "wouter-preact";

import type { TournamentView } from "../wire.ts";

/** A player is taken to each table only once, so that they can come back from it to look at the standings. */
const visitedTables = new Set<string>();

export function useGoToMyTable(tournament: TournamentView | undefined): void {
  const [, navigate] = useLocation();
  const myTable = tournament?.tables.find(({ is_mine }) => is_mine);

  useEffect(() => {
    if (!myTable || visitedTables.has(myTable.id)) return;

    visitedTables.add(myTable.id);
    navigate(`/r/${myTable.code}`);
  }, [myTable?.id]);
}
