use std::{cmp::Reverse, hint::select_unpredictable, mem};

use serde::Serialize;

use super::{
    CutDraw, Deal, DealError, Draw, Event, FirstTrick, IllegalMove, MAX_SEATS, Move, Opening, Ruleset, Seat, SeatList,
    SeatSet, Take, Trick, TrickResult, Trump,
};
use crate::cards::{Card, Hand, Suit};

/// This many pick-ups in a row, with nobody going out, end the round.
pub const STALEMATE_PICK_UPS: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Play,
    /// The seat to move draws one of these cards at random.
    Draw(Hand),
    Over,
}

/// Everything about a position except the hands, so all of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Board {
    pub rules: Ruleset,
    pub seats: u8,
    pub phase: Phase,
    pub turn: Seat,
    pub still_in: SeatSet,
    /// First out first. Once the round is over it holds every seat, with the loser last.
    pub order: SeatList,
    pub trick: Trick,
    pub waste: Hand,
    pub trump: Option<Suit>,
    pub tricks_played: u32,
    pub pick_ups_in_a_row: u8,
    /// Whether anyone has played their last card to the open trick.
    last_card_played: bool,
    /// Whether the open trick has set the trump suit.
    trump_is_new: bool,
}

impl Board {
    pub fn to_move(&self) -> Option<Seat> {
        (self.phase != Phase::Over).then_some(self.turn)
    }

    pub fn loser(&self) -> Option<Seat> {
        self.order.last().copied().filter(|_| self.phase == Phase::Over)
    }

