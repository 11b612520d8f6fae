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
        screen::{Screen, button, menu},
    },
    ranking::{Company, Filter, Leaderboard, Order, Period, Rating, Standing},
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
    page(words, board, false)
}

/// The page for the asker alone.
pub fn private(words: Words, board: &Leaderboard) -> Screen {
    page(words, board, true)
}

/// What a hidden asker is told beside the public page.
pub fn hidden_row(words: Words, board: &Leaderboard) -> Screen {
    Screen::lines(hidden_lines(words, board, Detail::Records))
}

fn page(words: Words, board: &Leaderboard, is_private: bool) -> Screen {
    let with = |detail| Screen::lines(lines(words, board, is_private, detail));
    let screen = [Detail::Explained, Detail::Records].into_iter().map(with).find(Screen::fits);
    let screen = screen.unwrap_or_else(|| with(Detail::Places));
    let turners = page_turners(words, (board.page, board.pages), |page| Control::Leaderboard(board.filter, page));
    screen.buttons(turners).row(filters(words, board.filter))
}

/// None for a single page. `page` counts from 0.
pub(super) fn page_turners(
    words: Words,
    (page, pages): (u16, u16),
    to: impl Fn(u16) -> Control,
) -> impl Iterator<Item = CreateButton> {
    let turn = |label, page, possible: bool| button(label, Secondary, &to(page)).disabled(!possible);
    let previous = turn(say!(words, "board-previous"), page.saturating_sub(1), page > 0);
    [previous, turn(say!(words, "board-next"), page + 1, page + 1 < pages)].into_iter().filter(move |_| pages > 1)
}

fn lines(words: Words, board: &Leaderboard, is_private: bool, detail: Detail) -> Vec<String> {
    let Filter { period, preset, company, order } = board.filter;
    let filters = [words.period_name(period), words.preset_name(preset), words.company_name(company)];
    let filters = words.row(filters.into_iter().chain((order == Order::Worst).then(|| words.order_name(order))));
    let mut lines = vec![format!("🏆 {}", bold(say!(words, "board-title"))), small(&filters)];

    let own = board.own.as_ref().filter(|_| !board.own_is_hidden);
    let elsewhere = own.filter(|own| !board.rows.iter().any(|row| row.person == own.person));
    let mut rows: Vec<&Standing> = board.rows.iter().chain(elsewhere).collect();
    rows.sort_by_key(|standing| standing.place);
    let names = distinct_names(&Vec::from_iter(rows.iter().map(|it| (it.person, it.name.clone()))), markup::FULL_NAME);
    for (index, &standing) in rows.iter().enumerate() {
        let is_at_own = elsewhere.is_some_and(|own| index > 0 && (own == standing || own == rows[index - 1]));
        if is_at_own && rows[index - 1].place + 1 < standing.place {
            lines.push("⋯".into());
        }
        let is_new = |standing: &Standing| match order {
            Order::Par | Order::Worst => standing.totals.is_provisional(),
            Order::Rating => standing.rating.is_provisional(),
        };
        if index > 0 && is_new(standing) && !is_new(rows[index - 1]) {
            lines.push(match order {
                Order::Par | Order::Worst => say!(words, "board-newcomers", rounds = Rating::PROVISIONAL_ROUNDS),
                Order::Rating => say!(words, "board-unsettled", rounds = Rating::PROVISIONAL_ROUNDS),
            });
        }
        lines.push(row(words, standing, &names[index], order, Some(standing) == own, detail));
    }
    if rows.is_empty() {
        let unfiltered = board.filter == Filter { order, ..Filter::default() };
        lines.push(match unfiltered {
            true => say!(words, "board-empty", start = START),
            false => say!(words, "board-empty-filtered"),
        });
    }
    if board.own_is_hidden && is_private {
        lines.extend([String::new()].into_iter().chain(hidden_lines(words, board, detail)));
    }

    lines.push(String::new());
    if board.pages > 1 {
        lines.push(small(&say!(words, "board-page", page = board.page + 1, pages = board.pages)));
    }
    if detail == Detail::Explained && !rows.is_empty() {
        lines.extend((order != Order::Rating).then(|| small(&words.about_par(order))));
        lines.push(small(&say!(words, "board-about-rating")));
    }
    lines
}

fn hidden_lines(words: Words, board: &Leaderboard, detail: Detail) -> impl Iterator<Item = String> {
    let own = board
        .own
        .as_ref()
        .map(|own| row(words, own, &markup::name(&own.name, markup::FULL_NAME), board.filter.order, false, detail));
    [say!(words, "board-hidden", preferences = PREFERENCES)].into_iter().chain(own)
}

/// What the order goes by, and under it the rest in small print.
fn row(words: Words, standing: &Standing, name: &str, order: Order, is_own: bool, detail: Detail) -> String {
    let (place, name) = (standing.place, bold(name));
    let (rating, (rate, par)) = (words.rating(standing.rating), standing.totals.percentages());
    let mut facts = vec![words.record(standing.totals)];
    let mut row = match order {
        Order::Par | Order::Worst => {
            facts.push(say!(words, "board-rating", rating = rating));
            say!(words, "board-row-par", place = place, name = name, rate = rate, par = par)
        }
        Order::Rating => say!(words, "board-row-rating", place = place, name = name, rating = rating),
    };
    if is_own {
        row = say!(words, "board-own-row", row = row);
    }
    if detail >= Detail::Records { format!("{row}\n{}", small(&words.row(facts))) } else { row }
}

/// Each choice changes one filter, and its value is the id of the page that it leads to.
fn filters(words: Words, now: Filter) -> CreateActionRow {
    let periods = Period::VARIANTS.iter().map(|&period| ('📅', words.period_name(period), Filter { period, ..now }));
    let presets = [None].into_iter().chain(Preset::ALL.map(Some));
    let presets = presets.map(|preset| ('🃏', words.preset_name(preset), Filter { preset, ..now }));
    let companies =
        Company::VARIANTS.iter().map(|&company| ('👥', words.company_name(company), Filter { company, ..now }));
    let orders = Order::VARIANTS.iter().map(|&order| ('🏆', words.order_name(order), Filter { order, ..now }));
    let changes = periods.chain(presets).chain(companies).chain(orders).filter(|(.., filter)| *filter != now);
    let options = changes.map(|(icon, label, filter)| {
        CreateSelectMenuOption::new(label, Control::Leaderboard(filter, 0).id()).emoji(icon)
    });
    menu(
        &Control::LeaderboardMenu,
        say!(words, "board-menu"),
        CreateSelectMenuKind::String { options: options.collect() },
    )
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
                par: u64::from(count) * Totals::of_round(2, true, true).par,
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
        for (&language, &order) in Language::VARIANTS.iter().flat_map(|it| Order::VARIANTS.iter().map(move |o| (it, o)))
        {
            let filter =
                Filter { period: Period::LastMonth, preset: Some(Preset::Getaway), company: Company::People, order };
            assert!(Control::Leaderboard(filter, u16::MAX).id().len() <= 100);
            for own_is_hidden in [false, true] {
                let screen = private(Words(language), &Leaderboard { own_is_hidden, ..board(&name, u32::MAX, filter) });
                assert!(screen.fits(), "{}", screen.content);
                assert_eq!(screen.content.matches("ޙ…").count(), ROWS + 1);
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
