// Follows a room's tournament, and leads each player to their table.

import { useEffect, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";

import { get, Refusal } from "../api.ts";
import type { TournamentPage } from "../wire.ts";
import { language, say } from "../words.ts";

/** Changes come in bursts, and one answer can show them all. */
const REST_MS = 500;
const RETRY_MS = 1500;
/** Waiting may mend these. */
const PASSING = ["unreachable", "flood", "trouble"];

/** Once for each, so that a player can come back from their table to look at the standings. */
const ledTo = new Set<string>();

export interface Following {
  page?: TournamentPage;
  problem?: string;
  isShutOut: boolean;
  refresh: () => void;
}

export const tournamentPath = (code: string): string => `rooms/${encodeURIComponent(code)}/tournament`;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

export function useTournament(code: string): Following {
  const [[state, setState], [tries, setTries], [, navigate]] = [
    useState<Omit<Following, "refresh">>({ isShutOut: false }),
    useState(0),
    useLocation(),
  ];
  useEffect(() => {
    const stop = new AbortController();
    const follow = async () => {
      for (let after = ""; !stop.signal.aborted;) {
        try {
          const page = await get<TournamentPage>(tournamentPath(code), { after }, stop.signal);
          setState({ page, isShutOut: false });
          after = page.mark;
          await sleep(REST_MS);
        } catch (error) {
          if (stop.signal.aborted) return;
          if (error instanceof Refusal && !PASSING.includes(error.code))
            return setState({ problem: error.message, isShutOut: true });
          setState((state) => ({ ...state, problem: say("web-reconnecting") }));
          after = "";
          await sleep(RETRY_MS);
        }
      }
    };
    void follow();
    // A request that a phone slept through may never be answered.
    document.addEventListener("visibilitychange", () => document.hidden || setTries((tries) => tries + 1), {
      signal: stop.signal,
    });
    return () => stop.abort();
  }, [code, tries, language()]);
  const mine = state.page?.tournament?.tables.find(({ is_mine }) => is_mine);
  useEffect(() => {
    if (!mine || ledTo.has(mine.id)) return;
    ledTo.add(mine.id);
    navigate(`/r/${mine.code}`);
  }, [mine?.id]);
  return { ...state, refresh: () => setTries((tries) => tries + 1) };
}
