//! Every figure on the leaderboards and in people's statistics equals an independent recount from the match logs.

use std::collections::HashMap;

use serde_json::{Value, json};
use standin::{Answer, UserId};

use super::{
    assert_says, board, captures,
    recount::{self, Figures, Played, Skill},
    stats_of,
};
use crate::support::{BoardRow, Scene, board_rows};

const NAMES: [&str; 3] = ["Aisha", "Hassan", "Zoya"];

/// Checks a whole number that the bot shows. A half may be rounded either way.
#[track_caller]
fn assert_rounds_to(shown: &str, exact: f64) {
    let error = shown.parse::<f64>().unwrap() - exact;
    assert!(error.abs() < 0.500_001, "{shown} for {exact}");
}

#[derive(PartialEq)]
enum Hint {
    OnFirstTurn,
    Never,
}

/// Plays a whole match in a new channel, and reads it back from its log.
async fn play(
    scene: &mut Scene,
    people: &[UserId],
    level: &'static str,
    mut options: Value,
    hint: Hint,
) -> Vec<Played> {
    scene.move_to_new_channel();
    options["level"] = level.into();
    scene.deal(people, options, &[]).await;

    let name = |seated: &Option<UserId>| {
        let index = people.iter().position(|&user| Some(user) == *seated);
        index.map_or(level, |index| NAMES[index])
    };
    let seating: Vec<&str> = scene.seating().await.iter().map(name).collect();

    if hint == Hint::OnFirstTurn {
        let (user, hand) = scene.wait_for_turn(people).await;
        scene.discord.press(user, &hand, "Hint").await;
    }
    scene.play_until(people, "Final standings").await;
    recount::read_match(scene, &seating).await
}

/// Checks an answer to `/bondi stats` against the recount.
fn check_stats(answer: &Answer, figures: &Figures, skill: &Skill) {
    let text = answer.text();
    let streaks: Vec<usize> = figures.lost.split(|&lost| lost).map(<[bool]>::len).collect();
    let ratings = skill.history[1..].iter().copied();
    let lowest = ratings.clone().reduce(f64::min).unwrap().round();
    let highest = ratings.reduce(f64::max).unwrap().round();
    let biggest_pile = figures.pick_ups.iter().map(|pick_up| pick_up.cards).max().unwrap();
    assert_says(
        &text,
        [
            format!("Rating **{}**, best {highest}\n", skill.shown()),
            format!("First out: **{}**", figures.first_outs),
            format!("without a loss: **{}**, best {}\n", streaks[streaks.len() - 1], streaks.iter().max().unwrap()),
            format!("**{}** given, **{}** taken", figures.cuts_given, figures.pick_ups.len()),
            format!("picked up: **{biggest_pile}** cards"),
        ],
    );

    let pattern = r"Lost \*\*(\d+)%\*\* of rounds, par (\d+)%\n-# (\d+) loss\w* in (\d+) rounds? · (\d+) match";
    let [rate, par, record @ ..] = &captures::<5>(pattern, &text)[0];
    assert_rounds_to(rate, figures.percent_lost());
    assert_rounds_to(par, figures.percent_par());
    assert_eq!(*record, [figures.losses(), figures.lost.len(), figures.wins].map(|count| count.to_string()));

    let cuts_by =
        |who: &str| figures.pick_ups.iter().filter(|pick_up| pick_up.cutter.eq_ignore_ascii_case(who)).count();
    let most = figures.pick_ups.iter().map(|pick_up| cuts_by(pick_up.cutter)).max().unwrap();
    let [cutter, times] = &captures(r"Cut most by \*\*🤖?(\w+).*\*\*, (\w+)", &text)[0];
    assert_eq!(cuts_by(cutter), most);
    assert_eq!(times.replace("once", "1"), most.to_string());

    let [chart] = &answer.message().attachments[..] else { panic!("no chart with {text}") };
    assert!(chart.bytes.starts_with(b"\x89PNG"));
    let first = skill.history[1].round();
    let last = skill.now().round();
    let description = format!("from {first} to {last}. Its lowest point is {lowest}, and its highest {highest}.");
    assert_says(chart.description.as_ref().unwrap(), [description]);
}

