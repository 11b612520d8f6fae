//! How a round or a match has ended.

use super::{
    names::{LIST_STYLE, narrator},
    table_view::card_codes,
};
use crate::{
    game::RoundResult,
    people::PersonId,
    ranking::SeatOutcome,
    rules::Seat,
    table::MatchResult,
    text::{Naming, Narrator, Words, say},
    wire::{FinalStandings, RoundEnd, StandingsRow},
};

pub(super) fn round_end(narrator: &Narrator, result: &RoundResult) -> RoundEnd {
    let place = |&seat: &Seat| (narrator.name(seat).to_owned(), narrator.total(result.scores.total(seat)));
    RoundEnd {
        round: narrator.round(result.notes.number),
        headline: narrator.loser(&result.finish),
        why: narrator.why_lost(&result.finish),
        loser: result.finish.loser.0,
        left_holding: card_codes(result.left_holding),
        places: result.finish.order.iter().map(place).collect(),
        handicap: narrator.next_handicap(&result.scores),
    }
}

/// The standings read the same when a match closes and when it is looked up later.
pub(super) fn final_standings(naming: &Naming, result: &MatchResult, viewer: PersonId) -> FinalStandings {
    let narrator = narrator(&Naming { style: LIST_STYLE, ..*naming }, result.rules, &result.lineup);
    let row = |outcome: &SeatOutcome| {
        let seat = result.lineup.seat(outcome.seat);
        let my_rounds = seat.rounds_of(viewer);
        StandingsRow {
            place: outcome.place,
            name: narrator.name(outcome.seat).into(),
            total: narrator.total(outcome.total),
            places: outcome.places.clone(),
            is_me: !my_rounds.is_empty(),
            my_rounds,
            is_computer: seat.is_computer_only(),
        }
    };
    let ending = result.ending.map_or("unknown", <&str>::from);

    FinalStandings {
        title: naming.words.preset_title(result.rules.preset),
        headline: narrator
            .winners(&result.outcome)
            .unwrap_or_else(|| say!(naming.words, "match-ended", ending = ending)),
        tie_break: narrator.tie_break(&result.outcome),
        rows: result.outcome.seats.iter().map(row).collect(),
    }
}

/// The standings of a match from the records. The people in `hidden` go unnamed.
pub fn past_standings(words: Words, result: &MatchResult, viewer: PersonId, hidden: &[PersonId]) -> FinalStandings {
    final_standings(&Naming { hidden, ..Naming::new(words, LIST_STYLE) }, result, viewer)
}
