//! The leaderboard and statistics: their figures, filters, pages, and hiding from them.

mod recount;

use std::time::Duration;

use recount::{Figures, Played, Skill};
use regex::Regex;
use serde_json::{Value, json};
use standin::{
    Answer, Options, UserId,
    permissions::{ATTACH_FILES, MEMBER},
};

use crate::support::{Scene, board_rows};

const MENU: &str = "Change the period, rules or order";
const VISIBILITY: &str = "Me on leaderboards";
const NAMES: [&str; 3] = ["Aisha", "Hassan", "Zoya"];

async fn board(scene: &Scene, user: UserId, options: Value) -> Answer {
    scene.discord.command(user, scene.channel, "bondi leaderboard", options).await
}

async fn stats_of(scene: &Scene, asker: UserId, player: UserId) -> Answer {
    scene.discord.command(asker, scene.channel, "bondi stats", json!({ "player": player })).await
}

fn captures<const N: usize>(pattern: &str, text: &str) -> Vec<[String; N]> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.extract().1.map(String::from)).collect()
}

#[track_caller]
fn assert_says(text: &str, facts: impl IntoIterator<Item = impl AsRef<str>>) {
    for fact in facts {
        assert!(text.contains(fact.as_ref()), "{:?} is not in\n{text}", fact.as_ref());
    }
}

/// A half may be rounded either way.
fn assert_rounds_to(shown: [&String; 2], exact: [f64; 2]) {
    let is_near = |(shown, exact): (&&String, f64)| (shown.parse::<f64>().unwrap() - exact).abs() < 0.500_001;
    assert!(shown.iter().zip(exact).all(is_near), "{shown:?} for {exact:?}");
}

/// Plays a whole match in a new channel, and reads it back from its log.
async fn play(
    scene: &mut Scene,
    people: &[UserId],
    level: &'static str,
    mut options: Value,
    hint: bool,
) -> Vec<Played> {
    scene.move_to_new_channel();
    options["level"] = level.into();
    scene.deal(people, options, &[]).await;
    let name =
        |seated: &Option<UserId>| people.iter().position(|&user| Some(user) == *seated).map_or(level, |it| NAMES[it]);
    let seating: Vec<&str> = scene.seating().await.iter().map(name).collect();
    if hint {
        let (user, hand) = scene.turn(people).await;
        scene.discord.press(user, &hand, "Hint").await;
    }
    scene.play_until(people, "Final standings").await;
    recount::read_match(scene, &seating).await
}

fn check_stats(answer: &Answer, figures: &Figures, skill: &Skill) {
    let text = answer.text();
    let streaks: Vec<usize> = figures.lost.split(|&lost| lost).map(<[bool]>::len).collect();
    let [lowest, highest] =
        [f64::min, f64::max].map(|pick| skill.history[1..].iter().copied().reduce(pick).unwrap().round());
    assert_says(
        &text,
        [
            format!("Rating **{}**, best {highest}\n", skill.shown()),
            format!("First out: **{}**", figures.first_outs),
            format!("without a loss: **{}**, best {}\n", streaks[streaks.len() - 1], streaks.iter().max().unwrap()),
            format!("**{}** given, **{}** taken", figures.cuts_given, figures.pick_ups.len()),
            format!("picked up: **{}** cards", figures.pick_ups.iter().map(|&(_, pile)| pile).max().unwrap()),
        ],
    );
    let pattern = r"Lost \*\*(\d+)%\*\* of rounds, par (\d+)%\n-# (\d+) loss\w* in (\d+) rounds? · (\d+) match";
    let [rate, par, record @ ..] = &captures::<5>(pattern, &text)[0];
    assert_rounds_to([rate, par], figures.percentages());
    assert_eq!(*record, [figures.losses(), figures.lost.len(), figures.wins].map(|count| count.to_string()));

    let cuts_by = |who: &str| figures.pick_ups.iter().filter(|(cutter, _)| cutter.eq_ignore_ascii_case(who)).count();
    let most = figures.pick_ups.iter().map(|(cutter, _)| cuts_by(cutter)).max().unwrap();
    let [catcher, times] = &captures(r"Cut most by \*\*🤖?(\w+).*\*\*, (\w+)", &text)[0];
    assert_eq!((cuts_by(catcher), times.replace("once", "1")), (most, most.to_string()));

    let [chart] = &answer.message().attachments[..] else { panic!("no chart with {text}") };
    assert!(chart.bytes.starts_with(b"\x89PNG"));
    let [first, last] = [skill.history[1], skill.now()].map(f64::round);
    let course = format!("from {first} to {last}. Its lowest point is {lowest}, and its highest {highest}.");
    assert_says(chart.description.as_ref().unwrap(), [course]);
}