/// Checks the figures and the order of a leaderboard against the recount.
fn check_board(text: &str, figures: &HashMap<&str, Figures>, skills: &HashMap<&str, Skill>) {
    let rows = board_rows(text);
    let shown = captures(r"(\d+)% lost, par (\d+)%.*\n.*⭐ (\S+)", text);
    assert_eq!(rows.len(), figures.len(), "{text}");
    assert_eq!(shown.len(), figures.len(), "{text}");

    for (row, [rate, par, rating]) in rows.iter().zip(&shown) {
        let theirs = &figures[row.name.as_str()];
        assert_eq!(row.rounds, theirs.lost.len(), "{text}");
        assert_eq!(row.losses, theirs.losses(), "{text}");
        assert_eq!(row.wins, theirs.wins, "{text}");
        assert_rounds_to(rate, theirs.percent_lost());
        assert_rounds_to(par, theirs.percent_par());
        assert_eq!(*rating, skills[row.name.as_str()].shown());
    }

    // People with ten rounds or more come first, and each group is sorted by losses against par.
    let is_new = |row: &BoardRow| row.rounds < 10;
    let against_par = |row: &BoardRow| row.losses as f64 / figures[row.name.as_str()].par;
    let is_in_order = |above: &BoardRow, below: &BoardRow| {
        (is_new(above), against_par(above)) <= (is_new(below), against_par(below) + 1e-9)
    };
    assert!(rows.is_sorted_by(is_in_order), "{text}");
}

#[tokio::test]
async fn every_board_and_everyones_statistics_equal_a_recount_from_the_logs() {
    let mut scene = Scene::new().await;
    // This seed's matches give Aisha enough rated rounds for a firm rating and Zoya too few, and get everyone cut.
    scene.set_seed(1);
    let people = scene.people(NAMES);

    let mut rounds = play(&mut scene, &people[..1], "normal", json!({}), Hint::OnFirstTurn).await;
    for (count, level, options) in [
        (2, "normal", json!({ "seats": 2 })),
        (3, "easy", json!({ "seats": 7, "rules": "getaway", "rounds": 1 })),
        (3, "hard", json!({ "seats": 4, "rules": "donkey", "rounds": 3 })),
        (1, "hard", json!({ "seats": 5, "rounds": 3 })),
    ] {
        rounds.extend(play(&mut scene, &people[..count], level, options, Hint::Never).await);
    }

    assert_eq!(rounds[0].hinted.len(), 1);
    let figures = recount::figures(&rounds);
    let skills = recount::skills(&rounds);
    assert!(!skills["Aisha"].shown().ends_with('?') && skills["Zoya"].shown().ends_with('?'));

    for (player, name) in people.into_iter().zip(NAMES) {
        check_stats(&stats_of(&scene, people[0], player).await, &figures[name], &skills[name]);
    }

    for rules in ["all", "bondi", "getaway", "donkey"] {
        for company in ["all", "people", "solo"] {
            let is_included = |played: &&Played| {
                let its_rules = played.round.position().board.rules.preset.name();
                let its_company = if played.people().count() > 1 { "people" } else { "solo" };
                ["all", its_rules].contains(&rules) && ["all", its_company].contains(&company)
            };
            let figures = recount::figures(rounds.iter().filter(is_included));
            let answer = board(&scene, people[1], json!({ "rules": rules, "company": company })).await;
            check_board(&answer.text(), &figures, &skills);
        }
    }

    let text = board(&scene, people[0], json!({ "order": "rating" })).await.text();
    let rated = captures(r"\*\*(\w+)\*\* · ⭐ (\S+)", &text);
    assert!(rated.len() == 3 && rated.iter().all(|[name, rating]| *rating == skills[&**name].shown()), "{text}");
    let provisional_last_then_highest_first =
        |[name, shown]: &[String; 2]| (shown.ends_with('?'), -skills[&**name].now().round() as i64);
    assert!(rated.is_sorted_by_key(provisional_last_then_highest_first), "{text}");
}
