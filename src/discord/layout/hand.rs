//! The private hand: enough to play from without looking at anything else.

use super::{
    Faces, Reader,
    hand_buttons::HandButtons,
    markup::{START, bold},
    table as public,
};
use crate::{
    ai::Hint,
    cards::{Card, Suit},
    discord::screen::Screen,
    game::{Finish, Presence},
    people::Switch,
    rules::{Event, SeatView},
    table::{Action, MatchView, Role, TableView},
    text::{Narrator, say},
};

/// What a press adds to the hand until the game moves on.
#[derive(Clone, Default)]
pub struct Overlay {
    pub notice: Option<String>,
    pub tab: Option<Suit>,
    pub confirming_take: bool,
    /// The card that waits for a confirmation, with the turn that it is for.
    pub picked: Option<(u32, Card)>,
    /// With the turn that it is for, which may have ended during the search.
    pub hint: Option<(u32, Hint)>,
}

pub fn hand(reader: &Reader, table: &TableView, overlay: &Overlay) -> Screen {
    let Reader { words, ref faces, preferences } = *reader;
    let (Some(game), Some(view)) = (table.phase.open_match(), table.own()) else {
        let line = match table.role {
            _ if !table.is_open() => say!(words, "hand-closed", start = START),
            Role::Host => say!(words, "hand-hosting", button = bold(say!(words, "button-deal"))),
            Role::Seated => say!(words, "hand-seated"),
            Role::Waiting => say!(words, "hand-waiting"),
            Role::Watching => say!(words, "hand-not-seated"),
        };
        return Screen::lines([line].into_iter().chain(overlay.notice.clone()));
    };
    let (playable, may_take) = (table.playable(), table.allows(&Action::Take { turn: game.turn }));
    let hint = overlay.hint.filter(|&(turn, _)| turn == game.turn).map(|(_, hint)| hint);
    let confirming_take = overlay.confirming_take && may_take;
    let text = |faces: &Faces| {
        let narrator = super::narrator(words, faces, table, game);
        let mut lines = situation(&narrator, game, view);
        lines.push(String::new());
        if view.public.board.to_move().is_some() && !view.hand.is_empty() {
            let heading = bold(say!(words, "hand-heading"));
            lines.push(say!(words, "hand-title", heading = heading, count = view.hand.len()));
            lines.extend(narrator.hand(view.hand));
        }
        match game.forced_card {
            Some(card) => lines.push(say!(words, "hand-forced", card = narrator.cards([card]))),
            None => lines.extend(prompt(&narrator, table, game, view)),
        }
        lines.extend(hint.map(|hint| narrator.hint(hint)));
        lines.extend(overlay.notice.clone());
        if confirming_take {
            let neighbour = view.public.board.after(view.seat);
            let cards = say!(words, "seat-cards", count = view.public.count(neighbour));
            lines.push(say!(words, "hand-confirm-take", name = bold(narrator.name(neighbour)), cards = cards));
        }
        Screen::lines(lines)
    };
    // A picture takes some thirty characters, so a very big hand has them on its buttons only.
    let screen = Some(text(faces)).filter(Screen::fits).unwrap_or_else(|| text(&Faces::default()));

    let picked = overlay.picked.filter(|&(turn, card)| turn == game.turn && playable.contains(card));
    let picked = picked.map(|(_, card)| card);
    let buttons = HandButtons {
        words,
        faces,
        table: table.id,
        turn: game.turn,
        view,
        playable,
        may_take,
        just_played: game.last_play.filter(|&(seat, _)| seat == view.seat).map(|(_, card)| card),
        tab: overlay.tab.or(picked.or(hint.map(|hint| hint.card)).map(Card::suit)),
        hints: game.gives_hints,
        confirms: preferences.confirm_cards == Switch::On,
        picked,
    };
    Screen { rows: if confirming_take { buttons.take_confirmation() } else { buttons.rows() }, ..screen }
}

/// The last trick, the counts, and the open trick.
fn situation(narrator: &Narrator, game: &MatchView, view: &SeatView) -> Vec<String> {
    let public = &view.public;
    let mut lines = vec![public::heading(narrator, game)];
    // The last trick, and the last take since it.
    let last_trick = public.events.iter().rfind(|event| matches!(event, Event::Trick(_)));
    let take = public.events.last().filter(|event| matches!(event, Event::Take { .. }));
    lines.extend(last_trick.into_iter().chain(take).map(|event| narrator.event(event)));
    if let Some(finish) = Finish::of(public) {
        lines.push(narrator.medium.strong(narrator.loser(&finish)));
        return lines;
    }
    lines.push(narrator.counts(view));
    lines.extend(public::open_trick(narrator, public).map(|trick| format!("\n{trick}")));
    lines.extend(narrator.prospects(&public.board));
    lines
}

fn prompt(narrator: &Narrator, table: &TableView, game: &MatchView, view: &SeatView) -> Vec<String> {
    let (words, board) = (narrator.words, &view.public.board);
    let mut lines = Vec::new();
    if let Some(place) = board.place(view.seat).filter(|_| board.to_move().is_some()) {
        lines.push(say!(words, "hand-out", place = place));
    }
    lines.push(match narrator.task(view).filter(|_| game.pause_ends_at.is_none()) {
        _ if game.presence(view.seat) == Some(Presence::Covered) => {
            say!(words, "hand-covered", button = bold(say!(words, "button-refresh")))
        }
        Some(task) => public::with_deadline(words, table, format!("👉 {} {task}", bold(say!(words, "your-turn")))),
        None => public::turn(narrator, table, game),
    });
    lines
}
