//! Fits any hand into Discord's five rows of five, without moving a card under a thumb.

use serenity::all::{
    ButtonStyle::{Danger, Primary, Secondary, Success},
    CreateActionRow, CreateButton,
};

use super::Faces;
use crate::{
    cards::{Card, Hand, Suit},
    discord::{
        control::{Control, HandControl},
        screen::button,
    },
    rules::{SeatView, Take},
    table::TableId,
    text::{Words, say},
};

/// The fifth row is for the controls.
const CARD_ROWS: usize = 4;
/// What fits across a phone of 360 px, which wraps a longer row into ragged ones.
const LABELS_ACROSS: usize = 4;
const PICTURES_ACROSS: usize = 3;
const CONTROLS_ACROSS: usize = 3;
/// With more, pictures would cost rows that the table needs.
const MOST_PICTURES: usize = 2 * PICTURES_ACROSS;

pub struct HandButtons<'a> {
    pub words: Words,
    pub faces: &'a Faces,
    pub table: TableId,
    pub turn: u32,
    pub view: &'a SeatView,
    pub playable: Hand,
    pub may_take: bool,
    /// The card that this seat played in the latest move, if it did.
    pub just_played: Option<Card>,
    /// The suit tab that was chosen this turn.
    pub tab: Option<Suit>,
    pub hints: bool,
    /// A card's button only picks it, and another button plays it.
    pub confirms: bool,
    pub picked: Option<Card>,
}

