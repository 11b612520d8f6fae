//! Who held each seat of a match, and in which rounds.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::Player;
use crate::{people::PersonId, ranking::MatchOutcome, rules::Seat};

/// The history of each seat, indexed by seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Lineup(pub Vec<SeatHistory>);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SeatHistory {
    /// The seat's players, earliest first. There is always at least one.
    pub tenures: Vec<Tenure>,
    /// The seat won the match, but its only player gave up their cards before the end.
    pub was_given_up: bool,
}

/// One player's unbroken time at a seat.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tenure {
    pub player: Player,
    /// Round numbers, counted from 1.
    pub rounds: RangeInclusive<u8>,
}

impl Lineup {
    /// A lineup of the players as they sit at one moment, with no history.
    pub fn at_one_moment<'a>(players: impl IntoIterator<Item = &'a Player>) -> Lineup {
        let seat = |player: &Player| SeatHistory {
            tenures: vec![Tenure { player: player.clone(), rounds: 1..=1 }],
            was_given_up: false,
        };
        Lineup(players.into_iter().map(seat).collect())
    }

    /// `rounds` has the players of each finished round, by seat. The lineup is empty if no round was finished.
    pub fn of_match(rounds: &[Vec<Player>], outcome: &MatchOutcome) -> Lineup {
        let mut lineup = Lineup::at_one_moment(rounds.first().into_iter().flatten());
        for (number, players) in (1..).zip(rounds).skip(1) {
            for (seat, player) in lineup.0.iter_mut().zip(players) {
                seat.add_round(number, player);
            }
        }

        for uncredited in outcome.seats.iter().filter(|seat| seat.won && !seat.is_credited()) {
            let seat = &mut lineup.0[uncredited.seat.index()];
            seat.was_given_up = seat.tenures.len() == 1 && !seat.is_computer_only();
        }
        lineup
    }

    pub fn seat(&self, seat: Seat) -> &SeatHistory {
        &self.0[seat.index()]
    }

    /// Everyone who held a seat, seat by seat.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().flat_map(|seat| &seat.tenures).map(|tenure| &tenure.player)
    }
}

impl SeatHistory {
    /// Whether no person ever held the seat.
    pub fn is_computer_only(&self) -> bool {
        self.tenures.iter().all(|tenure| matches!(tenure.player, Player::Computer(_)))
    }

    pub fn last_holder(&self) -> &Player {
        &self.tenures.last().expect("a seat has at least one player").player
    }

    /// The rounds in which the person held the seat.
    pub fn rounds_of(&self, person: PersonId) -> Vec<u8> {
        let their_tenures = self.tenures.iter().filter(|tenure| tenure.player.is(person));
        their_tenures.flat_map(|tenure| tenure.rounds.clone()).collect()
    }

    fn add_round(&mut self, number: u8, player: &Player) {
        match self.tenures.last_mut().filter(|latest| latest.player == *player) {
            Some(latest) => latest.rounds = *latest.rounds.start()..=number,
            None => self.tenures.push(Tenure { player: player.clone(), rounds: number..=number }),
        }
    }
}
