//! Fits any hand into Discord's five rows of five, without moving a card under a thumb.

use serenity::all::{
    ButtonStyle::{Danger, Primary, Secondary, Success},
    CreateActionRow, CreateButton,
};

use super::{Faces, faces::CardState};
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
/// With more cards than this, pictures would take up rows that the table needs.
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
    pub gives_hints: bool,
    /// A card's button only picks it, and another button plays it.
    pub confirms: bool,
    pub picked: Option<Card>,
}

impl HandButtons<'_> {
    pub fn rows(&self) -> Vec<CreateActionRow> {
        let open = self.open_tab();
        let mut rows = Vec::new();
        if let Some(open) = open {
            rows.push(Suit::ALL.map(|suit| self.tab(suit, open)).to_vec());
        }

        let shown = open.map_or(self.slots(), |open| self.slots().of_suit(open));
        let has_pictures = self.faces.has_pictures() && open.is_none() && shown.len() <= MOST_PICTURES;
        let faces = if has_pictures { self.faces } else { &Faces::default() };
        let across = if has_pictures { PICTURES_ACROSS } else { LABELS_ACROSS };

        let mut cards = self.card_buttons(faces, shown);
        let room = across * (CARD_ROWS - rows.len());
        let overflow = cards.split_off(cards.len().min(room));
        rows.extend(cards.chunks(across).map(<[_]>::to_vec));

        let last = self.last_row(overflow);
        match rows.last_mut() {
            // `Refresh` alone is harmless beside the cards.
            Some(cards) if last.len() == 1 && cards.len() < CONTROLS_ACROSS && !self.confirms => cards.extend(last),
            _ => rows.push(last),
        }
        rows.into_iter().map(CreateActionRow::Buttons).collect()
    }

    fn card_buttons(&self, faces: &Faces, shown: Hand) -> Vec<CreateButton> {
        let winning_card = self.winning_card();
        // The last card of a suit was first in its tab, and keeps that slot in the next tab.
        let from_old_tab = winning_card.filter(|&card| !shown.contains(card) && self.tab.is_none());
        let button = |card| if Some(card) == winning_card { self.played(faces, card) } else { self.card(faces, card) };
        let mut cards = Vec::from_iter(from_old_tab.into_iter().chain(shown.iter()).map(button));

        // With two decks, the twin of the card just played needs a slot of its own.
        let twin = winning_card.filter(|&card| shown.contains(card) && self.held().contains(card));
        cards.extend(twin.map(|twin| self.card(faces, twin)));
        cards
    }

    /// The controls, and the cards for which the other rows had no room.
    fn last_row(&self, overflow: Vec<CreateButton>) -> Vec<CreateButton> {
        let mut row = self.controls();
        row.push(self.refresh(say!(self.words, "button-refresh")));
        row.extend(overflow);
        row.extend(self.confirmation());

        // `Hint` is first, and makes way when the row is too long.
        if self.gives_hints && row.len() > CONTROLS_ACROSS {
            let _hint = row.remove(0);
        }
        row
    }

    /// The cards that have no button just now.
    pub fn in_closed_tabs(&self) -> Hand {
        self.open_tab().map_or(Hand::EMPTY, |open| self.held().minus(self.held().of_suit(open)))
    }

    /// The cards to show. Once the round is over there are none.
    fn held(&self) -> Hand {
        if self.view.public.board.seat_to_move().is_some() { self.view.hand } else { Hand::EMPTY }
    }

    /// A card that just won its trick. It keeps its slot, so that a double tap lands on a disabled button.
    fn winning_card(&self) -> Option<Card> {
        self.just_played.filter(|_| !self.playable.is_empty())
    }

    /// The cards that take up a button, in any tab.
    fn slots(&self) -> Hand {
        self.held().plus(self.winning_card().into_iter().collect()).distinct()
    }

    /// `None` if all cards fit at once. The suit just played stays open, or a playable card would take its slot.
    fn open_tab(&self) -> Option<Suit> {
        if self.slots().len() <= LABELS_ACROSS * CARD_ROWS {
            return None;
        }

        let hand = self.view.hand;
        let is_held = |suit: &Suit| !hand.of_suit(*suit).is_empty();
        let just_played = self.winning_card().map(Card::suit).filter(is_held);
        let led = self.view.public.board.trick.led_suit().filter(is_held);
        let first = self.playable.iter().chain(hand.iter()).next().map(Card::suit);
        self.tab.or(just_played).or(led).or(first)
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
        let button = faces.button(card, label, CardState::of(card, self.playable), &control);
        if self.picked == Some(card) { button.style(Success) } else { button }
    }

    fn played(&self, faces: &Faces, card: Card) -> CreateButton {
        faces.button(card, card.to_string(), CardState::Disabled, &Control::Hand(self.table, HandControl::Played))
    }

    /// The button that plays the picked card. It comes last, away from the cards, so that a double tap can't reach it.
    fn confirmation(&self) -> Option<CreateButton> {
        let card = self.picked.filter(|_| self.confirms)?;
        let label = say!(self.words, "button-play-card", card = card.to_string());
        Some(self.button(label, HandControl::Play(self.turn, card)).style(Success))
    }

    /// `Hint` and then `Take hand`, where the table has them.
    fn controls(&self) -> Vec<CreateButton> {
        let mut controls = Vec::new();
        if self.gives_hints {
            let hint = self.button(say!(self.words, "button-hint"), HandControl::Hint(self.turn));
            controls.push(hint.disabled(self.playable.is_empty()));
        }
        if self.view.public.board.rules.take != Take::Off {
            let take = self.button(say!(self.words, "button-take"), HandControl::ConsiderTake(self.turn));
            controls.push(take.disabled(!self.may_take));
        }
        controls
    }

    fn refresh(&self, label: String) -> CreateButton {
        self.button(label, HandControl::Refresh)
    }

    /// The controls stay where they were but are disabled, so that a double tap on `Take hand` confirms nothing.
    pub fn take_confirmation(&self) -> Vec<CreateActionRow> {
        let confirm = self.button(say!(self.words, "button-confirm-take"), HandControl::Take(self.turn)).style(Danger);
        let disabled = self.controls().into_iter().map(|button| button.disabled(true));
        let last = disabled.chain([self.refresh(say!(self.words, "button-cancel"))]).collect();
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
        let buttons = HandButtons {
            words: Words::default(),
            faces: &Faces::default(),
            table: TableId(1),
            turn: 1,
            view,
            playable: view.playable(),
            may_take: view.may_take(),
            just_played,
            tab,
            gives_hints: true,
            confirms: false,
            picked: None,
        };

        let rows = serde_json::to_value(buttons.rows()).unwrap();
        let rows: Vec<_> = rows.as_array().unwrap().iter().map(|row| row["components"].as_array().unwrap()).collect();
        assert!(rows.len() <= 5);
        assert!(rows.iter().all(|row| (1..=LABELS_ACROSS).contains(&row.len())));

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
    fn after_the_last_card_of_a_suit_the_next_tab_opens_with_that_card_still_in_its_slot() {
        let ace = Card::ACE_OF_SPADES;
        let others = Hand::decks(1).iter().filter(|card| card.suit() != Suit::Spades).take(26);
        let mut round = round(others.chain([ace]).collect(), "3S".parse().unwrap(), 1);
        let before = seen(&round, None, None);

        round.play(Move::Play(ace)).unwrap();
        let after = seen(&round, Some(ace), None);

        assert_eq!(before[4].0, "A♠");
        assert_eq!(after[4], ("A♠".into(), None));
        assert_eq!(playable(&after).count(), 13);
    }

    #[test]
    fn a_card_that_won_its_trick_keeps_its_slot_disabled() {
        let ace = Card::ACE_OF_SPADES;
        for (size, twin) in [13, 16, 17, 26, 51].into_iter().flat_map(|size| [(size, false), (size, true)]) {
            let mine = Hand::decks(1).iter().take(size).chain(twin.then_some(ace)).collect();
            let mut round = round(mine, "3S".parse().unwrap(), 1);
            let before = seen(&round, None, None);

            round.play(Move::Play(ace)).unwrap();
            let after = seen(&round, Some(ace), None);

            let slot = before.iter().position(|(label, _)| label.starts_with("A♠")).unwrap();
            assert_eq!(after[slot], ("A♠".into(), None), "{size} cards");
            assert_eq!(reachable(&round, Some(ace)), round.position().hand(Seat(0)).distinct());
        }
    }
}