impl HandButtons<'_> {
    pub fn rows(&self) -> Vec<CreateActionRow> {
        let (held, ghost, open) = (self.held(), self.ghost(), self.open_tab());
        let mut rows = Vec::from_iter(open.map(|open| Suit::ALL.map(|suit| self.tab(suit, open)).to_vec()));
        let shown = open.map_or(self.places(), |open| self.places().of_suit(open));
        // The last card of a suit was first in its tab, and keeps that place in the next one.
        let stray = ghost.filter(|&card| !shown.contains(card) && self.tab.is_none());
        let free_rows = CARD_ROWS - rows.len();
        let has_pictures = self.faces.has_pictures() && open.is_none() && shown.len() <= MOST_PICTURES;
        let (faces, across) =
            if has_pictures { (self.faces, PICTURES_ACROSS) } else { (&Faces::default(), LABELS_ACROSS) };

        let place = |card| if Some(card) == ghost { self.played(faces, card) } else { self.card(faces, card) };
        let mut cards = Vec::from_iter(stray.into_iter().chain(shown.iter()).map(place));
        // With two decks, the twin of the card just played needs a place of its own.
        let twin = ghost.filter(|&card| shown.contains(card) && held.contains(card));
        cards.extend(twin.map(|twin| self.card(faces, twin)));
        let overflow = cards.split_off(cards.len().min(across * free_rows));
        rows.extend(cards.chunks(across).map(<[_]>::to_vec));

        let mut last = self.controls();
        last.push(self.refresh(say!(self.words, "button-refresh")));
        last.extend(overflow.into_iter().chain(self.confirmation()));
        if self.hints && last.len() > CONTROLS_ACROSS {
            last = last.split_off(1);
        }
        match rows.last_mut() {
            // `Refresh` alone is harmless beside the cards.
            Some(cards) if last.len() == 1 && cards.len() < CONTROLS_ACROSS && !self.confirms => cards.extend(last),
            _ => rows.push(last),
        }
        rows.into_iter().map(CreateActionRow::Buttons).collect()
    }

    /// The cards that have no button just now.
    pub fn in_closed_tabs(&self) -> Hand {
        self.open_tab().map_or(Hand::EMPTY, |open| self.held().minus(self.held().of_suit(open)))
    }

    fn held(&self) -> Hand {
        if self.view.public.board.to_move().is_some() { self.view.hand } else { Hand::EMPTY }
    }

    /// A card that won its trick keeps its place, so that a double tap lands on a dead button.
    fn ghost(&self) -> Option<Card> {
        self.just_played.filter(|_| !self.playable.is_empty())
    }

    fn places(&self) -> Hand {
        self.held().plus(self.ghost().into_iter().collect()).distinct()
    }

    /// `None` if all cards fit at once. The suit just played stays open, or a live card would take its place.
    fn open_tab(&self) -> Option<Suit> {
        if self.places().len() <= LABELS_ACROSS * CARD_ROWS {
            return None;
        }
        let (hand, playable) = (self.view.hand, self.playable);
        let led = self.view.public.board.trick.led_suit().filter(|&led| !hand.of_suit(led).is_empty());
        let first = playable.iter().chain(hand.iter()).next().map(Card::suit);
        self.tab.or(self.ghost().map(Card::suit).filter(|&suit| !hand.of_suit(suit).is_empty())).or(led).or(first)
    }

    fn button(&self, label: String, control: HandControl) -> CreateButton {
        button(label, Secondary, &Control::Hand(self.table, control))
    }

    fn tab(&self, suit: Suit, open: Suit) -> CreateButton {
        let count = self.view.hand.of_suit(suit).len();
        self.button(format!("{} {count}", suit.symbol()), HandControl::Tab(suit.letter()))
            .style(if suit == open { Success } else { Primary })
            .disabled(count == 0)
    }

    fn card(&self, faces: &Faces, card: Card) -> CreateButton {
        let label = if self.view.hand.copies(card) == 2 { format!("{card} ×2") } else { card.to_string() };
        let press = if self.confirms { HandControl::Pick } else { HandControl::Play };
        let control = Control::Hand(self.table, press(self.turn, card));
        let button = faces.button(card, label, self.playable.contains(card), &control);
        if self.picked == Some(card) { button.style(Success) } else { button }
    }

    fn played(&self, faces: &Faces, card: Card) -> CreateButton {
        faces.button(card, card.to_string(), false, &Control::Hand(self.table, HandControl::Played))
    }

    /// It comes last, away from the cards, so that a double tap can't reach it.
    fn confirmation(&self) -> Option<CreateButton> {
        let card = self.picked.filter(|_| self.confirms)?;
        let label = say!(self.words, "button-play-card", card = card.to_string());
        Some(self.button(label, HandControl::Play(self.turn, card)).style(Success))
    }

    /// `Hint` comes first, and makes way when the row is too long.
    fn controls(&self) -> Vec<CreateButton> {
        let words = self.words;
        let control = |label, control, usable: bool| self.button(label, control).disabled(!usable);
        let takes = self.view.public.board.rules.take != Take::Off;
        let my_turn = !self.playable.is_empty();
        let hint = self.hints.then(|| control(say!(words, "button-hint"), HandControl::Hint(self.turn), my_turn));
        let take =
            takes.then(|| control(say!(words, "button-take"), HandControl::ConsiderTake(self.turn), self.may_take));
        [hint, take].into_iter().flatten().collect()
    }

    fn refresh(&self, label: String) -> CreateButton {
        self.button(label, HandControl::Refresh)
    }

    /// The last row stays in place but is dead, so that a double tap on `Take hand` confirms nothing.
    pub fn take_confirmation(&self) -> Vec<CreateActionRow> {
        let confirm = self.button(say!(self.words, "button-confirm-take"), HandControl::Take(self.turn)).style(Danger);
        let dead = self.controls().into_iter().map(|button| button.disabled(true));
        let last = dead.chain([self.refresh(say!(self.words, "button-cancel"))]).collect();
        vec![CreateActionRow::Buttons(vec![confirm]), CreateActionRow::Buttons(last)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Deal, Move, Preset, Round, Ruleset, Seat};

    /// A button's label, and what it does if it is enabled.
    type Seen = (String, Option<HandControl>);

    fn round(mine: Hand, theirs: Card, leader: u8) -> Round {
        let rules = Ruleset { decks: 2, take: Take::Leader, ..Preset::Bondi.ruleset(2) };
        let hands = vec![mine, [theirs, "2C".parse().unwrap()].into_iter().collect()];
        let mut round = Round::new(rules, Deal { hands, leader: Seat(leader), handicap: None }).unwrap();
        if leader == 1 {
            round.play(Move::Play(theirs)).unwrap();
        }
        round
    }

    fn seen(round: &Round, just_played: Option<Card>, tab: Option<Suit>) -> Vec<Seen> {
        let view = &round.seat_view(Seat(0));
        let words = Words::default();
        let (faces, table) = (&Faces::default(), TableId(1));
        let buttons = HandButtons {
            words,
            faces,
            table,
            turn: 1,
            view,
            playable: view.playable(),
            may_take: view.may_take(),
            just_played,
            tab,
            hints: true,
            confirms: false,
            picked: None,
        };
        let rows = buttons.rows();
        let rows = serde_json::to_value(rows).unwrap();
        let rows: Vec<_> = rows.as_array().unwrap().iter().map(|row| row["components"].as_array().unwrap()).collect();
        assert!(rows.len() <= 5 && rows.iter().all(|row| (1..=LABELS_ACROSS).contains(&row.len())));
        let read = |button: &serde_json::Value| {
            let Some(Control::Hand(_, control)) = Control::from_id(button["custom_id"].as_str()?) else { return None };
            Some((button["label"].as_str()?.to_owned(), (button["disabled"] != true).then_some(control)))
        };
        rows.into_iter().flatten().map(|button| read(button).unwrap()).collect()
    }

    fn playable(buttons: &[Seen]) -> impl Iterator<Item = Card> {
        buttons.iter().filter_map(|(_, control)| match control {
            Some(HandControl::Play(_, card)) => Some(*card),
            _ => None,
        })
    }

    /// What can be played at once or after pressing one enabled tab.
    fn reachable(round: &Round, just_played: Option<Card>) -> Hand {
        let first = seen(round, just_played, None);
        let tabs = first.iter().filter_map(|(_, control)| match control {
            Some(HandControl::Tab(letter)) => Some(seen(round, just_played, Suit::from_char(*letter))),
            _ => None,
        });
        let screens: Vec<_> = tabs.chain([first.clone()]).collect();
        screens.iter().flat_map(|buttons| playable(buttons)).collect::<Hand>().distinct()
    }

    #[test]
    fn exactly_the_legal_cards_are_reachable_in_a_hand_of_any_size() {
        let theirs: Card = "5H".parse().unwrap();
        let spare = Hand::decks(2).minus([theirs, "2C".parse().unwrap()].into_iter().collect());
        let singles_first: Vec<Card> = spare.distinct().iter().chain(spare.minus(spare.distinct()).iter()).collect();
        for (size, leader) in (1..=singles_first.len()).flat_map(|size| [(size, 0), (size, 1)]) {
            let round = round(singles_first[..size].iter().copied().collect(), theirs, leader);
            assert_eq!(reachable(&round, None), round.seat_view(Seat(0)).playable(), "{size} cards");
            let buttons = seen(&round, None, None);
            assert_eq!(buttons[0].0.starts_with('♠'), size > 16, "{size} cards");
            assert!(playable(&buttons).count() > 0, "the open tab has a legal card");
            assert!(buttons.contains(&("Refresh".into(), Some(HandControl::Refresh))));
        }
    }

    #[test]
    fn after_the_last_card_of_a_suit_the_next_tab_opens_with_that_card_still_in_its_place() {
        let ace = Card::ACE_OF_SPADES;
        let others = Hand::decks(1).iter().filter(|card| card.suit() != Suit::Spades).take(26);
        let mut round = round(others.chain([ace]).collect(), "3S".parse().unwrap(), 1);
        let before = seen(&round, None, None);
        round.play(Move::Play(ace)).unwrap();
        let after = seen(&round, Some(ace), None);
        assert_eq!((&*before[4].0, &after[4], playable(&after).count()), ("A♠", &("A♠".into(), None), 13));
    }

    #[test]
    fn a_card_that_won_its_trick_keeps_its_place_disabled() {
        let ace = Card::ACE_OF_SPADES;
        for (size, twin) in [13, 16, 17, 26, 51].into_iter().flat_map(|size| [(size, false), (size, true)]) {
            let mine = Hand::decks(1).iter().take(size).chain(twin.then_some(ace)).collect();
            let mut round = round(mine, "3S".parse().unwrap(), 1);
            let before = seen(&round, None, None);
            round.play(Move::Play(ace)).unwrap();
            let after = seen(&round, Some(ace), None);
            let place = before.iter().position(|(label, _)| label.starts_with("A♠")).unwrap();
            assert_eq!(after[place], ("A♠".into(), None), "{size} cards");
            assert_eq!(reachable(&round, Some(ace)), round.position().hand(Seat(0)).distinct());
        }
    }
}
