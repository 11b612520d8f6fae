//! A tournament's messages.

use serenity::all::{
    ButtonStyle::{self, Danger, Primary, Secondary, Success},
    CreateButton, CreateSelectMenuKind, UserId,
};

use super::{
    leaderboard::page_turners,
    markup::{self, bold, small},
    narration::distinct_names,
};
use crate::{
    calendar::Zone,
    discord::{
        control::{Control, TournamentControl},
        screen::{Attachment, Screen, button, menu},
    },
    game::Time,
    people::on_one_line,
    table::{MatchView, Sitting, TournamentId},
    text::{
        Words,
        pictures::{self, Caption},
        say,
    },
    tournament::{EntrantRow, TableProgress, TournamentAction, TournamentPlan, TournamentView},
};

const MOST_NAMES: usize = 40;
const ROWS: usize = 16;

pub fn words_of(view: &TournamentView) -> Words {
    Words(view.plan.wording.language.unwrap_or_default())
}

pub fn control(id: TournamentId, label: String, style: ButtonStyle, control: TournamentControl) -> CreateButton {
    button(label, style, &Control::Tournament(id, control))
}

pub fn my_place(words: Words, id: TournamentId) -> CreateButton {
    control(id, say!(words, "button-my-place"), Secondary, TournamentControl::MyPlace)
}

fn title(words: Words, plan: &TournamentPlan) -> String {
    format!("🏆 {}", bold(markup::word(&words.tournament_title(plan))))
}

/// What the organiser reads before a start counts.
pub fn shown_back(words: Words, plan: &TournamentPlan, (start, zone): (Time, &Zone)) -> Vec<String> {
    vec![
        title(words, plan),
        words.row(words.tournament_summary(plan, plan.stages)),
        say!(words, "draft-start", time = bold(zone.on_the_clock(start)), zone = markup::word(zone.name())),
        format!("{} {}", say!(words, "label-own-time"), markup::in_full(start)),
        small(&say!(words, "draft-other-zone")),
    ]
}

fn status(words: Words, view: &TournamentView) -> Vec<String> {
    let mut lines = words.tournament_status(view, markup::full_name);
    lines.first_mut().into_iter().for_each(|headline| *headline = bold(&headline));
    lines.extend(words.tournament_wait(view).map(|(label, time)| match view.stage {
        0 => format!("{label} {}", markup::in_full(time)),
        _ => format!("{label} {}", markup::relative(time)),
    }));
    lines
}

/// As many rows as there is room for, beside the links to the tables.
pub fn live(words: Words, view: &TournamentView) -> Screen {
    let (names, most) = (names(words, view), if view.stage == 0 { MOST_NAMES } else { ROWS });
    let screens = (0..=most).rev().map(|shown| Screen::lines(live_lines(words, view, &names, shown)));
    let screen = screens.into_iter().find(Screen::fits).unwrap_or_else(|| Screen::lines(status(words, view)));
    let to = |label, style, press| control(view.id, label, style, press);
    if !view.is_open() {
        return screen.buttons((view.stage > 0).then(|| my_place(words, view.id)));
    }
    let entering = [
        // One who has dropped out can come back for the final.
        (view.stage < view.stages).then(|| to(words.sign_up_label(view), Success, TournamentControl::SignUp)),
        Some(to(say!(words, "button-withdraw-entry"), Secondary, TournamentControl::Withdraw)),
        (view.stage == 0).then(|| to(say!(words, "button-start-now"), Primary, TournamentControl::Start)),
    ];
    let manage = to(say!(words, "button-manage"), Secondary, TournamentControl::Manage);
    screen.buttons(entering.into_iter().flatten()).buttons([my_place(words, view.id), manage])
}

