//! The table's public messages in the channel, and the pace of computer players.

use serde_json::json;
use standin::Discord;

use crate::support::{Scene, play_and_audit};

#[tokio::test]
async fn after_a_few_tricks_the_table_is_left_as_a_log_and_goes_on_below() {
    let scene = Scene::new().await;
    let people = scene.people(["Aisha", "Hassan"]);
    let hands = ["2♠3♠4♠5♠6♠7♠ 2♥3♥4♥5♥6♥7♥", "9♠10♠J♠Q♠K♠A♠ 9♥10♥J♥Q♥K♥A♥"];
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &hands).await;

    // Hands run ahead of the channel, so playing until it shows trick 10 could end the round.
    while scene.stored_rounds().await[0].round.events().len() < 10 {
        let (user, hand) = scene.wait_for_turn(&people).await;
        scene.play_any_card(user, &hand).await;
    }

    scene.wait_for_post("10  ").await;
    let posts: Vec<_> = scene.posts().into_iter().filter(|post| !post.text().contains("it's your turn")).collect();
    let (live, logs) = posts.split_last().unwrap();
    assert!(logs.iter().all(|log| log.buttons().is_empty()) && live.button("My hand").is_some());
    assert!((1..=3).contains(&live.text().matches("clean").count()), "{live}");
    assert_eq!(scene.transcript().matches("clean").count(), 10);
    assert!(live.text().contains("⏱️ <t:") && !live.text().contains("losses"));
}

#[tokio::test]
async fn the_table_moves_down_when_chat_buries_it_and_comes_back_when_deleted() {
    let scene = Scene::new().await;
    let people @ [aisha, _] = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, json!({ "seats": 2 }), &[]).await;
    let first = scene.wait_for_post("Round 1 of 3**").await;

    for _ in 0..5 {
        scene.discord.chat(aisha, scene.channel, "hello");
    }

    let last_chat = scene.discord.chat(aisha, scene.channel, "hello");
    let below = |after| {
        let scene = &scene;
        move |_: &Discord| scene.posts().into_iter().find(|post| post.id > after && post.text().contains("Aisha 26"))
    };
    let moved = scene.discord.wait_until("the table to move down", below(last_chat)).await;
    assert!(scene.discord.message(first.id).unwrap().buttons().is_empty());

    scene.discord.delete_message(moved.id);
    scene.discord.wait_until("the table to come back", below(moved.id)).await;
}

#[tokio::test]
async fn computer_players_leave_time_to_see_who_picked_up_what() {
    let scene = Scene::paced(1000).await;
    let [aisha] = scene.people(["Aisha"]);
    scene.deal_hands(&[aisha], json!({ "solo": true, "seats": 3, "rounds": 3 }), &[], &["2♥ 3♥", "K♥", "5♣ 6♣"]).await;

    scene.play_card(aisha, "2♥").await;
    // A press goes through the table's queue, so any move that was due has been made by its answer.
    let moves_after = async |seconds| {
        scene.advance(seconds);
        scene.run(aisha, "hand").await;
        scene.run(aisha, "hand").await;
        scene.first_round_moves().await
    };
    assert_eq!([moves_after(0).await, moves_after(1).await, moves_after(1).await], [1, 2, 3]);

    scene.wait_for_post("picks up 3").await;
    assert_eq!([moves_after(2).await, moves_after(1).await], [3, 4]);
}

#[tokio::test]
async fn a_round_with_no_person_left_is_played_out_at_once_and_the_next_deal_waits() {
    let scene = Scene::paced(1000).await;
    let [aisha] = scene.people(["Aisha"]);
    scene.deal_hands(&[aisha], json!({ "solo": true, "seats": 3 }), &[], &["2♥", "K♥ 2♠ 3♠", "5♥ 4♠ 5♠"]).await;

    scene.play_card(aisha, "2♥").await;
    scene.advance(1);
    scene.wait_for_post("K♥").await;
    scene.advance(1);
    scene.wait_for_post("Computers played the round out: 2 more tricks, 0 picked up").await;
    scene.wait_for_post("Finishing order: Aisha, ").await;
    scene.wait_for_hand(aisha, "The next deal is coming").await;
    scene.advance(6);
    scene.wait_for_post("Round 2 of 3 is dealt").await;
}

#[tokio::test]
async fn a_failing_discord_delays_the_table_but_loses_nothing() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.discord.fail_next(5, |method, route| method == "POST" && route.starts_with("/channels"), 500);
    scene.discord.fail_next(2, |method, route| method == "PATCH" && route.starts_with("/channels"), 429);
    scene.discord.fail_next(2, |_, route| route.starts_with("/interactions"), 502);
    scene.start(aisha, json!({ "solo": true, "rounds": 1 })).await;
    play_and_audit(&scene, &[(aisha, "Aisha")]).await;
}

#[tokio::test]
async fn a_run_of_the_same_pick_up_is_one_line_that_loses_no_card() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["9♥ 2♣", "3♠ 4♠ 5♠ 6♠ 7♠"]).await;

    for cut in ["3♠", "5♠", "4♠"] {
        scene.play_card(aisha, "9♥").await;
        scene.play_card(hassan, cut).await;
    }

    scene.wait_for_post("1–3  Aisha 9♥ ×3 · Hassan 3♠ 5♠ 4♠").await;
    assert_eq!(scene.transcript().matches("💥").count(), 1, "{}", scene.transcript());
}

#[tokio::test]
async fn a_table_plays_at_the_pace_that_it_was_started_with() {
    let scene = Scene::paced(1000).await;
    let [aisha] = scene.people(["Aisha"]);
    let options = json!({ "solo": true, "seats": 3, "pace": "slow" });
    scene.deal_hands(&[aisha], options, &[], &["2♥ 3♥", "K♥ 4♥", "5♥ 6♣"]).await;
    scene.play_card(aisha, "2♥").await;

    let moves_after = async |seconds| {
        scene.advance(seconds);
        // A press goes through the table's queue, so any move that was due has been made by its answer.
        scene.run(aisha, "hand").await;
        scene.run(aisha, "hand").await;
        scene.first_round_moves().await
    };
    assert_eq!([moves_after(1).await, moves_after(1).await], [1, 2]);
}
