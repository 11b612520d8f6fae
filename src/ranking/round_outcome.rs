//! What one finished round puts on people's records.

use super::{Company, Filter, MatchOutcome, Rating, Scope, Totals, rating::Opponent};
use crate::{
    ai::Level,
    calendar::Day,
    game::{Cut, RoundResult, Story},
    people::{Person, PersonId},
    rules::{Preset, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundOutcome {
    /// Counted from 1.
    pub number: u8,
    preset: Preset,
    /// First out first.
    pub finishers: Vec<Finisher>,
    pub cuts: Vec<Cut>,
    /// By seat, the number that gave its computer player a name.
    pub computers: Vec<Option<u8>>,
    /// Someone who was removed in an earlier round, and whose seat has now won the match.
    pub removed_winner: Option<PersonId>,
}

/// Whose round it was at one seat.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Finisher {
    pub seat: Seat,
    pub holder: Holder,
    pub lost: bool,
    pub hinted: bool,
    /// A computer played for the person, other than on a time-out.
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
    /// `result` is that of the story's last round.
    pub fn of(story: &Story, result: &RoundResult, holder: impl Fn(Seat) -> Holder) -> RoundOutcome {
        let (notes, of_match) = (result.notes, MatchOutcome::of(story));
        let finisher = |&seat: &Seat| Finisher {
            seat,
            holder: holder(seat),
            lost: seat == result.finish.loser,
            hinted: notes.hinted.contains(seat),
            unattended: notes.unattended.contains(seat),
            won_match: of_match.credits(seat),
        };
        let finishers = result.finish.order.iter().map(finisher).collect();
        RoundOutcome {
            number: notes.number,
            preset: story.rules.preset,
            finishers,
            cuts: result.cuts.clone(),
            computers: Vec::new(),
            removed_winner: None,
        }
    }

    /// What the round adds to each person's totals, under every filter that lets it through.
    pub fn totals(&self, finished_on: Day) -> Vec<(Scope, PersonId, Totals)> {
        let people = self.finishers.iter().filter(|it| !matches!(it.holder, Holder::Computer(_))).count();
        let company = if people > 1 { Company::People } else { Company::Solo };
        let scopes = Filter::all_matching(self.preset, company).map(|filter| filter.scope_on(finished_on));
        let rows = scopes.flat_map(|scope| {
            self.finishers.iter().filter_map(move |it| {
                Some((scope.clone(), it.person()?.id, Totals::of_round(self.finishers.len(), it.lost, it.won_match)))
            })
        });
        rows.collect()
    }
}

/// The rating after the round of each person for whom it counts. `finishers` are in their finishing order.
///
/// A round with a hint, or one that a computer played for the person, can cost points but earns none.
pub fn new_ratings(finishers: &[Finisher], before: impl Fn(PersonId) -> Rating) -> Vec<(Seat, PersonId, Rating)> {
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
        let after = before.after(&opponents(&finishers[..index]), &opponents(&finishers[index + 1..]))?;
        (after.points < before.points || !(finisher.hinted || finisher.unattended)).then_some((
            finisher.seat,
            person,
            after,
        ))
    };
    finishers.iter().enumerate().filter_map(rate).collect()
}
