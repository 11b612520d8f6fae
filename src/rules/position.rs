//! The rules of play: which moves are legal, and what each does to a round.

use std::{cmp::Reverse, mem};

use super::{
    Board, CutDraw, Deal, DealError, Draw, Event, IllegalMove, MAX_SEATS, Move, Phase, Ruleset, Seat, SeatList,
    SeatSet, Trick, TrickResult, Trump,
};
use crate::cards::{Card, Hand, Suit};

/// This many pick-ups in a row, with nobody going out, end the round.
pub const STALEMATE_PICK_UPS: u8 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
enum TrickEnd {
    /// Everyone has played, and the cards go to the waste.
    Clean,
    /// Someone cut, and the player of the best card picks up.
    PickUp,
}

/// A round at one moment, with every hand and no history. It is `Copy`, for searching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub hands: [Hand; MAX_SEATS],
}

impl Position {
    #[inline]
    pub fn new(rules: Ruleset, deal: &Deal) -> Result<Position, DealError> {
        let waste = deal.waste(rules.decks)?;
        let mut hands = [Hand::EMPTY; MAX_SEATS];
        hands[..deal.hands.len()].copy_from_slice(&deal.hands);

        let board = Board {
            rules,
            seats: deal.hands.len() as u8,
            phase: Phase::Play,
            turn: deal.leader,
            still_in: SeatSet::all(deal.hands.len()),
            order: SeatList::default(),
            trick: Trick::EMPTY,
            waste,
            trump: None,
            tricks_played: 0,
            pick_ups_in_a_row: 0,
            last_card_played: false,
            trump_is_new: false,
        };
        Ok(Position { board, hands })
    }

