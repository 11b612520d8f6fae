//! A season's standings, and the posts that announce a champion.

use serenity::all::{ButtonStyle::Secondary, CreateButton, CreateSelectMenuKind, CreateSelectMenuOption};

use super::{
    leaderboard::{ROWS, page_turners},
    markup::{self, bold, small},
    narration::distinct_names,
};
use crate::{
    app::{Announcement, Occasion},
    discord::{
        control::{Control, SeasonControl},
        screen::{Screen, button, menu},
    },
    people::{PersonId, on_one_line},
    ranking::{Season, SeasonPlan, SeasonRow, SeasonStandings, Totals},
    table::Wording,
    text::{Words, say},
};

const SEASONS_ON_OFFER: usize = 25;

fn control(label: String, control: SeasonControl) -> CreateButton {
    button(label, Secondary, &Control::Season(control))
}

fn heading(words: Words, plan: &SeasonPlan) -> Vec<String> {
    let title = format!("📅 {}", bold(markup::word(&words.season_title(plan))));
    [title].into_iter().chain(words.season_terms(plan, markup::word).map(|term| small(&term))).collect()
}

/// What a manager reads before it counts.
pub fn shown_back(words: Words, plan: &SeasonPlan) -> Vec<String> {
    let mut lines = heading(words, plan);
    lines.push(format!("{} {}", say!(words, "label-starts"), markup::in_full(plan.starts_at())));
    lines.push(format!("{} {}", say!(words, "label-ends"), markup::in_full(plan.ends_at())));
    lines.push(small(&say!(words, "draft-season-zone")));
    lines
}

/// `page` counts from 0. The reader's own row is on every page. `all` are the community's seasons.
pub fn page(
    words: Words,
    (standings, wording): (&SeasonStandings, &Wording),
    all: &[Season],
    (page, reader): (u16, PersonId),
) -> Screen {
    let SeasonStandings { season, has_begun, rows } = standings;
    let pages = rows.len().div_ceil(ROWS).clamp(1, u16::MAX.into()) as u16;
    let page = page.min(pages - 1);
    let is_own = |row: &SeasonRow| row.person.as_ref().is_some_and(|person| person.id == reader);
    let shown = rows.iter().enumerate().filter(|(index, row)| index / ROWS == usize::from(page) || is_own(row));
    let shown = Vec::from_iter(shown.map(|(_, row)| row));
    let people =
        shown.iter().map(|row| (row.person.as_ref().map_or(PersonId::UNKNOWN, |it| it.id), words.season_name(row)));
    let names = distinct_names(&Vec::from_iter(people), markup::FULL_NAME);
    let lines = |in_full: bool| {
        let mut lines = heading(words, &season.plan);
        lines.extend(words.season_honours(standings, wording, markup::full_name));
        lines.extend((!season.is_frozen).then(|| match has_begun {
            true => format!("{} {}", say!(words, "label-ends"), markup::relative(season.ends_at)),
            false => format!("{} {}", say!(words, "label-starts"), markup::relative(season.plan.starts_at())),
        }));
        lines.push(String::new());
        for (index, (&row, name)) in shown.iter().zip(&names).enumerate() {
            if row.place.is_none() && (index == 0 || shown[index - 1].place.is_some()) {
                lines.push(say!(words, "season-unqualified", rounds = season.plan.rounds_to_qualify));
            }
            let line = record(words, row.place, name, row.totals);
            lines.push(if is_own(row) { say!(words, "board-own-row", row = line) } else { line });
            lines.extend(in_full.then(|| small(&words.record(row.totals))));
        }
        lines.extend((rows.is_empty() && *has_begun).then(|| say!(words, "board-empty-filtered")));
        lines.extend(in_full.then(|| format!("\n{}", small(&say!(words, "season-order")))));
        Screen::lines(lines)
    };
    let turners = page_turners(words, (page, pages), |page| Control::Season(SeasonControl::Page(season.id, page)));
    let end = (!season.is_frozen).then(|| control(say!(words, "button-end-season"), SeasonControl::End(season.id)));
    let export = control(say!(words, "button-csv"), SeasonControl::Export(season.id));
    let screen = Some(lines(true))
        .filter(Screen::fits)
        .unwrap_or_else(|| lines(false))
        .buttons(turners)
        .buttons([export].into_iter().chain(end));
    let option = |it: &Season| {
        let days = format!("{} – {}", it.plan.first_day, it.plan.last_day);
        CreateSelectMenuOption::new(on_one_line(&words.season_title(&it.plan)), it.id.0.to_string()).description(days)
    };
    let options = Vec::from_iter(all.iter().filter(|it| it.id != season.id).take(SEASONS_ON_OFFER).map(option));
    match options.is_empty() {
        true => screen,
        false => screen.row(menu(
            &Control::Season(SeasonControl::Pick),
            say!(words, "season-pick"),
            CreateSelectMenuKind::String { options },
        )),
    }
}

fn record(words: Words, place: Option<usize>, name: &str, totals: Totals) -> String {
    let (rate, par) = totals.percentages();
    match place {
        Some(place) => say!(words, "board-row-par", place = place, name = bold(name), rate = rate, par = par),
        None => words.row([bold(name), say!(words, "board-lost-against-par", rate = rate, par = par)]),
    }
}

pub fn announcement(Announcement { wording, occasion, .. }: &Announcement) -> Screen {
    let words = Words(wording.language.unwrap_or_default());
    match occasion {
        Occasion::Season(standings) => {
            let mut lines = heading(words, &standings.season.plan);
            lines.extend(words.season_honours(standings, wording, markup::full_name));
            let named = standings.rows.iter().zip(words.season_names(&standings.rows));
            let best = named.take(3).filter(|(row, _)| row.place.is_some());
            lines.extend(best.map(|(row, name)| record(words, row.place, &markup::full_name(&name), row.totals)));
            Screen::lines(lines)
                .buttons([control(say!(words, "standings-title"), SeasonControl::Page(standings.season.id, 0))])
        }
        Occasion::Week { monday, champion, bondi } => {
            let named = [champion].into_iter().chain(bondi).map(|it| (it.person, it.name.clone()));
            let names = distinct_names(&Vec::from_iter(named), markup::FULL_NAME);
            let mut lines = vec![format!("📅 {}", bold(say!(words, "week-title", day = monday.as_str())))];
            lines.extend([say!(words, "week-champion", name = bold(&names[0])), small(&words.record(champion.totals))]);
            lines.extend(bondi.iter().flat_map(|bondi| {
                let word = words.loser_word(wording, markup::word);
                [say!(words, "week-bondi", word = word, name = bold(&names[1])), small(&words.record(bondi.totals))]
            }));
            Screen::lines(lines)
        }
    }
}
