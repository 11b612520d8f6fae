//! One page of a server's leaderboard, with its controls.

use serenity::all::{
    ButtonStyle::Secondary, CreateActionRow, CreateButton, CreateSelectMenuKind, CreateSelectMenuOption,
};
use strum::VariantArray;

use super::{
    markup::{self, PREFERENCES, START, bold, small},
    narration::distinct_names,
};
use crate::{
    discord::{
        control::Control,
        outbound::Visibility,
        screen::{Screen, button, menu},
    },
    ranking::{Company, Filter, Leaderboard, Percentages, Period, Rating, SortOrder, Standing},
    rules::Preset,
    text::{Words, say},
};

pub const ROWS: usize = 10;

/// How much a page says. Long names, large numbers and a wordy language can leave no room for it all.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Places,
    Records,
    Explained,
}

/// The page for the whole channel, on which a hidden asker has no row.
pub fn public(words: Words, board: &Leaderboard) -> Screen {
    page(words, board, Visibility::Public)
}

/// The page for the asker alone.
pub fn private(words: Words, board: &Leaderboard) -> Screen {
    page(words, board, Visibility::Private)
}

/// What a hidden asker is told beside the public page.
pub fn hidden_row(words: Words, board: &Leaderboard) -> Screen {
    Screen::lines(hidden_lines(words, board, Detail::Records))
}

fn page(words: Words, board: &Leaderboard, visibility: Visibility) -> Screen {
    let with = |detail| Screen::lines(lines(words, board, visibility, detail));
    let screen = [Detail::Explained, Detail::Records].into_iter().map(with).find(Screen::fits);
    let screen = screen.unwrap_or_else(|| with(Detail::Places));

    let paging = page_buttons(words, board.page, board.pages, |page| Control::Leaderboard(board.filter, page));
    screen.buttons(paging).row(filters(words, board.filter))
}

/// The `Previous` and `Next` buttons, unless there is only one page. `page` counts from 0.
pub(super) fn page_buttons(
    words: Words,
    page: u16,
    pages: u16,
    to: impl Fn(u16) -> Control,
) -> impl Iterator<Item = CreateButton> {
    let previous = button(say!(words, "board-previous"), Secondary, &to(page.saturating_sub(1))).disabled(page == 0);
    let next = button(say!(words, "board-next"), Secondary, &to(page + 1)).disabled(page + 1 >= pages);
    [previous, next].into_iter().filter(move |_| pages > 1)
}

fn lines(words: Words, board: &Leaderboard, visibility: Visibility, detail: Detail) -> Vec<String> {
    let Filter { period, preset, company, order } = board.filter;
    let filters = [words.period_name(period), words.preset_name(preset), words.company_name(company)];
    let order_name = (order == SortOrder::Worst).then(|| words.order_name(order));
    let filters = words.row(filters.into_iter().chain(order_name));
    let mut lines = vec![format!("🏆 {}", bold(say!(words, "board-title"))), small(&filters)];

    let rows = row_lines(words, board, detail);
    let has_rows = !rows.is_empty();
    if has_rows {
        lines.extend(rows);
    } else if board.filter == (Filter { order, ..Filter::default() }) {
        lines.push(say!(words, "board-empty", start = START));
    } else {
        lines.push(say!(words, "board-empty-filtered"));
    }

    if board.own_is_hidden && visibility == Visibility::Private {
        lines.push(String::new());
        lines.extend(hidden_lines(words, board, detail));
    }

    lines.push(String::new());
    if board.pages > 1 {
        lines.push(small(&say!(words, "board-page", page = board.page + 1, pages = board.pages)));
    }
    if detail == Detail::Explained && has_rows {
        if order != SortOrder::Rating {
            lines.push(small(&words.about_par(order)));
        }
        lines.push(small(&say!(words, "board-about-rating")));
    }
    lines
}

/// The page's rows, with the asker's own even if it is on another page.
fn row_lines(words: Words, board: &Leaderboard, detail: Detail) -> Vec<String> {
    let order = board.filter.order;
    let own = board.own.as_ref().filter(|_| !board.own_is_hidden);
    let own_elsewhere = own.filter(|own| !board.rows.iter().any(|row| row.person == own.person));
    let mut rows: Vec<&Standing> = board.rows.iter().chain(own_elsewhere).collect();
    rows.sort_by_key(|standing| standing.place);

    let people = Vec::from_iter(rows.iter().map(|standing| (standing.person, standing.name.clone())));
    let names = distinct_names(&people, markup::FULL_NAME);
    let is_provisional = |standing: &Standing| match order {
        SortOrder::Par | SortOrder::Worst => standing.totals.is_provisional(),
        SortOrder::Rating => standing.rating.is_provisional(),
    };

    let mut lines = Vec::new();
    for (index, &standing) in rows.iter().enumerate() {
        if index > 0 {
            let above = rows[index - 1];
            let is_beside_own = own_elsewhere.is_some_and(|own| own == standing || own == above);
            if is_beside_own && above.place + 1 < standing.place {
                lines.push("⋯".into());
            }
            if is_provisional(standing) && !is_provisional(above) {
                lines.push(match order {
                    SortOrder::Par | SortOrder::Worst => {
                        say!(words, "board-newcomers", rounds = Rating::PROVISIONAL_ROUNDS)
                    }
                    SortOrder::Rating => say!(words, "board-unsettled", rounds = Rating::PROVISIONAL_ROUNDS),
                });
            }
        }

        let mut line = headline(words, standing, &names[index], order);
        if Some(standing) == own {
            line = say!(words, "board-own-row", row = line);
        }
        lines.push(with_record(words, line, standing, order, detail));
    }
    lines
}