#[tokio::test]
async fn every_board_and_everyones_statistics_equal_a_recount_from_the_logs() {
    let mut scene = Scene::new().await;
    // Its matches give Aisha enough rated rounds for a firm rating and Zoya too few, and get everyone cut.
    scene.set_seed(1);
    let people = scene.people(NAMES);
    let mut rounds = play(&mut scene, &people[..1], "normal", json!({}), true).await;
    for (count, level, options) in [
        (2, "normal", json!({ "seats": 2 })),
        (3, "easy", json!({ "seats": 7, "rules": "getaway", "rounds": 1 })),
        (3, "hard", json!({ "seats": 4, "rules": "donkey", "rounds": 3 })),
        (1, "hard", json!({ "seats": 5, "rounds": 3 })),
    ] {
        rounds.extend(play(&mut scene, &people[..count], level, options, false).await);
    }
    assert_eq!(rounds[0].hinted.len(), 1);
    let (figures, skills) = (recount::figures(&rounds), recount::skills(&rounds));
    assert!(!skills["Aisha"].shown().ends_with('?') && skills["Zoya"].shown().ends_with('?'));
    for (player, name) in people.into_iter().zip(NAMES) {
        check_stats(&stats_of(&scene, people[0], player).await, &figures[name], &skills[name]);
    }

    for (rules, company) in
        ["all", "bondi", "getaway", "donkey"].iter().flat_map(|it| ["all", "people", "solo"].map(|c| (*it, c)))
    {
        let figures = recount::figures(rounds.iter().filter(|played| {
            ["all", played.round.position().board.rules.preset.name()].contains(&rules)
                && ["all", if played.people().count() > 1 { "people" } else { "solo" }].contains(&company)
        }));
        let text = board(&scene, people[1], json!({ "rules": rules, "company": company })).await.text();
        let (rows, shown) = (board_rows(&text), captures(r"(\d+)% lost, par (\d+)%.*\n.*⭐ (\S+)", &text));
        assert_eq!([rows.len(), shown.len()], [figures.len(); 2], "{text}");
        for ((name, rounds, losses, wins), [rate, par, rating]) in rows.iter().zip(&shown) {
            let theirs = &figures[&**name];
            assert_eq!((*rounds, *losses, *wins), (theirs.lost.len(), theirs.losses(), theirs.wins), "{text}");
            assert_rounds_to([rate, par], theirs.percentages());
            assert_eq!(*rating, skills[&**name].shown());
        }
        let against_par =
            rows.iter().map(|(name, rounds, losses, _)| (*rounds < 10, *losses as f64 / figures[&**name].par));
        assert!(against_par.is_sorted_by(|a, b| *a <= (b.0, b.1 + 1e-9)), "{text}");
    }

    let text = board(&scene, people[0], json!({ "order": "rating" })).await.text();
    let rated = captures(r"\*\*(\w+)\*\* · ⭐ (\S+)", &text);
    assert!(rated.len() == 3 && rated.iter().all(|[name, rating]| *rating == skills[&**name].shown()), "{text}");
    assert!(
        rated.is_sorted_by_key(|[name, shown]| (shown.ends_with('?'), -skills[&**name].now().round() as i64)),
        "{text}"
    );
}

/// In a new channel, the first person cuts the second, who loses a match of one round.
async fn beat(scene: &mut Scene, [winner, loser]: [UserId; 2]) {
    scene.move_to_new_channel();
    scene.deal_hands(&[loser, winner], json!({ "seats": 2, "rounds": 1 }), &[], &["3♠ 4♠", "2♥"]).await;
    scene.play_until(&[winner, loser], "Final standings").await;
}

#[tokio::test]
async fn weeks_start_on_monday_and_months_on_the_first_in_utc() {
    const SUNDAY_30_MAY_2060_AT_23_59: Duration = Duration::from_secs(2_853_187_140);
    let options = Options { time_stands_at: Some(SUNDAY_30_MAY_2060_AT_23_59), ..Options::steady() };
    let mut scene = Scene::prepare(options, 0).await.started().await;
    let people @ [aisha, _] = scene.people(["Aisha", "Hassan"]);
    let rounds_counted = async |scene: &Scene| {
        let mut counts = Vec::new();
        for period in ["week", "month", "all"] {
            let text = board(scene, aisha, json!({ "period": period })).await.text();
            counts.push(board_rows(&text).first().map_or(0, |row| row.1));
        }
        counts
    };
    beat(&mut scene, people).await;
    scene.advance(59);
    assert_eq!(rounds_counted(&scene).await, [1, 1, 1]);
    scene.advance(1);
    assert_eq!(rounds_counted(&scene).await, [0, 1, 1]);
    assert_says(&board(&scene, aisha, json!({ "period": "week" })).await.text(), ["This week", "such a round"]);
    beat(&mut scene, people).await;
    scene.leap(86_399).await;
    assert_eq!(rounds_counted(&scene).await, [1, 2, 2]);
    scene.advance(1);
    assert_eq!(rounds_counted(&scene).await, [1, 0, 2]);
}

