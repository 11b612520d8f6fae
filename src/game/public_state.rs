//! What everyone knows of a match: its public state, its events and its rounds' results.

use std::sync::Arc;

use serde::Serialize;

use super::Presence;
use crate::{
    cards::{Card, Hand},
    rules::{CutDraw, Event, Handicap, PublicView, Ruleset, STALEMATE_PICK_UPS, Scoreboard, Seat, SeatList, SeatSet},
};

/// What everyone knows of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicState {
    pub rules: Ruleset,
    pub scores: Scoreboard,
    pub presence: Vec<Presence>,
    /// Seats that no one person held throughout: someone missed a deal, or gave up with cards in hand.
    pub changed_hands: SeatSet,
    /// Seats whose person is removed when the round in play ends.
    pub leaving: SeatSet,
    /// Seats whose person has been removed. If such a seat wins the match, the win is still theirs.
    pub removed: SeatSet,
    /// Seats for which a person has chosen a card.
    pub attended: SeatSet,
    /// The seat whose person has hints and no timer.
    pub helped: Option<Seat>,
    pub timeouts_in_a_row: Vec<u8>,
    /// Each seat's latest card, if it was played on a time-out.
    pub timed_out_cards: Vec<Option<Card>>,
    /// Everything worth announcing, oldest first.
    pub events: Vec<MatchEvent>,
    /// Counts deals and moves, so that a button can name the moment it was made for.
    pub turn: u32,
    /// The card that the latest move played from a hand, if it did.
    pub last_play: Option<(Seat, Card)>,
    pub round: RoundNotes,
}

/// Facts about the current round that the rules don't need but its result does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct RoundNotes {
    /// The round's number, counted from 1.
    pub number: u8,
    /// Seats whose person had left before the deal or was kicked, so that this round is not theirs.
    pub vacated: SeatSet,
    /// Seats that asked for a hint, took a move back or are helped.
    pub hinted: SeatSet,
    /// Seats that a computer played for because their person had gone or was away.
    pub unattended: SeatSet,
    pub a_person_played: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchEvent {
    Dealt {
        round: u8,
        leader: Seat,
        handicap: Option<Handicap>,
    },
    Event(Event),
    TimedOut(Seat, Card),
    Presence(Seat, Presence),
    Joined(Seat),
    Helped(Seat),
    Undone(Seat),
    /// The seat's person plays this round out, and is then removed.
    RemovalDecided(Seat),
    Kicked(Seat),
    /// Stands for the tricks played after the last person was out.
    PlayedOut {
        tricks: u32,
        pick_ups: u32,
    },
    RoundOver(Arc<RoundResult>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RoundResult {
    pub notes: RoundNotes,
    pub finish: Finish,
    /// The loser's cards, which are shown once the round is over.
    pub left_holding: Hand,
    pub cuts: Vec<Cut>,
    /// The scores with this round counted.
    pub scores: Scoreboard,
}

/// A trick that was picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cut {
    /// Who played the card that ended it.
    pub by: Seat,
    pub victim: Seat,
    /// How many cards the victim picked up.
    pub pile: u8,
}

impl Cut {
    pub(super) fn of(event: &Event) -> Option<Cut> {
        let Event::Trick(result) = event else { return None };
        if !result.picked_up {
            return None;
        }
        let plays = result.trick.plays();
        let &(by, _) = plays.last()?;
        Some(Cut { by, victim: result.winner, pile: plays.len() as u8 })
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Finish {
    /// The finishing order, with the loser last.
    pub order: SeatList,
    pub loser: Seat,
    pub cards_left: u8,
    pub how: HowLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum HowLost {
    LastWithCards,
    WonTheLastTrick,
    DrawnCardCut,
    Stalemate,
}

impl Finish {
    /// `None` while the round is in play.
    pub fn of(view: &PublicView) -> Option<Finish> {
        let loser = view.board.loser()?;
        let Some(Event::Trick(last)) = view.events.last() else { return None };
        let cards_left = view.count(loser);

        let is_plain_pick_up =
            |event: &&Event| matches!(event, Event::Trick(trick) if trick.picked_up && trick.went_out.is_empty());
        let pick_ups_in_a_row = view.events.iter().rev().take_while(is_plain_pick_up).count();
        let loser_drew = last.trick.was_drawn() && last.trick.lead().is_some_and(|(leader, _)| leader == loser);

        let how = if pick_ups_in_a_row == usize::from(STALEMATE_PICK_UPS) {
            HowLost::Stalemate
        } else if cards_left == 0 {
            HowLost::WonTheLastTrick
        } else if loser_drew && last.picked_up && view.board.rules.cut_draw == CutDraw::Loses {
            HowLost::DrawnCardCut
        } else {
            HowLost::LastWithCards
        };
        Some(Finish { order: view.board.order, loser, cards_left, how })
    }
}

impl PublicState {
    pub fn seats(&self) -> usize {
        self.presence.len()
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        self.presence[seat.index()]
    }
}
