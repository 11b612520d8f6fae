//! Whole matches, some of them against the real binary.

use serde_json::{Value, json};
use standin::{Message, Options};

use crate::support::{LeakChecker, Scene, legal_buttons, play_and_audit};

async fn two_people_play_three_rounds(options: Value, seats: usize) {
    let mut scene = Scene::binary().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, options, &[]).await;
    assert_eq!(scene.seating().await.len(), seats);
    play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")]).await;

    let board = scene.leaderboard(aisha).await;
    for row in &board {
        assert_eq!(row.rounds, 3);
        assert_eq!(row.losses, scene.transcript().matches(&format!("{} is the Bondi!", row.name)).count());
    }

    assert_eq!(scene.transcript().matches("Next deal's handicap").count(), 2);
    let shows_scores = |post: &Message| post.button("My hand").is_some() && post.text().contains("Losses: ");
    assert!(scene.discord.history().iter().any(shows_scores));

    scene.restart().await;
    assert_eq!(scene.leaderboard(hassan).await, board);
    assert!(!scene.log().contains(scene.discord.token()));
}

#[tokio::test]
async fn four_seats_from_start_to_the_leaderboard() {
    two_people_play_three_rounds(json!({}), 4).await;
}

#[tokio::test]
async fn two_seats_from_start_to_the_leaderboard() {
    two_people_play_three_rounds(json!({ "seats": 2 }), 2).await;
}

#[tokio::test]
async fn seven_seats_from_start_to_the_leaderboard() {
    two_people_play_three_rounds(json!({ "seats": 7 }), 7).await;
}

#[tokio::test]
async fn a_lobby_and_a_match_go_on_after_a_kill_with_their_old_buttons() {
    let mut scene = Scene::binary().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "rounds": 1 })).await;
    scene.kill_bot();
    scene.start_bot().await;
    scene.discord.press(hassan, &lobby, "Join").await;
    scene.discord.press(aisha, &lobby, "Deal").await;

    let (user, hand) = scene.wait_for_turn(&people).await;
    let moves = scene.first_round_moves().await;
    let other = if user == aisha { hassan } else { aisha };
    let waiting = scene.wait_for_hand(other, "Cards:").await;
    scene.kill_bot();
    scene.start_bot().await;
    let card = legal_buttons(&hand)[0].label.clone();
    scene.discord.press(user, &hand, &card).await;
    assert_eq!(scene.stored_rounds().await[0].round.moves()[moves], card.parse().unwrap());

    scene.discord.press(other, &waiting, "Refresh").await;
    play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")]).await;
}

#[tokio::test]
async fn solo_games_count_and_a_rematch_deals_at_once() {
    let scene = Scene::new().await;
    let [aisha, stranger] = scene.people(["Aisha", "Zoya"]);
    let hand = scene.start(aisha, json!({ "solo": true, "rounds": 1, "level": "hard" })).await;
    assert!(hand.is_private() && hand.text().contains("Cards:") && !hand.text().contains("⏱️"));
    play_and_audit(&scene, &[(aisha, "Aisha")]).await;

    let standings = scene.wait_for_button("Rematch").await;
    assert!(scene.discord.press(stranger, &standings, "Rematch").await.text().contains("Only those who played"));
    assert!(scene.discord.press(aisha, &standings, "Rematch").await.text().contains("Cards: Aisha 13"));
}

#[tokio::test]
async fn a_rematch_opens_a_lobby_with_the_same_rules_which_the_others_join() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[("Trump", "Optional")], &["2♠", "3♠"]).await;

    scene.play_until(&people, "Final standings").await;
    scene.wait_for_post("Everyone ran out together").await;
    let standings = scene.wait_for_post("Aisha wins the match").await;
    scene.discord.press(hassan, &standings, "Rematch").await;
    scene.discord.press(aisha, &standings, "Rematch").await;
    let lobby = scene.wait_for_post("👑 Hassan (host)\n👤 Aisha").await.text();
    assert!(lobby.contains("1 round") && lobby.contains("sets trump"), "{lobby}");
}

#[tokio::test]
async fn channels_and_servers_on_two_shards_never_touch_each_other() {
    let mut scene = Scene::prepare_with(Options { shards: 2, ..Options::steady() }).await.started().await;
    let [aisha] = scene.people(["Aisha"]);
    let other_server = scene.discord.add_guild();
    let channels = [scene.channel, scene.discord.add_channel(scene.guild), scene.discord.add_channel(other_server)];
    for channel in channels {
        scene.channel = channel;
        scene.start(aisha, json!({ "solo": true, "rounds": 1 })).await;
    }

    let mut playing = channels.to_vec();
    while let Some(channel) = playing.pop() {
        scene.channel = channel;
        if let Some((_, hand)) = scene.next_turn_before(&[aisha], "Final standings").await {
            scene.play_any_card(aisha, &hand).await;
            playing.insert(0, channel);
        }
    }

    for (channel, rounds) in channels.into_iter().zip([2, 2, 1]) {
        scene.channel = channel;
        assert_eq!(scene.transcript().matches("is dealt").count(), 1);
        assert_eq!(scene.leaderboard(aisha).await[0].rounds, rounds);
    }
}

#[tokio::test]
async fn a_direct_message_plays_solo() {
    let mut scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let server_channel = scene.channel;
    scene.channel = scene.discord.open_dm(aisha);
    assert!(scene.start(aisha, json!({ "thread": true })).await.text().contains("only in a server's text channel"));

    scene.start(aisha, json!({ "rounds": 1 })).await;
    play_and_audit(&scene, &[(aisha, "Aisha")]).await;
    scene.channel = server_channel;
    assert_eq!(scene.leaderboard(aisha).await, []);
}

#[tokio::test]
async fn a_match_in_a_new_thread_leaves_its_channel_free() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let notice = scene.start(aisha, json!({ "thread": true, "rounds": 1 })).await;
    let thread = scene.discord.threads(scene.channel)[0];
    assert!(!notice.is_private() && notice.text().contains(&format!("<#{thread}>")));
    assert!(scene.run(aisha, "hand").await.text().contains("no game here"));

    scene.channel = thread;
    let lobby = scene.wait_for_button("Join").await;
    scene.discord.press(hassan, &lobby, "Join").await;
    scene.discord.press(aisha, &lobby, "Deal").await;
    play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")]).await;
}

#[tokio::test]
async fn the_leak_checker_notices_a_hand_shown_to_anyone_else() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, json!({ "seats": 2 }), &[]).await;

    let hand = scene.wait_for_hand(aisha, "Cards:").await;
    let mut leak_checker = LeakChecker::new(&scene).await;
    let rounds = scene.stored_rounds().await;
    for (reader, leaked) in [(Some(aisha), 0), (Some(hassan), 26), (None, 26)] {
        assert_eq!(leak_checker.leaks(&Message { only_for: reader, ..hand.clone() }, &rounds).len(), leaked);
    }
}
