//! The leaderboard and statistics: their figures, filters, pages, and hiding from them.

mod accuracy;
mod recount;

use std::time::Duration;

use regex::Regex;
use serde_json::{Value, json};
use standin::{
    Answer, Options, UserId,
    permissions::{ATTACH_FILES, MEMBER},
};

use crate::support::{Scene, board_rows};

const MENU: &str = "Change the period, rules or order";
const VISIBILITY: &str = "Me on leaderboards";

async fn board(scene: &Scene, user: UserId, options: Value) -> Answer {
    scene.discord.command(user, scene.channel, "bondi leaderboard", options).await
}

async fn stats_of(scene: &Scene, asker: UserId, player: UserId) -> Answer {
    scene.discord.command(asker, scene.channel, "bondi stats", json!({ "player": player })).await
}

/// The capture groups of every match of the pattern.
fn captures<const N: usize>(pattern: &str, text: &str) -> Vec<[String; N]> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.extract().1.map(String::from)).collect()
}

#[track_caller]
fn assert_says(text: &str, facts: impl IntoIterator<Item = impl AsRef<str>>) {
    for fact in facts {
        assert!(text.contains(fact.as_ref()), "{:?} is not in\n{text}", fact.as_ref());
    }
}

/// Plays a match of one round in a new channel, in which the winner cuts the loser.
async fn beat(scene: &mut Scene, winner: UserId, loser: UserId) {
    scene.move_to_new_channel();
    scene.deal_hands(&[loser, winner], json!({ "seats": 2, "rounds": 1 }), &[], &["3♠ 4♠", "2♥"]).await;
    scene.play_until(&[winner, loser], "Final standings").await;
}

#[tokio::test]
async fn weeks_start_on_monday_and_months_on_the_first_in_utc() {
    const SUNDAY_30_MAY_2060_AT_23_59: Duration = Duration::from_secs(2_853_187_140);
    let options = Options { frozen_time: Some(SUNDAY_30_MAY_2060_AT_23_59), ..Options::steady() };
    let mut scene = Scene::prepare_with(options).await.started().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let rounds_counted = async |scene: &Scene| {
        let mut counts = Vec::new();
        for period in ["week", "month", "all"] {
            let text = board(scene, aisha, json!({ "period": period })).await.text();
            counts.push(board_rows(&text).first().map_or(0, |row| row.rounds));
        }
        counts
    };

    beat(&mut scene, aisha, hassan).await;
    scene.advance(59);
    assert_eq!(rounds_counted(&scene).await, [1, 1, 1]);

    scene.advance(1);
    assert_eq!(rounds_counted(&scene).await, [0, 1, 1]);
    assert_says(&board(&scene, aisha, json!({ "period": "week" })).await.text(), ["This week", "such a round"]);

    beat(&mut scene, aisha, hassan).await;
    scene.advance_far(86_399).await;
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

/// A page of the crowd's leaderboard, on which the person `Pn` is known by the number `n`.
#[derive(Debug, PartialEq)]
struct Page {
    /// Each row's place, and its person's number.
    rows: Vec<(usize, usize)>,
    /// The number of the person whose row is pointed out as the reader's own.
    own: Option<usize>,
}

fn page(answer: &Answer) -> Page {
    let mut page = Page { rows: Vec::new(), own: None };
    for [place, number, rest] in captures(r"#(\d+) \*\*P(\d+)\*\*(.*)", &answer.text()) {
        let number = number.parse().unwrap();
        page.rows.push((place.parse().unwrap(), number));
        if page.own.is_none() && rest.ends_with('👈') {
            page.own = Some(number);
        }
    }
    page
}

/// Rows in which each person's place is their own number.
fn in_place(numbers: impl IntoIterator<Item = usize>) -> Vec<(usize, usize)> {
    numbers.into_iter().map(|number| (number, number)).collect()
}

#[tokio::test]
async fn every_page_shows_my_row_and_a_press_opens_a_copy_of_my_own() {
    let (mut scene, people) = crowd().await;
    let p3 = people[2];
    let p17 = people[16];
    let public = board(&scene, p17, json!({})).await;
    assert_eq!(page(&public), Page { rows: in_place((1..=10).chain([17])), own: Some(17) });
    assert_says(&public.text(), ["#17 **P17** · 57% lost, par 25% 👈", "Page 1 of 3", "Par is what"]);
    assert!(!public.is_private() && public.message().button("Previous").unwrap().disabled);

    scene.restart().await;
    let second = scene.discord.press(p3, public.message(), "Next").await;
    assert_eq!(page(&second), Page { rows: in_place([3].into_iter().chain(11..=20)), own: Some(3) });
    assert!(second.is_private());
    assert_eq!(scene.discord.message(public.message().id).unwrap().text(), public.text());

    let third = scene.discord.press(p3, second.message(), "Next").await;
    assert_eq!(page(&third).rows, in_place([3].into_iter().chain(21..=25)));
    assert!(third.message().id == second.message().id && third.message().button("Next").unwrap().disabled);
    assert_eq!(page(&scene.discord.press(p3, third.message(), "Previous").await), page(&second));

    assert_eq!(page(&board(&scene, p17, json!({ "page": 2 })).await), Page { rows: in_place(11..=20), own: Some(17) });
    let [stranger] = scene.people(["Zoya"]);
    assert_eq!(
        page(&board(&scene, stranger, json!({ "page": 999 })).await),
        Page { rows: in_place(21..=25), own: None }
    );
}

#[tokio::test]
async fn the_menu_changes_one_filter_and_keeps_the_others() {
    let (scene, people) = crowd().await;
    let me = people[2];
    let mut shown = board(&scene, people[0], json!({ "page": 2 })).await;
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
        assert_eq!(page(&shown).rows, if has_rows { &by_rating[..] } else { &[] }, "{choice}");
    }

    let without_a_choice = scene.discord.press_id(me, shown.message(), &shown.message().selects()[0].custom_id).await;
    assert!(without_a_choice.is_private() && !without_a_choice.text().contains("Leaderboard"));
}

