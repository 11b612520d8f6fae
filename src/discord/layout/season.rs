//! A season's standings, and the posts that announce a champion.

use serenity::all::{
    ButtonStyle::Secondary, CreateActionRow, CreateButton, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::{
    leaderboard::{ROWS, page_buttons},
    markup::{self, bold, small},
    narration::distinct_names,
};
use crate::{
    app::{Announcement, AnnouncementSubject},
    discord::{
        control::{Control, SeasonControl},
        screen::{Screen, button, menu},
    },
    people::{PersonId, on_one_line},
    ranking::{Percentages, Season, SeasonPlan, SeasonRow, SeasonStandings, Totals},
    table::Wording,
    text::{Words, say},
};

const SEASONS_ON_OFFER: usize = 25;

/// A page leaves out its small print if it would otherwise be too long.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SmallPrint {
    Shown,
    Omitted,
}

fn control(label: String, control: SeasonControl) -> CreateButton {
    button(label, Secondary, &Control::Season(control))
}

fn heading(words: Words, plan: &SeasonPlan) -> Vec<String> {
    let title = format!("📅 {}", bold(markup::word(&words.season_title(plan))));
    [title].into_iter().chain(words.season_terms(plan, markup::word).map(|term| small(&term))).collect()
}

/// The plan as a manager reads it before confirming it.
pub fn preview(words: Words, plan: &SeasonPlan) -> Vec<String> {
    let mut lines = heading(words, plan);
    lines.push(format!("{} {}", say!(words, "label-starts"), markup::in_full(plan.starts_at())));
    lines.push(format!("{} {}", say!(words, "label-ends"), markup::in_full(plan.ends_at())));
    lines.push(small(&say!(words, "draft-season-zone")));
    lines
}

/// A page of the standings, counted from 0. The reader's own row is on every page. `all` are the community's seasons.
pub fn page(
    words: Words,
    standings: &SeasonStandings,
    wording: &Wording,
    all: &[Season],
    page: u16,
    reader: PersonId,
) -> Screen {
    let SeasonStandings { season, has_begun, rows } = standings;
    let pages = rows.len().div_ceil(ROWS).clamp(1, u16::MAX.into()) as u16;
    let page = page.min(pages - 1);

    let is_own = |row: &SeasonRow| row.person.as_ref().is_some_and(|person| person.id == reader);
    let shown = rows.iter().enumerate().filter(|(index, row)| index / ROWS == usize::from(page) || is_own(row));
    let shown = Vec::from_iter(shown.map(|(_, row)| row));
    let id_of = |row: &SeasonRow| row.person.as_ref().map_or(PersonId::UNKNOWN, |person| person.id);
    let people = Vec::from_iter(shown.iter().map(|row| (id_of(row), words.season_name(row))));
    let names = distinct_names(&people, markup::FULL_NAME);

    let text = |small_print: SmallPrint| {
        let mut lines = heading(words, &season.plan);
        lines.extend(words.season_honours(standings, wording, markup::full_name));
        lines.extend(countdown(words, standings));
        lines.push(String::new());

        for (index, (&row, name)) in shown.iter().zip(&names).enumerate() {
            let is_first_unqualified = row.place.is_none() && (index == 0 || shown[index - 1].place.is_some());
            if is_first_unqualified {
                lines.push(say!(words, "season-unqualified", rounds = season.plan.rounds_to_qualify));
            }
            let line = record(words, row.place, name, row.totals);
            lines.push(if is_own(row) { say!(words, "board-own-row", row = line) } else { line });
            if small_print == SmallPrint::Shown {
                lines.push(small(&words.totals_summary(row.totals)));
            }
        }

        if rows.is_empty() && *has_begun {
            lines.push(say!(words, "board-empty-filtered"));
        }
        if small_print == SmallPrint::Shown {
            lines.push(format!("\n{}", small(&say!(words, "season-order"))));
        }
        Screen::lines(lines)
    };
    let mut screen = text(SmallPrint::Shown);
    if !screen.fits() {
        screen = text(SmallPrint::Omitted);
    }

    let paging = page_buttons(words, page, pages, |page| Control::Season(SeasonControl::Page(season.id, page)));
    let export = control(say!(words, "button-csv"), SeasonControl::Export(season.id));
    let end = (!season.is_frozen).then(|| control(say!(words, "button-end-season"), SeasonControl::End(season.id)));
    screen = screen.buttons(paging).buttons([export].into_iter().chain(end));
    screen.rows.extend(other_seasons_menu(words, season, all));
    screen
}

/// When the season starts or ends. `None` once it is over.
fn countdown(words: Words, standings: &SeasonStandings) -> Option<String> {
    let season = &standings.season;
    if season.is_frozen {
        None
    } else if standings.has_begun {
        Some(format!("{} {}", say!(words, "label-ends"), markup::relative(season.ends_at)))
    } else {
        Some(format!("{} {}", say!(words, "label-starts"), markup::relative(season.plan.starts_at())))
    }
}

fn other_seasons_menu(words: Words, shown: &Season, all: &[Season]) -> Option<CreateActionRow> {
    let option = |season: &Season| {
        let title = on_one_line(&words.season_title(&season.plan));
        let days = format!("{} – {}", season.plan.first_day, season.plan.last_day);
        CreateSelectMenuOption::new(title, season.id.0.to_string()).description(days)
    };
    let others = all.iter().filter(|season| season.id != shown.id).take(SEASONS_ON_OFFER);
    let options = Vec::from_iter(others.map(option));
    if options.is_empty() {
        return None;
    }

    let kind = CreateSelectMenuKind::String { options };
    Some(menu(&Control::Season(SeasonControl::Pick), say!(words, "season-pick"), kind))
}

fn record(words: Words, place: Option<usize>, name: &str, totals: Totals) -> String {
    let Percentages { lost: rate, par } = totals.percentages();
    match place {
        Some(place) => say!(words, "board-row-par", place = place, name = bold(name), rate = rate, par = par),
        None => words.row([bold(name), say!(words, "board-lost-against-par", rate = rate, par = par)]),
    }
}

pub fn announcement(Announcement { wording, subject, .. }: &Announcement) -> Screen {
    let words = Words(wording.language.unwrap_or_default());
    match subject {
        AnnouncementSubject::Season(standings) => {
            let mut lines = heading(words, &standings.season.plan);
            lines.extend(words.season_honours(standings, wording, markup::full_name));

            let named = standings.rows.iter().zip(words.season_names(&standings.rows));
            let best = named.take(3).filter(|(row, _)| row.place.is_some());
            lines.extend(best.map(|(row, name)| record(words, row.place, &markup::full_name(&name), row.totals)));

            let see_all = control(say!(words, "standings-title"), SeasonControl::Page(standings.season.id, 0));
            Screen::lines(lines).buttons([see_all])
        }
        AnnouncementSubject::Week { monday, champion, bondi } => {
            let named = [champion].into_iter().chain(bondi).map(|standing| (standing.person, standing.name.clone()));
            let names = distinct_names(&Vec::from_iter(named), markup::FULL_NAME);

            let mut lines = vec![
                format!("📅 {}", bold(say!(words, "week-title", day = monday.as_str()))),
                say!(words, "week-champion", name = bold(&names[0])),
                small(&words.totals_summary(champion.totals)),
            ];
            if let Some(bondi) = bondi {
                let word = words.loser_word(wording, markup::word);
                lines.push(say!(words, "week-bondi", word = word, name = bold(&names[1])));
                lines.push(small(&words.totals_summary(bondi.totals)));
            }
            Screen::lines(lines)
        }
    }
}