    #[inline]
    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat.index()]
    }

    /// Distinct cards in order and then takes by seat, or the possible draws.
    pub fn legal_moves(&self) -> Vec<Move> {
        if let Phase::Draw(pool) = self.board.phase {
            return pool.distinct().iter().map(Move::Draw).collect();
        }
        let cards = self.board.playable(self.hand(self.board.turn)).iter().map(Move::Play);
        cards.chain(self.board.takers().map(Move::Take)).collect()
    }

    pub fn check(&self, step: Move) -> Result<(), IllegalMove> {
        let board = &self.board;
        let seat = board.turn;
        match (board.phase, step) {
            (Phase::Over, _) => Err(IllegalMove::RoundOver),
            (Phase::Draw(pool), Move::Draw(card)) if pool.contains(card) => Ok(()),
            (Phase::Draw(_), Move::Draw(_)) => Err(IllegalMove::NotInWaste),
            (Phase::Draw(_), _) => Err(IllegalMove::MustDraw(seat)),
            (Phase::Play, Move::Draw(_)) => Err(IllegalMove::NoDrawDue),
            (Phase::Play, Move::Take(taker)) => board.check_take(taker),
            (Phase::Play, Move::Play(card)) if board.playable(self.hand(seat)).contains(card) => Ok(()),
            (Phase::Play, Move::Play(card)) => Err(self.why_unplayable(card)),
        }
    }

    fn why_unplayable(&self, card: Card) -> IllegalMove {
        let seat = self.board.turn;
        let hand = self.hand(seat);
        if !hand.contains(card) {
            return IllegalMove::NotHeld(seat);
        }
        match (self.board.trick.led_suit(), self.board.forced_trump()) {
            (Some(led), Some(trump)) if hand.of_suit(led).is_empty() => IllegalMove::MustTrump { seat, suit: trump },
            (Some(led), _) => IllegalMove::MustFollow { seat, suit: led },
            (None, _) => IllegalMove::MustOpenWithAce,
        }
    }

    /// Makes a move that is known to be legal. It is inlined so that a search does not pay for events that it ignores.
    #[inline(always)]
    pub fn apply(&mut self, step: Move) -> Option<Event> {
        debug_assert_eq!(self.check(step), Ok(()));
        match step {
            Move::Play(card) => self.play_card(card),
            Move::Draw(card) => {
                self.draw(card);
                None
            }
            Move::Take(taker) => Some(self.take(taker)),
        }
    }

    fn draw(&mut self, card: Card) {
        let board = &mut self.board;
        board.waste.remove(card);
        board.phase = Phase::Play;
        board.trick = Trick::DRAWN;
        board.trick.add(board.turn, card, board.trump);
        board.turn = board.after(board.turn);
    }

    #[inline(always)]
    fn play_card(&mut self, card: Card) -> Option<Event> {
        let hand = &mut self.hands[self.board.turn.index()];
        // The hand shows a void well before the chosen card does, so a mispredicted branch costs less.
        let is_void = self.board.trick.led_suit().is_some_and(|led| hand.of_suit(led).is_empty());
        hand.remove(card);
        self.board.last_card_played |= hand.is_empty();

        let board = &mut self.board;
        let next = board.after(board.turn);
        if board.awaits_forced_trump() && is_void {
            board.trump = Some(card.suit());
            board.trump_is_new = true;
        }

        // Each case is compiled separately, and a processor can predict which is next from the move before.
        match board.trick.lead() {
            None => board.trick.add(board.turn, card, None),
            Some(_) if is_void && Some(card.suit()) != board.trump && !board.is_safe_trick() => {
                board.trick.add_losing(board.turn, card);
                return Some(Event::Trick(self.end_trick(TrickEnd::PickUp)));
            }
            Some((leader, _)) => {
                board.trick.add(board.turn, card, board.trump);
                if next == leader {
                    return Some(Event::Trick(self.end_trick(TrickEnd::Clean)));
                }
            }
        }
        board.turn = next;
        None
    }

    fn take(&mut self, taker: Seat) -> Event {
        let from = self.board.after(taker);
        let cards = mem::take(&mut self.hands[from.index()]);
        self.hands[taker.index()] = self.hand(taker).plus(cards);
        self.board.put_out(from);
        if from == self.board.turn {
            self.board.turn = self.board.after(from);
        }
        Event::Take { taker, from, cards: cards.len() as u8 }
    }

    #[inline(always)]
    fn end_trick(&mut self, end: TrickEnd) -> TrickResult {
        let picked_up = end == TrickEnd::PickUp;
        let (winner, _) = self.board.trick.best().expect("a finished trick has a card");
        let earlier_waste = self.board.waste;
        let pile = if picked_up { &mut self.hands[winner.index()] } else { &mut self.board.waste };
        *pile = pile.plus(self.board.trick.cards());
        self.board.pick_ups_in_a_row = (self.board.pick_ups_in_a_row + 1) * u8::from(picked_up);

        let new_trump = self.settle_trump();
        self.board.tricks_played += 1;
        self.board.turn = winner;

        let last_card_played = mem::take(&mut self.board.last_card_played);
        let may_go_out = last_card_played || self.board.trick.was_drawn();
        let went_out = if may_go_out { self.settle_exits(end, earlier_waste) } else { SeatList::default() };
        let trick = mem::replace(&mut self.board.trick, Trick::EMPTY);
        if (may_go_out && self.board.still_in.len() == 1) || self.board.pick_ups_in_a_row == STALEMATE_PICK_UPS {
            self.finish();
        }

        let number = self.board.tricks_played;
        TrickResult { number, trick, winner, picked_up, went_out, new_trump, next_leader: self.board.seat_to_move() }
    }

    /// Returns the suit that the finished trick has made trump, if it has.
    #[inline(always)]
    fn settle_trump(&mut self) -> Option<Suit> {
        let board = &mut self.board;
        match board.rules.trump {
            Trump::Forced if mem::take(&mut board.trump_is_new) => board.trump,
            Trump::Optional if board.trump.is_none() => {
                board.trump = board.trick.first_off_suit();
                board.trump
            }
            Trump::Off | Trump::Forced | Trump::Optional => None,
        }
    }

    /// Puts out whoever the trick left without cards, and returns them in order.
    fn settle_exits(&mut self, end: TrickEnd, earlier_waste: Hand) -> SeatList {
        let trick = self.board.trick;
        let winner = self.board.turn;
        let rules = self.board.rules;
        let already_out = self.board.order.len();
        let is_duel = self.board.still_in.len() == 2;

        let drawn_card_was_cut = end == TrickEnd::PickUp && trick.was_drawn();
        let drawer_loses = is_duel && drawn_card_was_cut && rules.cut_draw == CutDraw::Loses;
        for &(seat, _) in trick.plays() {
            if seat != winner && (self.hand(seat).is_empty() || drawer_loses) {
                self.board.put_out(seat);
            }
        }

        // A winner with no cards has to lead, so they either draw from the waste or go out and pass the lead on.
        if self.hand(winner).is_empty() && self.board.still_in.len() > 1 {
            let must_draw = rules.draw == Draw::Always || (rules.draw == Draw::Duel && is_duel);
            if must_draw && !earlier_waste.is_empty() {
                self.board.phase = Phase::Draw(earlier_waste);
            } else {
                self.board.put_out(winner);
                self.board.turn = self.board.after(winner);
            }
        }

        self.board.order[already_out..].iter().copied().collect()
    }

    fn finish(&mut self) {
        if self.board.still_in.len() == 1 {
            self.board.put_out(self.board.after(self.board.turn));
        } else {
            self.rank_after_stalemate();
        }
        self.board.phase = Phase::Over;
    }

    /// Ranks the players still in by fewest cards. In a tie, the one who would play sooner finishes later.
    #[cold]
    fn rank_after_stalemate(&mut self) {
        let mut rest: Vec<(usize, Seat)> = self.board.still_to_play().enumerate().collect();
        rest.sort_by_key(|&(sooner, seat)| (self.hand(seat).len(), Reverse(sooner)));
        for (_, seat) in rest {
            self.board.put_out(seat);
        }
    }
}