/// `P1` to `P25` have played 30 solo rounds of Bondi at four seats. `Pn` lost `n` of them, and is rated 1000 + `n`.
async fn crowd() -> (Scene, Vec<UserId>) {
    let scene = Scene::new().await;
    let people: Vec<UserId> = (1..=25).map(|number| scene.discord.add_user(&format!("P{number}"))).collect();
    scene.store_history(&people).await;
    (scene, people)
}

/// Each row's place and the number in its name, and which row is marked as the asker's.
fn places(answer: &Answer) -> (Vec<(usize, usize)>, Option<usize>) {
    let rows = captures::<3>(r"#(\d+) \*\*P(\d+)\*\*(.*)", &answer.text());
    let own = rows.iter().find(|[.., rest]| rest.ends_with('👈')).map(|[_, number, _]| number.parse().unwrap());
    (rows.iter().map(|[place, number, _]| (place.parse().unwrap(), number.parse().unwrap())).collect(), own)
}

fn in_place(numbers: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
    numbers.into_iter().map(|number| (number, number)).collect()
}

#[tokio::test]
async fn every_page_shows_my_row_and_a_press_opens_a_copy_of_my_own() {
    let (mut scene, people) = crowd().await;
    let (p3, p17) = (people[2], people[16]);
    let public = board(&scene, p17, json!({})).await;
    assert_eq!(places(&public), (in_place((1..=10).chain([17])), Some(17)));
    assert_says(&public.text(), ["#17 **P17** · 57% lost, par 25% 👈", "Page 1 of 3", "Par is what"]);
    assert!(!public.is_private() && public.message().button("Previous").unwrap().disabled);

    scene.restart().await;
    let second = scene.discord.press(p3, public.message(), "Next").await;
    assert_eq!(places(&second), (in_place([3].into_iter().chain(11..=20)), Some(3)));
    assert!(second.is_private());
    assert_eq!(scene.discord.message(public.message().id).unwrap().text(), public.text());
    let third = scene.discord.press(p3, second.message(), "Next").await;
    assert_eq!(places(&third).0, in_place([3].into_iter().chain(21..=25)));
    assert!(third.message().id == second.message().id && third.message().button("Next").unwrap().disabled);
    assert_eq!(places(&scene.discord.press(p3, third.message(), "Previous").await), places(&second));

    assert_eq!(places(&board(&scene, p17, json!({ "page": 2 })).await), (in_place(11..=20), Some(17)));
    let [stranger] = scene.people(["Zoya"]);
    assert_eq!(places(&board(&scene, stranger, json!({ "page": 999 })).await), (in_place(21..=25), None));
}

#[tokio::test]
async fn the_menu_changes_one_filter_and_keeps_the_others() {
    let (scene, people) = crowd().await;
    let (me, mut shown) = (people[2], board(&scene, people[0], json!({ "page": 2 })).await);
    let by_rating: Vec<_> = (1..=10).chain([23]).map(|place| (place, 26 - place)).collect();
    for (choice, title, has_rows) in [
        ("By rating", "All time · All rules · All games", true),
        ("Solo", "All time · All rules · Solo", true),
        ("Donkey", "All time · Donkey · Solo", false),
        ("Bondi", "All time · Bondi · Solo", true),
        ("This month", "This month · Bondi · Solo", false),
        ("With people", "This month · Bondi · With people", false),
        ("All time", "All time · Bondi · With people", false),
        ("All games", "All time · Bondi · All games", true),
    ] {
        shown = scene.discord.select(me, shown.message(), MENU, &[choice]).await;
        assert_says(&shown.text(), [title]);
        assert_eq!(places(&shown).0, if has_rows { &by_rating[..] } else { &[] }, "{choice}");
    }
    let without_a_choice = scene.discord.press_id(me, shown.message(), &shown.message().selects()[0].custom_id).await;
    assert!(without_a_choice.is_private() && !without_a_choice.text().contains("Leaderboard"));
}

#[tokio::test]
async fn losses_are_ranked_against_par_and_not_by_their_rate() {
    let (scene, people) = crowd().await;
    let at_two_seats = "UPDATE matches SET seats = 2 WHERE id / 30 = 8; UPDATE matches SET seats = 7 WHERE id / 30 = 1;
        DELETE FROM totals; INSERT INTO totals SELECT * FROM recounted_totals";
    sqlx::query(at_two_seats).execute(&mut scene.connect().await).await.unwrap();
    let answer = board(&scene, people[0], json!({})).await;
    assert_eq!(places(&answer).0.iter().map(|row| row.1).collect::<Vec<_>>(), [1, 3, 2, 4, 9, 5, 6, 7, 8, 10]);
    assert_says(&answer.text(), ["**P9** · 30% lost, par 50%", "**P2** · 7% lost, par 14%"]);
}

