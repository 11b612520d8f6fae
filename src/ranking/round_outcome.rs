//! What one finished round puts on people's records.

use super::{Company, Filter, MatchOutcome, Rating, Scope, Totals, rating::Opponent};
use crate::{
    ai::Level,
    calendar::Day,
    game::{Cut, PublicState, RoundResult},
    people::{Person, PersonId},
    rules::{Preset, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundOutcome {
    /// The round's number, from 1.
    pub number: u8,
    preset: Preset,
    /// The seats in finishing order.
    pub finishers: Vec<Finisher>,
    pub cuts: Vec<Cut>,
    /// For each seat, the number in its computer player's name.
    pub computers: Vec<Option<u8>>,
    /// Someone who was removed in an earlier round, and whose seat has now won the match.
    pub removed_winner: Option<PersonId>,
}

/// Who held a seat in a round, and so whose record the result goes on.
#[derive(Clone, Debug, PartialEq)]
pub enum Holder {
    Person(Person),
    Computer(Level),
    /// A person who has had their data erased. Others are rated against them as against a newcomer.
    Erased,
    /// A guest at a channel's table, who is on no record and counts for nothing in anyone's rating.
    Guest(PersonId),
    /// A guest who has had their data erased.
    Unrecorded,
}

/// One seat's result in a round.
#[derive(Clone, Debug, PartialEq)]
pub struct Finisher {
    pub seat: Seat,
    pub holder: Holder,
    pub lost: bool,
    pub hinted: bool,
    /// Whether a computer played for the person, other than on a time-out.
    pub unattended: bool,
    pub won_match: bool,
}

impl Finisher {
    pub const fn person(&self) -> Option<&Person> {
        match &self.holder {
            Holder::Person(person) => Some(person),
            Holder::Computer(_) | Holder::Erased | Holder::Guest(_) | Holder::Unrecorded => None,
        }
    }
}

impl RoundOutcome {
    /// `result` is that of the match's latest round.
    pub fn of(public_state: &PublicState, result: &RoundResult, holder: impl Fn(Seat) -> Holder) -> RoundOutcome {
        let notes = result.notes;
        let match_outcome = MatchOutcome::of(public_state);

        let finisher = |&seat: &Seat| Finisher {
            seat,
            holder: holder(seat),
            lost: seat == result.finish.loser,
            hinted: notes.hinted.contains(seat),
            unattended: notes.unattended.contains(seat),
            won_match: match_outcome.credits(seat),
        };
        let finishers = result.finish.order.iter().map(finisher).collect();
        RoundOutcome {
            number: notes.number,
            preset: public_state.rules.preset,
            finishers,
            cuts: result.cuts.clone(),
            computers: Vec::new(),
            removed_winner: None,
        }
    }

    /// What the round adds to each person's totals, under every filter that counts it.
    pub fn totals(&self, finished_on: Day) -> Vec<TotalsChange> {
        let seats = self.finishers.len();
        let people = self.finishers.iter().filter(|finisher| !matches!(finisher.holder, Holder::Computer(_))).count();
        let company = if people > 1 { Company::People } else { Company::Solo };

        let mut additions = Vec::new();
        for filter in Filter::all_matching(self.preset, company) {
            let scope = filter.scope_on(finished_on);
            for finisher in &self.finishers {
                if let Some(person) = finisher.person() {
                    let totals = Totals {
                        losses: finisher.lost.into(),
                        matches_won: finisher.won_match.into(),
                        ..Totals::one_round(seats)
                    };
                    additions.push(TotalsChange { scope: scope.clone(), person: person.id, totals });
                }
            }
        }
        additions
    }
}

/// What a round adds to one person's totals under one filter.
pub struct TotalsChange {
    pub scope: Scope,
    pub person: PersonId,
    pub totals: Totals,
}

pub struct NewRating {
    pub seat: Seat,
    pub person: PersonId,
    pub rating: Rating,
}

/// The rating after the round of each person for whom it counts. `finishers` are in their finishing order.
///
/// A round with a hint, or one that a computer played for the person, can cost points but earns none.
pub fn new_ratings(finishers: &[Finisher], before: impl Fn(PersonId) -> Rating) -> Vec<NewRating> {
    let opponent = |finisher: &Finisher| match &finisher.holder {
        Holder::Person(person) => Some(Opponent::Person(before(person.id))),
        Holder::Computer(level) => Some(Opponent::computer(*level)),
        Holder::Erased => Some(Opponent::Person(Rating::NEW)),
        Holder::Guest(_) | Holder::Unrecorded => None,
    };
    let opponents = |finishers: &[Finisher]| finishers.iter().filter_map(opponent).collect::<Vec<_>>();

    let rate = |(index, finisher): (usize, &Finisher)| {
        let person = finisher.person()?.id;
        let before = before(person);
        let behind = opponents(&finishers[..index]);
        let ahead_of = opponents(&finishers[index + 1..]);
        let after = before.after(&behind, &ahead_of)?;

        let had_help = finisher.hinted || finisher.unattended;
        let counts = after.points < before.points || !had_help;
        counts.then_some(NewRating { seat: finisher.seat, person, rating: after })
    };
    finishers.iter().enumerate().filter_map(rate).collect()
}
