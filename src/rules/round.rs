//! A round with its history of moves and events.

use super::{Deal, DealError, Event, IllegalMove, Move, Position, PublicView, Ruleset, Scoreboard, Seat, SeatView};

/// One deal and everything played since. It holds every hand, so only its views may be shown.
///
/// ```
/// # use bondi::internals::rules::{Deal, Preset, Round};
/// let deal = Deal::shuffled(1, 4, None, |pack| pack.reverse());
/// let mut round = Round::new(Preset::Getaway.ruleset(4), deal)?;
/// assert!(round.play("2H".parse()?).is_err());
/// round.play("AS".parse()?)?;
/// assert_eq!(round.public_view().board.trick.plays().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Round {
    deal: Deal,
    position: Position,
    moves: Vec<Move>,
    events: Vec<Event>,
    scores: Option<Scoreboard>,
}

impl Round {
    pub fn new(rules: Ruleset, deal: Deal) -> Result<Round, DealError> {
        let position = Position::new(rules, &deal)?;
        Ok(Round { deal, position, moves: Vec::new(), events: Vec::new(), scores: None })
    }

    /// The same round as part of a match, whose score its players can then take into account.
    pub fn with_scores(self, scores: Scoreboard) -> Round {
        Round { scores: Some(scores), ..self }
    }

    /// Makes the move if it is legal, and changes nothing if it is not.
    pub fn play(&mut self, step: Move) -> Result<Option<Event>, IllegalMove> {
        self.position.check(step)?;
        let event = self.position.apply(step);
        self.moves.push(step);
        self.events.extend(event);
        Ok(event)
    }

    pub const fn deal(&self) -> &Deal {
        &self.deal
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn public_view(&self) -> PublicView {
        PublicView {
            board: self.position.board,
            counts: self.position.hands.map(|hand| hand.len() as u8),
            handicap: self.deal.handicap,
            events: self.events.clone(),
            scores: self.scores.clone(),
        }
    }

    pub fn seat_view(&self, seat: Seat) -> SeatView {
        SeatView { public: self.public_view(), seat, hand: self.position.hand(seat) }
    }
}
