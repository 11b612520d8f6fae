//! A tournament's messages.

use serenity::all::{
    ButtonStyle::{self, Danger, Primary, Secondary, Success},
    CreateButton, CreateSelectMenuKind, UserId,
};

use super::{
    leaderboard::page_buttons,
    markup::{self, bold, small},
    narration::distinct_names,
};
use crate::{
    calendar::Zone,
    discord::{
        control::{Control, TournamentControl},
        new_thread::ThreadTitle,
        posting_problem::PostingProblem,
        screen::{Attachment, Screen, button, menu},
    },
    game::Time,
    people::on_one_line,
    table::{MatchView, TournamentId, TournamentTable},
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

/// The plan as the organiser reads it before confirming its start time.
pub fn preview(words: Words, plan: &TournamentPlan, start: Time, zone: &Zone) -> Vec<String> {
    vec![
        title(words, plan),
        words.row(words.tournament_summary(plan, plan.stages)),
        say!(words, "draft-start", time = bold(zone.format_local_time(start)), zone = markup::word(zone.name())),
        format!("{} {}", say!(words, "label-own-time"), markup::in_full(start)),
        small(&say!(words, "draft-other-zone")),
    ]
}

fn status(words: Words, view: &TournamentView) -> Vec<String> {
    let mut lines = words.tournament_status(view, markup::full_name);
    if let Some(headline) = lines.first_mut() {
        *headline = bold(&headline);
    }
    if let Some((label, time)) = words.tournament_wait(view) {
        let time = if view.stage == 0 { markup::in_full(time) } else { markup::relative(time) };
        lines.push(format!("{label} {time}"));
    }
    lines
}

/// The tournament's live message, with as many rows as fit beside the links to the tables.
pub fn live(words: Words, view: &TournamentView) -> Screen {
    let names = names(words, view);
    let most = if view.stage == 0 { MOST_NAMES } else { ROWS };
    let mut screens = (0..=most).rev().map(|shown| Screen::lines(live_lines(words, view, &names, shown)));
    let screen = screens.find(Screen::fits).unwrap_or_else(|| Screen::lines(status(words, view)));
    if !view.is_open() {
        return screen.buttons((view.stage > 0).then(|| my_place(words, view.id)));
    }

    let to = |label, style, press| control(view.id, label, style, press);
    let entering = [
        // An entrant who has dropped out can come back for the final.
        (view.stage < view.stages).then(|| to(words.sign_up_label(view), Success, TournamentControl::SignUp)),
        Some(to(say!(words, "button-withdraw-entry"), Secondary, TournamentControl::Withdraw)),
        (view.stage == 0).then(|| to(say!(words, "button-start-now"), Primary, TournamentControl::Start)),
    ];
    let manage = to(say!(words, "button-manage"), Secondary, TournamentControl::Manage);
    screen.buttons(entering.into_iter().flatten()).buttons([my_place(words, view.id), manage])
}

/// The live message's lines, with only the first `shown` entrants.
fn live_lines(words: Words, view: &TournamentView, names: &[String], shown: usize) -> Vec<String> {
    let mut lines = vec![title(words, &view.plan)];
    if view.tables.len() < ROWS {
        let organiser = view.organiser.as_ref().map(|organiser| markup::full_name(&organiser.name));
        let organiser = organiser.map(|name| say!(words, "tournament-organiser", name = name));
        let summary = words.tournament_summary(&view.plan, Some(view.stages)).into_iter().chain(organiser);
        lines.push(small(&words.row(summary)));
    }
    lines.extend(status(words, view));
    lines.push(String::new());

    let entrants = view.rows.iter().zip(names).take(shown);
    let left_out = view.rows.len().saturating_sub(shown);
    let more = (left_out > 0).then(|| format!("+{left_out}"));

    if view.stage == 0 {
        let listed = entrants.map(|(entrant, name)| match words.entrant_note(view, entrant) {
            Some(_) => format!("✅\u{a0}{name}"),
            None => name.clone(),
        });
        let count = say!(words, "tournament-entrants", count = view.rows.len());
        lines.push(format!("{count} {}", words.list(listed.chain(more))));
        lines.push(String::new());
        if view.is_open() {
            lines.extend(words.tournament_terms(&view.plan).iter().map(|term| small(term)));
        }
    } else {
        lines.extend(entrants.map(|(entrant, name)| row(words, view, entrant, name)));
        lines.extend(more);

        let in_play = view.tables.iter().filter(|table| table.progress != TableProgress::Done);
        let links = Vec::from_iter(in_play.filter_map(|table| table.location.as_ref().map(markup::channel)));
        if !links.is_empty() {
            lines.push(format!("\n{} {}", say!(words, "tournament-watch"), links.join(" ")));
        }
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

/// Where the viewer stands, with a link to their table.
pub fn own_standing(words: Words, view: &TournamentView) -> Option<String> {
    let standing = words.own_tournament_status(view)?;
    let table = view.own().and_then(|row| view.tables.get(row.table?));
    match table.and_then(|table| table.location.as_ref()) {
        Some(thread) => Some(format!("{standing} {}", markup::channel(thread))),
        None => Some(standing),
    }
}

/// A page of the standings for one viewer. Without `page`, it is the page that has their own row.
pub fn standings(words: Words, view: &TournamentView, page: Option<u16>) -> Screen {
    let own = view.own().and_then(|own| view.rows.iter().position(|row| row.number == own.number));
    let pages = view.rows.len().div_ceil(ROWS).max(1) as u16;
    let own_page = (own.unwrap_or(0) / ROWS) as u16;
    let page = page.unwrap_or(own_page).min(pages - 1);

    let mut lines = vec![title(words, &view.plan)];
    lines.extend(status(words, view));
    lines.extend(own_standing(words, view));
    lines.push(String::new());

    let entrants = view.rows.iter().zip(names(words, view)).enumerate();
    for (index, (entrant, name)) in entrants.skip(usize::from(page) * ROWS).take(ROWS) {
        let line = if view.stage == 0 { name } else { row(words, view, entrant, &name) };
        lines.push(if Some(index) == own { say!(words, "board-own-row", row = line) } else { line });
    }

    let export = control(view.id, say!(words, "button-csv"), Secondary, TournamentControl::Export);
    let paging = page_buttons(words, page, pages, |page| Control::Tournament(view.id, TournamentControl::Page(page)));
    Screen::lines(lines).buttons(paging.chain([export]))
}

/// The organiser's panel.
pub fn manage(words: Words, view: &TournamentView, notice: Option<String>) -> Screen {
    let screen = Screen::lines([title(words, &view.plan)].into_iter().chain(status(words, view)).chain(notice));
    if !view.may_manage {
        return screen;
    }

    let to = |label, style, press| Some(control(view.id, label, style, press));
    let buttons = view.actions.iter().filter_map(|action| match action {
        TournamentAction::Pause => to(say!(words, "button-pause-all"), Secondary, TournamentControl::Pause),
        TournamentAction::Resume => to(say!(words, "button-resume-all"), Primary, TournamentControl::Resume),
        TournamentAction::Cancel => to(say!(words, "button-cancel-tournament"), Danger, TournamentControl::Cancel),
        _ => None,
    });
    let remove = Control::Tournament(view.id, TournamentControl::Remove);
    let anyone = CreateSelectMenuKind::User { default_users: None };
    screen.buttons(buttons).row(menu(&remove, say!(words, "tournament-remove-pick"), anyone))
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

pub fn thread_title(view: &TournamentView, table: usize) -> ThreadTitle {
    let words = words_of(view);
    let plain = words.table_name(table);
    ThreadTitle { wanted: format!("{plain} · {}", on_one_line(&words.tournament_title(&view.plan))), plain }
}

/// The post that says why the stage's tables have not opened.
pub fn no_threads(words: Words, problem: PostingProblem) -> Screen {
    Screen::lines([format!("⚠️ {}", say!(words, "tournament-no-threads")), problem.explain(words)])
}

/// The post that pings the players of a tournament's table.
pub fn seating_ping(words: Words, tournament_table: TournamentTable, game: &MatchView, users: Vec<UserId>) -> Screen {
    let call = say!(words, "sitting-call", names = mentions(&users), button = bold(say!(words, "button-my-hand")));
    let ends = game.ends_at.map(|time| small(&format!("{} {}", say!(words, "label-time-up"), markup::relative(time))));
    let lines = [format!("🏆 {}", bold(words.stage_and_table_name(tournament_table))), call].into_iter().chain(ends);
    Screen { pings: users, ..Screen::lines(lines) }
}

/// The post that brings the result to the foot of the channel.
pub fn end(words: Words, view: &TournamentView) -> Screen {
    let medals = ["🥇", "🥈", "🥉"].into_iter().zip(names(words, view)).take(view.podium().len());
    let podium = words.row(medals.map(|(medal, name)| format!("{medal}\u{a0}{name}")));

    let lines = [title(words, &view.plan)].into_iter().chain(status(words, view)).chain([podium]);
    Screen::lines(lines).buttons((view.stage > 0).then(|| my_place(words, view.id)))
}

/// The podium as a picture, or `None` with no champion. Drawing takes too long for an async thread.
pub fn picture(words: Words, view: &TournamentView) -> Option<Attachment> {
    let drawn = pictures::drawable_words(words);
    let caption = |row: &EntrantRow| Caption {
        name: drawn.entrant_name(view, row),
        fallback_name: format!("#{}", row.place.unwrap_or(0)),
    };
    let best = Vec::from_iter(view.podium().iter().map(caption));
    if best.is_empty() {
        return None;
    }

    let title = Caption { name: drawn.tournament_title(&view.plan), fallback_name: say!(drawn, "tournament-title") };
    let usual_loser_title = say!(drawn, "tournament-bondi", word = say!(drawn, "value-preset-bondi"));
    let loser_title =
        Caption { name: drawn.tournament_bondi_title(view, str::to_owned), fallback_name: usual_loser_title };
    let loser = view.bondi().map(|row| pictures::BondiCaptions { label: loser_title, name: caption(row) });

    let names = words.list(view.podium().iter().map(|row| words.entrant_name(view, row)));
    Some(Attachment {
        name: "podium.png".into(),
        description: say!(words, "podium-description", names = names),
        bytes: pictures::podium(&title, &best, loser, pictures::LayoutDirection::of(drawn)),
    })
}
