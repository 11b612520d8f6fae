//! The daily deal: one round with the same cards and the same computers for everyone.
//!
//! The deal follows from the day alone, so a device with no connection has it too.

use std::time::Duration;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::{
    ai,
    cards::Card,
    game::{self, Time},
    people::ExternalId,
    rules::{Deal, Event, Move, Position, Preset, PublicView, Round, Ruleset, Seat},
};

pub const DAILY_SEATS: usize = 4;
/// The person's seat in a daily deal.
pub const PLAYERS_SEAT: Seat = Seat(0);
const DAY: Duration = Duration::from_hours(24);
/// When deal number 1 came out: 1 January 2026. A day starts at midnight UTC, which is before dawn in South Asia.
const FIRST_DAY: Time = Time(1_767_225_600_000);

/// A day, by the number of its deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DailyNumber(pub u32);

/// Marks a table as one go at a daily deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    pub number: DailyNumber,
    /// Only a person's first try counts.
    pub is_practice: bool,
}

/// How a try ended. It tells nothing of the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyResult {
    /// 1 is first out. Null for a try that was given up.
    pub place: Option<u8>,
    /// How many tricks the player picked up.
    pub pick_ups: u32,
}

/// How far a person's counted try has got.
pub enum DailyTry {
    InPlay {
        location: ExternalId,
        /// The code of its room, if it was started in a browser.
        room: Option<String>,
    },
    Over(DailyResult),
}

fn rules() -> Ruleset {
    Preset::Bondi.ruleset(DAILY_SEATS)
}

impl DailyNumber {
    pub fn at(time: Time) -> DailyNumber {
        DailyNumber(1 + (FIRST_DAY.until(time).as_secs() / DAY.as_secs()) as u32)
    }

    /// When the next day's deal comes out.
    pub fn ends_at(self) -> Time {
        FIRST_DAY + DAY * self.0
    }

    /// The first of the day's shuffles on which skill matters.
    pub fn deal(self) -> Deal {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(self.0.into());
        loop {
            let deal = game::deal(&rules(), DAILY_SEATS, None, rng);
            let start = Position::new(rules(), &deal).expect("a shuffled deal is valid");
            if ai::rewards_skill(&start, PLAYERS_SEAT, rng) {
                return deal;
            }
        }
    }

    /// How many days in a row were played, up to this day or the one before. `played` has the latest first.
    pub fn streak(self, played: &[DailyNumber]) -> u32 {
        let Some(latest) = played.first().filter(|latest| latest.0 + 1 >= self.0) else { return 0 };
        played.iter().zip(0..).take_while(|(day, days_back)| day.0 + days_back == latest.0).count() as u32
    }
}

impl DailyResult {
    pub const GIVEN_UP: DailyResult = DailyResult { place: None, pick_ups: 0 };

    /// The result of a round that the player has played themselves. It is given up if they still hold cards.
    pub(super) fn of(round: &PublicView) -> DailyResult {
        let Some(place) = round.board.place(PLAYERS_SEAT) else { return DailyResult::GIVEN_UP };
        let is_own_pick_up =
            |event: &&Event| matches!(event, Event::Trick(trick) if trick.picked_up && trick.winner == PLAYERS_SEAT);
        DailyResult { place: Some(place), pick_ups: round.events.iter().filter(is_own_pick_up).count() as u32 }
    }

    /// What comes of playing these cards, in order, on that day's deal. `None` if one of them can't be played.
    pub fn of_cards(number: DailyNumber, cards: &[Card]) -> Option<DailyResult> {
        let mut round = Round::new(rules(), number.deal()).expect("a shuffled deal is valid");
        let mut cards = cards.iter();

        while round.position().board.place(PLAYERS_SEAT).is_none() {
            let seat = round.position().board.turn;
            let card = if seat == PLAYERS_SEAT {
                cards.next().copied()
            } else {
                Some(ai::sensible_card(&round.seat_view(seat)))
            };
            let Some(card) = card else { break };
            round.play(Move::Play(card)).ok()?;
        }
        cards.next().is_none().then(|| DailyResult::of(&round.public_view()))
    }

    /// Sorts the best first: by place, and then by the fewest pick-ups.
    pub fn rank_key(self) -> (u8, u32) {
        (self.place.unwrap_or(u8::MAX), self.pick_ups)
    }
}