fn hidden_lines(words: Words, board: &Leaderboard, detail: Detail) -> impl Iterator<Item = String> {
    let order = board.filter.order;
    let own = board.own.as_ref().map(|own| {
        let line = headline(words, own, &markup::full_name(&own.name), order);
        with_record(words, line, own, order, detail)
    });
    [say!(words, "board-hidden", preferences = PREFERENCES)].into_iter().chain(own)
}

/// A row's first line: the place, the name, and the figure by which the board is sorted.
fn headline(words: Words, standing: &Standing, name: &str, order: SortOrder) -> String {
    let place = standing.place;
    let name = bold(name);
    match order {
        SortOrder::Par | SortOrder::Worst => {
            let Percentages { lost: rate, par } = standing.totals.percentages();
            say!(words, "board-row-par", place = place, name = name, rate = rate, par = par)
        }
        SortOrder::Rating => {
            let rating = words.rating(standing.rating);
            say!(words, "board-row-rating", place = place, name = name, rating = rating)
        }
    }
}

/// Adds the row's other figures in small print, if `detail` has room for them.
fn with_record(words: Words, headline: String, standing: &Standing, order: SortOrder, detail: Detail) -> String {
    if detail < Detail::Records {
        return headline;
    }

    let mut facts = vec![words.totals_summary(standing.totals)];
    if order != SortOrder::Rating {
        facts.push(say!(words, "board-rating", rating = words.rating(standing.rating)));
    }
    format!("{headline}\n{}", small(&words.row(facts)))
}

/// The menu of filters. Each option changes one filter, and its value is the id of the page that it leads to.
fn filters(words: Words, current: Filter) -> CreateActionRow {
    let mut options = Vec::new();
    let mut offer = |icon: char, label: String, filter: Filter| {
        if filter != current {
            options.push(CreateSelectMenuOption::new(label, Control::Leaderboard(filter, 0).id()).emoji(icon));
        }
    };

    for &period in Period::VARIANTS {
        offer('📅', words.period_name(period), Filter { period, ..current });
    }
    for preset in [None].into_iter().chain(Preset::ALL.map(Some)) {
        offer('🃏', words.preset_name(preset), Filter { preset, ..current });
    }
    for &company in Company::VARIANTS {
        offer('👥', words.company_name(company), Filter { company, ..current });
    }
    for &order in SortOrder::VARIANTS {
        offer('🏆', words.order_name(order), Filter { order, ..current });
    }

    menu(&Control::LeaderboardMenu, say!(words, "board-menu"), CreateSelectMenuKind::String { options })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        people::{Language, PersonId},
        ranking::Totals,
    };

    fn board(name: &str, count: u32, filter: Filter) -> Leaderboard {
        let standing = |place| Standing {
            person: PersonId(place as i64),
            place,
            name: name.into(),
            totals: Totals {
                rounds: count,
                losses: count,
                par: u64::from(count) * Totals::one_round(2).par,
                matches_won: count,
            },
            rating: Rating { points: -1000.0, ..Rating::NEW },
        };
        let rows = (600_001..).take(ROWS).map(standing).collect();
        Leaderboard {
            filter,
            page: u16::MAX - 1,
            pages: u16::MAX,
            rows,
            own: Some(standing(999_999)),
            own_is_hidden: true,
            own_is_unlisted: false,
        }
    }

    #[test]
    fn the_longest_names_and_numbers_fit_in_every_language() {
        let name = "ޙ".repeat(32);
        for &order in SortOrder::VARIANTS {
            let filter =
                Filter { period: Period::LastMonth, preset: Some(Preset::Getaway), company: Company::People, order };
            assert!(Control::Leaderboard(filter, u16::MAX).id().len() <= 100);

            for &language in Language::VARIANTS {
                for own_is_hidden in [false, true] {
                    let board = Leaderboard { own_is_hidden, ..board(&name, u32::MAX, filter) };
                    let screen = private(Words(language), &board);
                    assert!(screen.fits(), "{}", screen.content);
                    assert_eq!(screen.content.matches("ޙ…").count(), ROWS + 1);
                }
            }
        }
    }

    #[test]
    fn an_ordinary_page_has_room_for_everything() {
        let screen = private(Words::default(), &board("Mohamed Abdul Rahman", 999, Filter::default()));
        assert_eq!(screen.content.matches("999 losses in 999 rounds").count(), ROWS + 1);
        assert!(screen.content.contains("Par is"));
    }
}
