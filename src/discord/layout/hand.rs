//! The private hand: enough to play from without looking at anything else.

use serenity::all::ButtonStyle::{Danger, Secondary};

use super::{
    Faces, Viewer,
    hand_buttons::HandButtons,
    markup::{START, bold},
    table as public,
};
use crate::{
    ai::Hint,
    cards::{Card, Suit},
    discord::{
        control::{Control, HandControl},
        screen::{Screen, button},
    },
    game::{Finish, Presence, Story},
    rules::{Event, SeatView},
    store::PersonId,
    table::{Switch, Table},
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

/// `forced` is the card that is about to be played for the person.
pub fn hand(viewer: &Viewer, table: &Table, person: PersonId, overlay: &Overlay, forced: Option<Card>) -> Screen {
    let Viewer { words, ref faces, preferences } = *viewer;
    let plain = |line: String| Screen::lines([line].into_iter().chain(overlay.notice.clone()));
    let (story, view) = match (table.story(), table.seat_view(person)) {
        _ if table.ending().is_some() => return plain(say!(words, "hand-closed", start = START)),
        (Some(story), Some(view)) => (story, view),
        _ if table.is_waiting(person) => return plain(say!(words, "hand-waiting")),
        _ if !table.is_seated(person) => return plain(say!(words, "hand-not-seated")),
        _ if table.lobby().is_some_and(|lobby| lobby.people()[0].id == person) => {
            return plain(say!(words, "hand-hosting", button = bold(say!(words, "button-deal"))));
        }
        _ => return plain(say!(words, "hand-seated")),
    };
    let hint = overlay.hint.filter(|&(turn, _)| turn == story.turn).map(|(_, hint)| hint);
    let confirming_take = overlay.confirming_take && view.may_take();
    let text = |faces: &Faces| {
        let narrator = super::narrator(words, faces, table);
        let mut lines = situation(&narrator, story, &view);
        lines.push(String::new());
        if view.public.board.to_move().is_some() && !view.hand.is_empty() {
            let heading = bold(say!(words, "hand-heading"));
            lines.push(say!(words, "hand-title", heading = heading, count = view.hand.len()));
            lines.extend(narrator.hand(view.hand));
        }
        match forced {
            Some(card) => lines.push(say!(words, "hand-forced", card = narrator.cards([card]))),
            None => lines.extend(prompt(&narrator, table, story, &view)),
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

    if confirming_take {
        let control = |label, style, control| button(label, style, &Control::Hand(table.id(), control));
        return screen.buttons([
            control(say!(words, "button-cancel"), Secondary, HandControl::Refresh),
            control(say!(words, "button-confirm-take"), Danger, HandControl::Take(story.turn)),
        ]);
    }
    let picked = overlay.picked.filter(|&(turn, card)| turn == story.turn && view.playable().contains(card));
    let picked = picked.map(|(_, card)| card);
    let buttons = HandButtons {
        words,
        faces,
        table: table.id(),
        turn: story.turn,
        view: &view,
        just_played: story.last_play.filter(|&(seat, _)| seat == view.seat).map(|(_, card)| card),
        tab: overlay.tab.or(picked.or(hint.map(|hint| hint.card)).map(Card::suit)),
        hints: table.gives_hints(),
        confirms: preferences.confirm_cards == Switch::On,
        picked,
    };
    Screen { rows: buttons.rows(), ..screen }
}

/// The last trick, the counts, and the open trick.
fn situation(narrator: &Narrator, story: &Story, view: &SeatView) -> Vec<String> {
    let public = &view.public;
    let mut lines = vec![public::heading(narrator, story, public)];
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

fn prompt(narrator: &Narrator, table: &Table, story: &Story, view: &SeatView) -> Vec<String> {
    let (words, board) = (narrator.words, &view.public.board);
    let mut lines = Vec::new();
    if let Some(place) = public::place(&view.public, view.seat).filter(|_| board.to_move().is_some()) {
        lines.push(say!(words, "hand-out", place = place));
    }
    lines.push(match narrator.task(view) {
        _ if story.presence(view.seat) == Presence::Covered => {
            say!(words, "hand-covered", button = bold(say!(words, "button-refresh")))
        }
        Some(task) => public::with_deadline(words, table, format!("👉 {} {task}", bold(say!(words, "your-turn")))),
        None => public::turn(narrator, table, &view.public),
    });
    lines
}