fn live_lines(words: Words, view: &TournamentView, names: &[String], shown: usize) -> Vec<String> {
    let mut lines = vec![title(words, &view.plan)];
    let organiser =
        view.organiser.as_ref().map(|it| say!(words, "tournament-organiser", name = markup::full_name(&it.name)));
    let summary = words.tournament_summary(&view.plan, Some(view.stages)).into_iter().chain(organiser);
    lines.extend((view.tables.len() < ROWS).then(|| small(&words.row(summary))));
    lines.extend(status(words, view).into_iter().chain([String::new()]));
    let more = view.rows.len().checked_sub(shown).filter(|&more| more > 0).map(|more| format!("+{more}"));
    if view.stage == 0 {
        let name = |(row, name): (&EntrantRow, &String)| {
            words.entrant_note(view, row).map_or(name.clone(), |_| format!("✅\u{a0}{name}"))
        };
        let listed = view.rows.iter().zip(names).take(shown).map(name).chain(more);
        lines.push(format!("{} {}", say!(words, "tournament-entrants", count = view.rows.len()), words.list(listed)));
        lines.push(String::new());
        lines.extend(words.tournament_terms(&view.plan).iter().map(|term| small(term)).filter(|_| view.is_open()));
    } else {
        lines.extend(view.rows.iter().zip(names).take(shown).map(|(it, name)| row(words, view, it, name)).chain(more));
        let in_play = view.tables.iter().filter(|table| table.progress != TableProgress::Done);
        let links = Vec::from_iter(in_play.filter_map(|table| table.place.as_ref().map(markup::channel)));
        lines.extend((!links.is_empty()).then(|| format!("\n{} {}", say!(words, "tournament-watch"), links.join(" "))));
    }
    lines
}

fn names(words: Words, view: &TournamentView) -> Vec<String> {
    distinct_names(&words.entrant_names(&view.rows), markup::FULL_NAME)
}

fn row(words: Words, view: &TournamentView, row: &EntrantRow, name: &str) -> String {
    let facts = words.row([words.points(row)].into_iter().chain(words.entrant_note(view, row)));
    say!(words, "standing", place = row.place.unwrap_or(row.number + 1), name = bold(name), total = facts)
}

/// Where the viewer stands, with the way to their table.
pub fn own_standing(words: Words, view: &TournamentView) -> Option<String> {
    let thread = view.own().and_then(|row| view.tables.get(row.table?)?.place.as_ref()).map(markup::channel);
    Some([words.own_standing(view)?].into_iter().chain(thread).collect::<Vec<_>>().join(" "))
}

/// For one viewer: a page of the standings, or else their own.
pub fn standings(words: Words, view: &TournamentView, page: Option<u16>) -> Screen {
    let own = view.own().and_then(|own| view.rows.iter().position(|row| row.number == own.number));
    let pages = view.rows.len().div_ceil(ROWS).max(1) as u16;
    let page = page.unwrap_or((own.unwrap_or(0) / ROWS) as u16).min(pages - 1);
    let mut lines = Vec::from_iter(
        [title(words, &view.plan)].into_iter().chain(status(words, view)).chain(own_standing(words, view)),
    );
    lines.push(String::new());
    let line = |(index, (entrant, name)): (usize, (&EntrantRow, String))| {
        let line = if view.stage == 0 { name } else { row(words, view, entrant, &name) };
        if Some(index) == own { say!(words, "board-own-row", row = line) } else { line }
    };
    lines.extend(
        view.rows.iter().zip(names(words, view)).enumerate().skip(usize::from(page) * ROWS).take(ROWS).map(line),
    );
    let export = control(view.id, say!(words, "button-csv"), Secondary, TournamentControl::Export);
    let turners =
        page_turners(words, (page, pages), |page| Control::Tournament(view.id, TournamentControl::Page(page)));
    Screen::lines(lines).buttons(turners.chain([export]))
}