#[tokio::test]
async fn one_lucky_round_ranks_below_everyone_with_ten() {
    let (mut scene, people) = crowd().await;
    let [lucky] = scene.people(["P26"]);
    beat(&mut scene, [lucky, people[24]]).await;
    for order in ["par", "rating"] {
        let answer = board(&scene, lucky, json!({ "order": order })).await;
        assert_eq!(places(&answer).0.last(), Some(&(26, 26)));
        assert_eq!(answer.text().contains("Fewer than 10 rounds so far\n#26"), order == "par");
    }
}

#[tokio::test]
async fn a_round_that_a_computer_finishes_for_me_can_cost_rating_and_earns_none() {
    for (hands, rating) in [(["2♥", "3♥ 4♥"], "**1000?**"), (["3♥ 4♥", "2♥"], "**977?**")] {
        let scene = Scene::new().await;
        let [aisha] = scene.people(["Aisha"]);
        scene.deal_hands(&[aisha], json!({ "solo": true, "seats": 2, "rounds": 1 }), &[], &hands).await;
        let asked = scene.run(aisha, "leave").await;
        scene.discord.press(aisha, asked.message(), "Yes, leave").await;
        assert_says(&scene.run(aisha, "stats").await.text(), [rating, "in 1 round"]);
    }
}

#[tokio::test]
async fn a_hidden_person_is_off_the_board_and_its_places_for_all_but_themselves() {
    let (scene, people) = crowd().await;
    let (p1, p2, p3) = (people[0], people[1], people[2]);
    scene.prefer(p2, VISIBILITY, "Hidden").await;
    scene.store_preferences(people[4], r#"{"board": "hid"#).await;
    let without_p2: Vec<_> = (1..=10).map(|place| (place, place + usize::from(place > 1))).collect();
    assert_eq!(places(&board(&scene, p3, json!({})).await), (without_p2.clone(), Some(3)));

    let public = board(&scene, p2, json!({})).await;
    assert_eq!(places(&public), (without_p2.clone(), None));
    let is_told = |message: &standin::Message| message.only_for.is_some() && message.text().contains("You are hidden");
    let told = scene.discord.wait_until("a note", |it| it.view(p2, scene.channel).into_iter().find(is_told)).await;
    assert_says(&told.text(), ["#2 **P2**"]);
    let copy = scene.discord.select(p2, public.message(), MENU, &["Solo"]).await;
    assert!(is_told(copy.message()));
    assert_eq!(places(&copy).0, [&without_p2[..], &[(2, 2)]].concat());
    assert!(!scene.transcript().contains("**P2**"));

    scene.prefer(p2, VISIBILITY, "Shown").await;
    assert_eq!(places(&board(&scene, p1, json!({})).await).0, in_place(1..=10));
}

#[tokio::test]
async fn statistics_are_private_until_shared_and_keep_a_hidden_persons_name() {
    let mut scene = Scene::binary().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    assert_says(&stats_of(&scene, aisha, hassan).await.text(), ["They haven't finished"]);
    beat(&mut scene, people).await;
    let (hers, his) = (scene.run(aisha, "stats").await, scene.run(hassan, "stats").await);
    assert_says(&his.text(), ["Cut most by **Aisha**, once", "Rating **977?**, best 977", "**2** cards"]);
    scene.discord.press(hassan, his.message(), "Show everyone").await;
    let shared = scene.sees("Cut most by").await;
    assert!(his.is_private());
    assert!(!scene.log().contains("usvg"), "{}", scene.log());
    assert_eq!((shared.text(), shared.attachments.len()), (his.text(), 1));
    assert!(stats_of(&scene, aisha, hassan).await.message().buttons().is_empty());

    scene.prefer(aisha, VISIBILITY, "Hidden").await;
    assert_eq!(stats_of(&scene, hassan, aisha).await.text(), "They keep their statistics private.");
    assert_says(&scene.run(hassan, "stats").await.text(), ["Cut most by **a hidden player**, once"]);
    let own = scene.run(aisha, "stats").await;
    assert_says(&own.text(), ["You are hidden", "Rating **1023?**"]);
    assert!(own.is_private() && own.message().buttons().is_empty());
    let refused = scene.discord.press(aisha, hers.message(), "Show everyone").await;
    assert!(refused.is_private() && refused.text().contains("stay private"));

    scene.discord.set_bot_permissions(scene.channel, MEMBER & !ATTACH_FILES);
    let plain = scene.run(hassan, "stats").await;
    assert!(plain.text().contains("Rating **977?**") && plain.message().attachments.is_empty());
    scene.channel = scene.discord.add_channel(scene.discord.add_guild());
    assert_says(&scene.run(hassan, "stats").await.text(), ["You haven't finished"]);
}
