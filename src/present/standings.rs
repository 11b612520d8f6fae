//! How a round or a match has ended.

use super::names::{LIST_STYLE, narrator};
use crate::{
    game::RoundResult,
    people::{HiddenPeople, PersonId},
    ranking::SeatOutcome,
    rules::Seat,
    table::{MatchResult, SeatHistory},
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
        left_holding: result.left_holding.iter().collect(),
        places: result.finish.order.iter().map(place).collect(),
        order: result.finish.order.iter().map(|seat| seat.0).collect(),
        handicap: narrator.next_handicap(&result.scores),
    }
}

/// The standings read the same when a match closes and when it is looked up later.
pub(super) fn final_standings(
    naming: &Naming,
    result: &MatchResult,
    viewer: PersonId,
    hidden_from_public: &[PersonId],
) -> FinalStandings {
    let words = naming.words;
    let naming = Naming { style: LIST_STYLE, ..*naming };
    let public_names = Naming { hidden: hidden_from_public, ..naming }.seat_names(&result.lineup);

    // A seat that changed hands is not "you", since its name says who held it when.
    let is_only_the_viewers =
        |seat: &SeatHistory| !seat.was_given_up && seat.tenures.iter().all(|held| held.player.is(viewer));
    let own_seat = result.lineup.0.iter().position(is_only_the_viewers).map(|index| Seat(index as u8));
    let narrator = Narrator { viewer: own_seat, ..narrator(&naming, result.rules, &result.lineup) };

    let row = |outcome: &SeatOutcome| {
        let seat = result.lineup.seat(outcome.seat);
        let my_rounds = seat.rounds_of(viewer);
        let holder = seat.last_holder().person();
        let is_nameless = holder.is_some_and(|person| person.name.is_empty());

        StandingsRow {
            place: outcome.place,
            name: narrator.name(outcome.seat).into(),
            public_name: if is_nameless { say!(words, "name-me") } else { public_names[outcome.seat.index()].clone() },
            person: holder.filter(|person| !naming.hidden.contains(&person.id)).map(|person| person.id.0),
            is_hidden: holder.is_some_and(|person| hidden_from_public.contains(&person.id)),
            computer: seat.last_holder().computer(),
            is_winner: outcome.won,
            total: narrator.total(outcome.total),
            places: outcome.places.clone(),
            is_me: !my_rounds.is_empty(),
            my_rounds,
            is_computer: seat.is_computer_only(),
        }
    };

    let seats = &result.outcome.seats;
    let has_a_loser = seats.first().zip(seats.last()).is_some_and(|(first, last)| first.won && !last.won);
    let ending = result.ending.map_or("unknown", <&str>::from);

    FinalStandings {
        id: result.id.to_string(),
        title: words.match_title(result.rules.preset, result.daily),
        headline: narrator.winners(&result.outcome).unwrap_or_else(|| say!(words, "match-ended", ending = ending)),
        tie_break: narrator.tie_break(&result.outcome).filter(|_| result.daily.is_none()),
        rows: seats.iter().map(row).collect(),
        loser_title: has_a_loser.then(|| narrator.loser_title()),
        is_daily: result.daily.is_some(),
    }
}

/// The standings of a match from the records.
pub fn past_standings(words: Words, result: &MatchResult, viewer: PersonId, hidden: &HiddenPeople) -> FinalStandings {
    let naming = Naming { hidden: &hidden.from_viewer, ..Naming::new(words, LIST_STYLE) };
    final_standings(&naming, result, viewer, &hidden.from_public)
}