    /// The seat's place once it is out, or the round is over. 1 is first out.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        self.order.place_of(seat)
    }

    /// The next player still in.
    #[inline]
    pub fn after(&self, seat: Seat) -> Seat {
        self.still_in.after(seat, self.rules.direction)
    }

    /// Who is still to play to the open trick, starting with the seat to move.
    pub fn still_to_play(&self) -> impl Iterator<Item = Seat> + use<> {
        let count = self.still_in.len() - self.trick.plays().len();
        self.still_in.in_turn_from(self.turn, self.rules.direction).take(count)
    }

    /// The cards in all hands together.
    #[inline]
    pub fn held(&self) -> Hand {
        Hand::decks(self.rules.decks).minus(self.waste).minus(self.trick.cards())
    }

    pub fn is_safe_trick(&self) -> bool {
        self.tricks_played == 0 && self.rules.first_trick == FirstTrick::Safe
    }

    /// Whether the next off-suit card is a trump itself, and so no cut.
    #[inline]
    pub fn awaits_forced_trump(&self) -> bool {
        self.rules.trump == Trump::Forced && self.trump.is_none()
    }

    /// The suit that a player who can't follow must play, if they hold it.
    #[inline]
    pub fn forced_trump(&self) -> Option<Suit> {
        self.trump.filter(|_| self.rules.trump == Trump::Forced)
    }

    /// The trump suit as it is once `card` lies on the open trick.
    #[inline]
    pub fn trump_with(&self, card: Card) -> Option<Suit> {
        let sets_trump = self.awaits_forced_trump() && self.is_off_suit(card);
        if sets_trump { Some(card.suit()) } else { self.trump }
    }

    /// Whether playing `card` now would make it the trick's best card.
    #[inline]
    pub fn would_be_best(&self, card: Card) -> bool {
        self.trick.is_beaten_by(card, self.trump_with(card))
    }

    /// Whether playing `card` now would end the trick with a pick-up.
    #[inline]
    pub fn is_cut(&self, card: Card) -> bool {
        self.is_off_suit(card) && Some(card.suit()) != self.trump_with(card) && !self.is_safe_trick()
    }

    #[inline]
    fn is_off_suit(&self, card: Card) -> bool {
        self.trick.led_suit().is_some_and(|led| led != card.suit())
    }

    /// The distinct cards that the seat to move may play from `hand`.
    #[inline(always)]
    pub fn playable(&self, hand: Hand) -> Hand {
        if self.phase != Phase::Play {
            return Hand::EMPTY;
        }
        let required = match (self.trick.led_suit(), self.forced_trump()) {
            (Some(led), Some(trump)) if hand.of_suit(led).is_empty() => hand.of_suit(trump),
            (Some(led), _) => hand.of_suit(led),
            (None, _) if self.tricks_played == 0 && self.rules.opening == Opening::Ace => {
                hand.common(Hand::from_iter([Card::ACE_OF_SPADES]))
            }
            (None, _) => return hand.distinct(),
        };
        select_unpredictable(required.is_empty(), hand, required).distinct()
    }

    pub fn check_take(&self, taker: Seat) -> Result<(), IllegalMove> {
        let between_tricks = self.phase == Phase::Play && self.trick.plays().is_empty() && self.tricks_played > 0;
        match self.rules.take {
            Take::Off => Err(IllegalMove::TakingIsOff),
            _ if !between_tricks || self.still_in.len() < 3 => Err(IllegalMove::NoMomentToTake),
            Take::Leader if taker == self.turn => Ok(()),
            Take::Anyone if self.still_in.contains(taker) => Ok(()),
            _ => Err(IllegalMove::NotTheTaker(taker)),
        }
    }

    /// The seats that may take a hand now.
    pub fn takers(&self) -> impl Iterator<Item = Seat> {
        self.still_in.iter().filter(|&seat| self.check_take(seat).is_ok())
    }

    fn put_out(&mut self, seat: Seat) {
        self.still_in.remove(seat);
        self.order.push(seat);
        self.pick_ups_in_a_row = 0;
    }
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
        let (board, seat) = (&self.board, self.board.turn);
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
        match (self.board.trick.led_suit(), self.board.forced_trump()) {
            _ if !hand.contains(card) => IllegalMove::NotHeld(seat),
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
            Move::Play(card) => {
                let hand = &mut self.hands[self.board.turn.index()];
                // The hand tells this well before the card does, so a processor that guessed wrong loses less.
                let is_void = self.board.trick.led_suit().is_some_and(|led| hand.of_suit(led).is_empty());
                hand.remove(card);
                self.board.last_card_played |= hand.is_empty();
                self.lay(card, is_void)
            }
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
    fn lay(&mut self, card: Card, is_void: bool) -> Option<Event> {
        let board = &mut self.board;
        let next = board.after(board.turn);
        if board.awaits_forced_trump() && is_void {
            board.trump = Some(card.suit());
            board.trump_is_new = true;
        }

        // Each case is compiled by itself, and a processor can tell which is next from the move before.
        match board.trick.lead() {
            None => board.trick.add(board.turn, card, None),
            Some(_) if is_void && Some(card.suit()) != board.trump && !board.is_safe_trick() => {
                board.trick.add_losing(board.turn, card);
                return Some(Event::Trick(self.resolve(true)));
            }
            Some((leader, _)) => {
                board.trick.add(board.turn, card, board.trump);
                if next == leader {
                    return Some(Event::Trick(self.resolve(false)));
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
    fn resolve(&mut self, picked_up: bool) -> TrickResult {
        let (winner, _) = self.board.trick.best().expect("a finished trick has a card");
        let earlier_waste = self.board.waste;
        let pile = if picked_up { &mut self.hands[winner.index()] } else { &mut self.board.waste };
        *pile = pile.plus(self.board.trick.cards());
        self.board.pick_ups_in_a_row = (self.board.pick_ups_in_a_row + 1) * u8::from(picked_up);

        let new_trump = self.settle_trump();
        self.board.tricks_played += 1;
        self.board.turn = winner;

        let may_leave = mem::take(&mut self.board.last_card_played) || self.board.trick.was_drawn();
        let went_out = if may_leave { self.settle_exits(picked_up, earlier_waste) } else { SeatList::default() };
        let trick = mem::replace(&mut self.board.trick, Trick::EMPTY);
        if (may_leave && self.board.still_in.len() == 1) || self.board.pick_ups_in_a_row == STALEMATE_PICK_UPS {
            self.finish();
        }
        let number = self.board.tricks_played;
        TrickResult { number, trick, winner, picked_up, went_out, new_trump, next_leader: self.board.to_move() }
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
    fn settle_exits(&mut self, picked_up: bool, earlier_waste: Hand) -> SeatList {
        let (trick, winner, earlier_out) = (self.board.trick, self.board.turn, self.board.order.len());
        let duel = self.board.still_in.len() == 2;
        let drawer_loses = duel && picked_up && trick.was_drawn() && self.board.rules.cut_draw == CutDraw::Loses;
        for &(seat, _) in trick.plays() {
            if seat != winner && (self.hand(seat).is_empty() || drawer_loses) {
                self.board.put_out(seat);
            }
        }
        if self.hand(winner).is_empty() && self.board.still_in.len() > 1 {
            self.settle_empty_winner(duel, earlier_waste);
        }
        self.board.order[earlier_out..].iter().copied().collect()
    }

    fn settle_empty_winner(&mut self, duel: bool, earlier_waste: Hand) {
        let board = &mut self.board;
        let draws = board.rules.draw == Draw::Always || (board.rules.draw == Draw::Duel && duel);
        if draws && !earlier_waste.is_empty() {
            board.phase = Phase::Draw(earlier_waste);
        } else {
            board.put_out(board.turn);
            board.turn = board.after(board.turn);
        }
    }

    fn finish(&mut self) {
        if self.board.still_in.len() == 1 {
            self.board.put_out(self.board.after(self.board.turn));
        } else {
            self.rank_the_rest();
        }
        self.board.phase = Phase::Over;
    }

    /// By fewest cards. In a tie, the one who would play sooner finishes later.
    #[cold]
    fn rank_the_rest(&mut self) {
        let mut rest: Vec<(usize, Seat)> = self.board.still_to_play().enumerate().collect();
        rest.sort_by_key(|&(sooner, seat)| (self.hand(seat).len(), Reverse(sooner)));
        rest.into_iter().for_each(|(_, seat)| self.board.put_out(seat));
    }
}