#[tokio::test]
async fn losses_are_ranked_against_par_and_not_by_their_rate() {
    let (scene, people) = crowd().await;
    let at_two_seats = "UPDATE matches SET seats = 2 WHERE id / 30 = 8; UPDATE matches SET seats = 7 WHERE id / 30 = 1;
        DELETE FROM totals; INSERT INTO totals SELECT * FROM recounted_totals";
    scene.execute(at_two_seats).await;
    let answer = board(&scene, people[0], json!({})).await;
    let numbers: Vec<usize> = page(&answer).rows.iter().map(|&(_, number)| number).collect();
    assert_eq!(numbers, [1, 3, 2, 4, 9, 5, 6, 7, 8, 10]);
    assert_says(&answer.text(), ["**P9** · 30% lost, par 50%", "**P2** · 7% lost, par 14%"]);
}

#[tokio::test]
async fn one_lucky_round_ranks_below_everyone_with_ten() {
    let (mut scene, people) = crowd().await;
    let [lucky] = scene.people(["P26"]);
    beat(&mut scene, lucky, people[24]).await;
    for order in ["par", "rating"] {
        let answer = board(&scene, lucky, json!({ "order": order })).await;
        assert_eq!(page(&answer).rows.last(), Some(&(26, 26)));
        assert_eq!(answer.text().contains("Fewer than 10 rounds so far\n#26"), order == "par");
    }
}

#[tokio::test]
async fn a_round_that_a_computer_finishes_for_me_can_cost_rating_and_earns_none() {
    for (hands, rating) in [(["A♠ 2♥", "2♠ 3♥ 4♥"], "**1000?**"), (["A♠ 3♥ 4♥", "2♠ 2♥"], "**977?**")]
    {
        let scene = Scene::new().await;
        let [aisha] = scene.people(["Aisha"]);
        scene.deal_hands(&[aisha], json!({ "solo": true, "seats": 2, "rounds": 1 }), &[], &hands).await;
        scene.play_card(aisha, "A♠").await;
        let asked = scene.run(aisha, "leave").await;
        scene.discord.press(aisha, asked.message(), "Yes, leave").await;
        assert_says(&scene.run(aisha, "stats").await.text(), [rating, "in 1 round"]);
    }
}

#[tokio::test]
async fn a_hidden_person_is_off_the_board_and_its_places_for_all_but_themselves() {
    let (scene, people) = crowd().await;
    let p1 = people[0];
    let p2 = people[1];
    let p3 = people[2];
    scene.set_preference(p2, VISIBILITY, "Hidden").await;
    scene.store_preferences(people[4], r#"{"board": "hid"#).await;
    let without_p2: Vec<_> = (1..=10).map(|place| (place, place + usize::from(place > 1))).collect();
    assert_eq!(page(&board(&scene, p3, json!({})).await), Page { rows: without_p2.clone(), own: Some(3) });

    let public = board(&scene, p2, json!({})).await;
    assert_eq!(page(&public), Page { rows: without_p2.clone(), own: None });
    let is_told = |message: &standin::Message| message.only_for.is_some() && message.text().contains("You are hidden");
    let told = scene.wait_for_message(p2, "a note", is_told).await;
    assert_says(&told.text(), ["#2 **P2**"]);

    let copy = scene.discord.select(p2, public.message(), MENU, &["Solo"]).await;
    assert!(is_told(copy.message()));
    assert_eq!(page(&copy).rows, [&without_p2[..], &[(2, 2)]].concat());
    assert!(!scene.transcript().contains("**P2**"));

    scene.set_preference(p2, VISIBILITY, "Shown").await;
    assert_eq!(page(&board(&scene, p1, json!({})).await).rows, in_place(1..=10));
}

#[tokio::test]
async fn statistics_are_private_until_shared_and_keep_a_hidden_persons_name() {
    let mut scene = Scene::binary().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);

    assert_says(&stats_of(&scene, aisha, hassan).await.text(), ["They haven't finished"]);
    beat(&mut scene, aisha, hassan).await;
    let hers = scene.run(aisha, "stats").await;
    let his = scene.run(hassan, "stats").await;
    assert_says(&his.text(), ["Cut most by **Aisha**, once", "Rating **977?**, best 977", "**2** cards"]);

    scene.discord.press(hassan, his.message(), "Show everyone").await;
    let shared = scene.wait_for_post("Cut most by").await;
    assert!(his.is_private());
    assert!(!scene.log().contains("usvg"), "{}", scene.log());
    assert_eq!(shared.text(), his.text());
    assert_eq!(shared.attachments.len(), 1);
    assert!(stats_of(&scene, aisha, hassan).await.message().buttons().is_empty());

    scene.set_preference(aisha, VISIBILITY, "Hidden").await;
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
