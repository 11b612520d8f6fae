//! The lesson's set positions. The real rules play them out, and nothing about them is stored.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::Card,
    rules::{Deal, Move, Preset, Round, Seat, SeatView},
};

const LEARNER: Seat = Seat(0);

/// One trick, in which the learner plays one card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Exercise {
    Follow,
    GetCut,
    Cut,
    GetOut,
}

struct Setup {
    leader: Seat,
    /// Each hand starts with the card that its seat plays or, for the learner, had best play.
    hands: [&'static str; Exercise::SEATS],
}

impl Exercise {
    pub const SEATS: usize = 3;

    const fn setup(self) -> Setup {
        match self {
            Exercise::Follow => Setup { leader: Seat(1), hands: ["QH 4H 8S JD", "9H 2S 7D 6C", "KH 5S 4D TC"] },
            Exercise::GetCut => Setup { leader: Seat(2), hands: ["9C QC 7S 4H", "AD 2S 6H 7D", "5C 9S 8H 4D"] },
            Exercise::Cut => Setup { leader: Seat(1), hands: ["AD 5D 2H 9C", "TS 3S 6H", "JS 8H 4C"] },
            Exercise::GetOut => Setup { leader: Seat(2), hands: ["6D", "TD 3S 6H", "8D 8H 4C"] },
        }
    }

    fn cards_of(self, seat: Seat) -> impl Iterator<Item = Card> {
        self.setup().hands[seat.index()].split(' ').flat_map(str::parse)
    }

    /// The exercise's number, counted from 1.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Exercise> {
        Exercise::VARIANTS.get(self.number()).copied()
    }

    pub fn is_best(self, card: Card) -> bool {
        self.cards_of(LEARNER).next() == Some(card)
    }

    /// What the learner sees on their turn or, given their card, after the trick. `None` if that card is not legal.
    pub fn view(self, mut answer: Option<Card>) -> Option<SeatView> {
        let hands = Seat::all(Exercise::SEATS).map(|seat| self.cards_of(seat).collect()).collect();
        let deal = Deal { hands, leader: self.setup().leader, handicap: None };
        let mut round = Round::new(Preset::Bondi.ruleset(Exercise::SEATS), deal).ok()?;

        while round.events().is_empty() {
            let seat = round.position().board.turn;
            let card = if seat == LEARNER { answer.take() } else { self.cards_of(seat).next() };
            let Some(card) = card else { break };
            round.play(Move::Play(card)).ok()?;
        }
        Some(round.seat_view(LEARNER))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Event;

    #[test]
    fn every_legal_answer_shows_what_its_exercise_teaches() {
        for (exercise, choices, picks_up, out) in [
            (Exercise::Follow, 2, None, false),
            (Exercise::GetCut, 2, Some(LEARNER), false),
            (Exercise::Cut, 4, Some(Seat(2)), false),
            (Exercise::GetOut, 1, None, true),
        ] {
            let before = exercise.view(None).unwrap();
            assert_eq!(before.playable().len(), choices);
            assert!(before.playable().iter().any(|card| exercise.is_best(card)));
            assert!(before.hand.minus(before.playable()).iter().all(|card| exercise.view(Some(card)).is_none()));
            for card in before.playable().iter() {
                let after = exercise.view(Some(card)).unwrap();
                let [Event::Trick(trick)] = after.public.events[..] else { panic!("{exercise:?} is one trick") };
                assert_eq!(trick.picked_up.then_some(trick.winner), picks_up);
                assert_eq!(trick.went_out.contains(&LEARNER), out);
            }
        }
    }
}
