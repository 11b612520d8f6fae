//! The lessons' set positions. The real rules play them out, and nothing about them is stored.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::Card,
    rules::{Deal, Move, Preset, Round, Seat, SeatView},
};

pub const LEARNER: Seat = Seat(0);

/// One trick, in which the learner makes one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Exercise {
    Follow,
    GetCut,
    Cut,
    GetOut,
    Count,
    MakeVoid,
    KeepLow,
    Duel,
    Take,
    Trump,
}

/// The first lesson, which teaches the rules.
const BASICS: &[Exercise] = Exercise::VARIANTS.split_at(Exercise::Count as usize).0;
/// The lessons in how to play well.
const TACTICS: &[Exercise] = Exercise::VARIANTS.split_at(Exercise::Count as usize).1;

struct Setup {
    preset: Preset,
    leader: Seat,
    /// The others each play the first card in their list that is legal.
    hands: &'static [&'static str],
    /// The cards of a first trick, if the exercise starts after one.
    first_trick: &'static str,
    best: &'static str,
}

impl Setup {
    const fn new(leader: u8, hands: &'static [&'static str], best: &'static str) -> Setup {
        Setup { preset: Preset::Bondi, leader: Seat(leader), hands, first_trick: "", best }
    }
}

fn cards(list: &str) -> impl Iterator<Item = Card> {
    list.split(' ').flat_map(str::parse)
}

impl Exercise {
    const fn setup(self) -> Setup {
        match self {
            Exercise::Follow => Setup::new(1, &["QH 4H 8S JD", "9H 2S 7D 6C", "KH 5S 4D TC"], "QH"),
            Exercise::GetCut => Setup::new(2, &["9C QC 7S 4H", "AD 2S 6H 7D", "5C 9S 8H 4D"], "9C"),
            Exercise::Cut => Setup::new(1, &["AD 5D 2H 9C", "TS 3S 6H", "JS 8H 4C"], "AD"),
            Exercise::GetOut => Setup::new(2, &["6D", "TD 3S 6H", "8D 8H 4C"], "6D"),
            Exercise::Count => Setup::new(0, &["9H 3C 6C", "JH QS 4H", "KH TH 8S"], "9H"),
            Exercise::MakeVoid => Setup::new(1, &["JD QC 4C 3C", "TS 7D 9D", "JS KH AC"], "JD"),
            Exercise::KeepLow => Setup::new(1, &["KH 2H 5C", "5H 9H 7H", "8H TH JS QD"], "KH"),
            Exercise::Duel => Setup::new(0, &["2H 9H", "5H 3D"], "2H"),
            Exercise::Take => Setup {
                preset: Preset::Punjab,
                first_trick: "AS 3S 4D",
                ..Setup::new(0, &["AS KS", "3S 2S 2H", "4D 7D 9H 5D 3C"], "take 0")
            },
            Exercise::Trump => Setup {
                preset: Preset::Donkey,
                first_trick: "AS KH 2H 3H",
                ..Setup::new(1, &["3H QH 5H", "AS JD 8D AD", "KH 8C 7D TC", "2H 9H 4H QD"], "5H")
            },
        }
    }

    /// The exercises of this one's lesson.
    pub const fn lesson(self) -> &'static [Exercise] {
        if (self as usize) < BASICS.len() { BASICS } else { TACTICS }
    }

    /// The exercise's number in its lesson, counted from 1.
    pub const fn number(self) -> usize {
        self as usize - self.lesson()[0] as usize + 1
    }

    /// `None` at the end of its lesson.
    pub fn next(self) -> Option<Exercise> {
        self.lesson().get(self.number()).copied()
    }

    /// The start of the lesson that follows this exercise's.
    pub fn next_lesson(self) -> Option<Exercise> {
        TACTICS.first().copied().filter(|_| BASICS.contains(&self))
    }

    pub fn is_best(self, answer: Move) -> bool {
        self.setup().best.parse() == Ok(answer)
    }

    /// What the learner sees on their turn or, given their move, after it. `None` if that move is not legal.
    pub fn view(self, mut answer: Option<Move>) -> Option<SeatView> {
        let Setup { preset, leader, hands, first_trick, .. } = self.setup();
        let deal = Deal { hands: hands.iter().map(|hand| cards(hand).collect()).collect(), leader, handicap: None };
        let mut round = Round::new(preset.ruleset(hands.len()), deal).ok()?;
        for card in cards(first_trick) {
            round.play(Move::Play(card)).ok()?;
        }

        let earlier_events = round.events().len();
        while round.events().len() == earlier_events {
            let position = round.position();
            let seat = position.board.turn;
            let first_legal = cards(hands[seat.index()]).map(Move::Play).find(|&step| position.check(step).is_ok());

            let Some(step) = (if seat == LEARNER { answer.take() } else { first_legal }) else { break };
            round.play(step).ok()?;
        }
        Some(round.seat_view(LEARNER))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::{Effort, chance_of_losing},
        rules::Event,
    };

    #[test]
    fn every_legal_answer_shows_what_its_exercise_teaches() {
        for (exercise, choices, picks_up, out) in [
            (Exercise::Follow, 2, None, false),
            (Exercise::GetCut, 2, Some(LEARNER), false),
            (Exercise::Cut, 4, Some(Seat(2)), false),
            (Exercise::GetOut, 1, None, true),
        ] {
            let before = exercise.view(None).unwrap();
            let after = |card| exercise.view(Some(Move::Play(card)));
            assert_eq!(before.playable().len(), choices);
            assert!(before.playable().iter().any(|card| exercise.is_best(Move::Play(card))));
            assert!(before.hand.minus(before.playable()).iter().all(|card| after(card).is_none()));

            for card in before.playable().iter() {
                let [Event::Trick(trick)] = after(card).unwrap().public.events[..] else { panic!("{exercise:?}") };
                assert_eq!(trick.picked_up.then_some(trick.winner), picks_up);
                assert_eq!(trick.went_out.contains(&LEARNER), out);
            }
        }
    }

    #[test]
    fn ultra_finds_each_tactic_clearly_better_than_every_other_move() {
        for &exercise in TACTICS {
            let view = exercise.view(None).unwrap();
            let loss = |step| chance_of_losing(&view, step, Effort::playouts(200));
            let best = exercise.setup().best.parse().unwrap();
            let others = Vec::from_iter(view.playable().iter().map(Move::Play).filter(|&step| step != best));
            assert!(!others.is_empty() && exercise.view(Some(best)).is_some(), "{exercise:?}");

            for other in others {
                let losses = [best, other].map(loss);
                assert!(losses[0] + 0.05 < losses[1], "{exercise:?}: {losses:?} for {other}");
            }
        }
    }

    #[test]
    fn a_wrong_card_comes_back_where_its_advice_says_so() {
        for (exercise, card) in [(Exercise::Count, "3C"), (Exercise::Take, "KS"), (Exercise::Trump, "QH")] {
            let view = exercise.view(Some(card.parse().unwrap())).unwrap();
            let Some(Event::Trick(trick)) = view.public.events.last() else { panic!("{exercise:?}") };
            assert!(trick.picked_up && trick.winner == LEARNER, "{exercise:?}");
        }
    }
}
