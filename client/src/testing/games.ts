// Builds the views of a game that the unit tests feed to the page's logic.

import type { Game, SeatInfo, TableView, TrickCards } from "../wire.ts";

function seat(name: string, index: number): SeatInfo {
  return {
    name,
    person: index + 1,
    computer: null,
    holder: "person",
    is_guest: false,
    cards: 3,
    score: 0,
    place: null,
    voids: "",
  };
}

export function trick(number: number, plays: TrickCards["plays"] = [], best = plays[0]?.[0] ?? null): TrickCards {
  return { number, plays, best };
}

/** Aisha's view, from seat 0, while Hassan is to lead the first trick. The arguments override any part of it. */
export function gameView(game: Partial<Game> = {}, table: Partial<TableView> = {}): Game {
  return {
    id: "1",
    turn: 1,
    title: "Bondi",
    round: "Round 1",
    sitting: null,
    felt: {
      seats: ["Aisha", "Hassan", "Zoya"].map(seat),
      me: 0,
      is_clockwise: true,
      to_move: 1,
      trick: trick(1),
      trump: null,
      prospect: null,
      hand: ["AS", "5H", "3C"],
      playable: [],
      task: null,
      ...table,
    },
    news: [],
    first_event: 0,
    status: "to-lead",
    ms_left: null,
    timer_ms: null,
    pace: "normal",
    next_deal: null,
    is_slow: false,
    is_on_pause: false,
    is_deserted: false,
    is_drawing: false,
    gives_hints: true,
    allows_takes: false,
    allows_undo: false,
    helped: null,
    confirms_cards: false,
    is_waiting: false,
    can: [],
    can_remove: [],
    can_hand_over: null,
    can_take_from: null,
    votes: [],
    notices: [],
    round_end: null,
    standings: null,
    ...game,
  };
}
