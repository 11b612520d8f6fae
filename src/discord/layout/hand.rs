//! The private hand: enough to play from without looking at anything else.

use super::{
    Faces, Reader,
    hand_buttons::HandButtons,
    markup::{DAILY, START, bold, small},
    table as public,
};
use crate::{
    ai::Hint,
    cards::{Card, Suit},
    discord::screen::Screen,
    game::{Finish, Presence},
    people::Switch,
    rules::SeatView,
    table::{Action, MatchView, Role, TableView},
    text::{Narrator, Words, say},
};

const EARLIER_TRICKS: usize = 3;

/// What a press adds to the hand until the game moves on.
#[derive(Clone, Default)]
pub struct Overlay {
    pub notice: Option<String>,
    pub tab: Option<Suit>,
    pub confirming_take: bool,
    /// The card that waits for a confirmation, with the turn that it is for.
    pub picked: Option<(u32, Card)>,
    /// A hint, with the turn that it is for, which may have ended during the search.
    pub hint: Option<(u32, Hint)>,
}

pub fn hand(reader: &Reader, table: &TableView, overlay: &Overlay) -> Screen {
    let Reader { words, ref faces, preferences } = *reader;
    let Some((game, view)) = table.phase.open_match().zip(table.own()) else {
        return without_cards(words, table, overlay);
    };

    let playable = table.playable();
    let may_take = table.allows(&Action::Take { turn: game.turn });
    let hint = overlay.hint.filter(|&(turn, _)| turn == game.turn).map(|(_, hint)| hint);
    let confirming_take = overlay.confirming_take && may_take;
    let picked = overlay.picked.filter(|&(turn, card)| turn == game.turn && playable.contains(card));
    let picked = picked.map(|(_, card)| card);
    let highlighted = picked.or(hint.map(|hint| hint.card));

    let buttons = HandButtons {
        words,
        faces,
        table: table.id,
        turn: game.turn,
        view,
        playable,
        may_take,
        just_played: game.last_play.filter(|&(seat, _)| seat == view.seat).map(|(_, card)| card),
        tab: overlay.tab.or(highlighted.map(Card::suit)),
        gives_hints: game.gives_hints,
        confirms: preferences.confirm_cards == Switch::On,
        picked,
    };

    let text = |faces: &Faces| {
        let narrator = super::narrator(words, faces, table, game);
        let mut lines = if table.setup.daily.is_some() { earlier_tricks(&narrator, view) } else { Vec::new() };
        lines.extend(situation(&narrator, game, view, preferences.voids));

        let out_of_sight = narrator.hand(buttons.in_closed_tabs()).join("  ");
        if !out_of_sight.is_empty() {
            lines.push(say!(words, "hand-other-suits", cards = out_of_sight));
        }
        match game.forced_card {
            Some(card) => lines.push(say!(words, "hand-forced", card = narrator.cards([card]))),
            None => lines.extend(prompt(&narrator, table, game, view)),
        }

        lines.extend(hint.map(|hint| narrator.hint(hint)));
        lines.extend(overlay.notice.clone());
        if confirming_take && let Some(neighbour) = table.take_target() {
            let cards = say!(words, "seat-cards", count = view.public.count(neighbour));
            lines.push(say!(words, "hand-confirm-take", name = bold(narrator.name(neighbour)), cards = cards));
        }
        Screen::lines(lines)
    };

    // A picture takes some thirty characters, so a very big hand goes without.
    let mut screen = text(faces);
    if !screen.fits() {
        screen = text(&Faces::default());
    }
    screen.rows = if confirming_take { buttons.take_confirmation() } else { buttons.rows() };
    screen
}

/// What stands in for the hand of someone who is in no round.
fn without_cards(words: Words, table: &TableView, overlay: &Overlay) -> Screen {
    if let Some(result) = table.phase.any_match().and_then(|game| game.daily_result) {
        return Screen::lines([words.daily_result(result), say!(words, "daily-over", daily = DAILY)]);
    }

    let line = match table.role {
        _ if !table.is_open() => say!(words, "hand-closed", start = START),
        Role::Host => say!(words, "hand-hosting", button = bold(say!(words, "button-deal"))),
        Role::Seated => say!(words, "hand-seated"),
        Role::Waiting => say!(words, "hand-waiting"),
        Role::Watching if table.is_removed => say!(words, "refused-kicked"),
        Role::Watching => say!(words, "hand-not-seated"),
    };
    Screen::lines([line].into_iter().chain(overlay.notice.clone()))
}

/// The latest tricks that `situation` leaves out. On a daily deal, the channel does not show them.
fn earlier_tricks(narrator: &Narrator, view: &SeatView) -> Vec<String> {
    let events = &view.public.events;
    let is_last_shown = view.public.board.trick.plays().is_empty();
    let earlier = &events[..events.len().saturating_sub(is_last_shown.into())];

    let latest = &earlier[earlier.len().saturating_sub(EARLIER_TRICKS)..];
    latest.iter().map(|event| narrator.event(event)).collect()
}

/// Everyone's card counts, and the open trick or else what ended the last one.
fn situation(narrator: &Narrator, game: &MatchView, view: &SeatView, show_voids: Switch) -> Vec<String> {
    let words = narrator.words;
    let public = &view.public;
    let finish = Finish::of(public);

    // While there are cards to choose from, the table above says which round it is.
    let round = (finish.is_some() || view.hand.is_empty()).then(|| narrator.round(game.round_number));
    let counts = finish.is_none().then(|| narrator.card_counts(public, view.seat));
    let facts = [round, counts, public::trump(words, game)].into_iter().flatten();
    let mut lines = vec![small(&words.row(facts))];
    if show_voids == Switch::On && finish.is_none() {
        lines.extend(narrator.voids(view).as_deref().map(small));
    }

    match public::open_trick(narrator, public).filter(|_| finish.is_none()) {
        Some(trick) => {
            lines.push(trick);
            lines.extend(narrator.who_would_pick_up(&public.board));
        }
        None => lines.extend(public.events.last().map(|event| narrator.event(event))),
    }
    lines.extend(finish.map(|finish| bold(narrator.loser(&finish))));
    lines
}

/// What the reader must do, or whom they are waiting for.
fn prompt(narrator: &Narrator, table: &TableView, game: &MatchView, view: &SeatView) -> Vec<String> {
    let words = narrator.words;
    let board = &view.public.board;

    let mut lines = Vec::new();
    if table.is_removed {
        lines.push(say!(words, "you-are-leaving"));
    }
    if let Some(place) = board.place(view.seat).filter(|_| board.seat_to_move().is_some()) {
        lines.push(say!(words, "hand-out", place = place));
    }

    let task = narrator.turn_instruction(view).filter(|_| game.pause_ends_at.is_none());
    if game.presence(view.seat) == Some(Presence::Covered) {
        lines.push(say!(words, "hand-covered", button = bold(say!(words, "button-refresh"))));
    } else if let Some(task) = task {
        let your_turn = format!("👉 {} {task}", bold(say!(words, "your-turn")));
        lines.push(public::with_deadline(words, table, your_turn));
    } else {
        lines.push(public::turn(narrator, table, game));
    }
    lines
}