/// The organiser's panel.
pub fn manage(words: Words, view: &TournamentView, notice: Option<String>) -> Screen {
    let screen = Screen::lines([title(words, &view.plan)].into_iter().chain(status(words, view)).chain(notice));
    let buttons = view.actions.iter().filter_map(|action| {
        let (label, style, press) = match action {
            TournamentAction::Pause => (say!(words, "button-pause-all"), Secondary, TournamentControl::Pause),
            TournamentAction::Resume => (say!(words, "button-resume-all"), Primary, TournamentControl::Resume),
            TournamentAction::Cancel => (say!(words, "button-cancel-tournament"), Danger, TournamentControl::Cancel),
            _ => return None,
        };
        Some(control(view.id, label, style, press))
    });
    let (remove, anyone) =
        (Control::Tournament(view.id, TournamentControl::Remove), CreateSelectMenuKind::User { default_users: None });
    match view.may_manage {
        true => screen.buttons(buttons).row(menu(&remove, say!(words, "tournament-remove-pick"), anyone)),
        false => screen,
    }
}

fn mentions(users: &[UserId]) -> String {
    Vec::from_iter(users.iter().map(markup::mention)).join(" ")
}

pub fn reminder(words: Words, view: &TournamentView, start: Time, users: Vec<UserId>) -> Screen {
    let title = bold(markup::word(&words.tournament_title(&view.plan)));
    let call = say!(words, "tournament-reminder", title = title, time = markup::relative(start));
    let check_in = control(view.id, say!(words, "button-check-in"), Success, TournamentControl::SignUp);
    Screen { pings: users.clone(), ..Screen::lines([call, mentions(&users)]).buttons([check_in]) }
}

pub fn thread_name(view: &TournamentView, table: usize) -> String {
    let words = words_of(view);
    format!("{} · {}", words.table_name(table), on_one_line(&words.tournament_title(&view.plan)))
}

pub fn summons(words: Words, sitting: Sitting, game: &MatchView, users: Vec<UserId>) -> Screen {
    let call = say!(words, "sitting-call", names = mentions(&users), button = bold(say!(words, "button-my-hand")));
    let ends = game.ends_at.map(|time| small(&format!("{} {}", say!(words, "label-time-up"), markup::relative(time))));
    let lines = [format!("🏆 {}", bold(words.sitting_name(sitting))), call].into_iter().chain(ends);
    Screen { pings: users, ..Screen::lines(lines) }
}

/// The post that brings the result to the foot of the channel.
pub fn end(words: Words, view: &TournamentView) -> Screen {
    let medals = ["🥇", "🥈", "🥉"].into_iter().zip(names(words, view)).take(view.podium().len());
    let podium = words.row(medals.map(|(medal, name)| format!("{medal}\u{a0}{name}")));
    Screen::lines([title(words, &view.plan)].into_iter().chain(status(words, view)).chain([podium]))
        .buttons((view.stage > 0).then(|| my_place(words, view.id)))
}

/// `None` with no champion. It takes too long for an async thread.
pub fn picture(words: Words, view: &TournamentView) -> Option<Attachment> {
    let drawn = pictures::drawable(words);
    let caption = |row: &EntrantRow| Caption {
        name: drawn.entrant_name(view, row),
        fallback_name: format!("#{}", row.place.unwrap_or(0)),
    };
    let best = Some(Vec::from_iter(view.podium().iter().map(caption))).filter(|best| !best.is_empty())?;
    let title = Caption { name: drawn.tournament_title(&view.plan), fallback_name: say!(drawn, "tournament-title") };
    let usual = say!(drawn, "tournament-bondi", word = say!(drawn, "value-preset-bondi"));
    let called = Caption { name: drawn.night_bondi(view, str::to_owned), fallback_name: usual };
    Some(Attachment {
        name: "podium.png".into(),
        description: say!(
            words,
            "podium-description",
            names = words.list(view.podium().iter().map(|row| words.entrant_name(view, row)))
        ),
        bytes: pictures::podium(
            &title,
            &best,
            view.bondi().map(|row| (called, caption(row))),
            drawn.is_right_to_left(),
        ),
    })
}
