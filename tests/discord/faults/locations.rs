//! The table's message, thread, channel or server is taken away.

use serde_json::json;
use standin::{
    Barrier, ChannelId, Discord, UserId,
    permissions::{ALL, SEND_MESSAGES, VIEW_CHANNEL},
};

use super::{deal_hands, named};
use crate::support::{Scene, audit, eventually_true};

const HANDS: [&str; 2] = ["9♥ 2♣ 7♦", "K♥ 4♣ 8♦ 9♦"];

/// Plays a match until the channel shows its first trick, with Hassan to lead.
async fn under_way(scene: &Scene) -> [UserId; 2] {
    let people @ [aisha, hassan] = deal_hands(scene, &HANDS).await;
    scene.play_card(aisha, "9♥").await;
    scene.play_card(hassan, "K♥").await;
    scene.wait_for_post("**Hassan** to lead").await;
    people
}

/// Moves the scene into a new thread, and returns the thread's parent channel.
fn enter_thread(scene: &mut Scene) -> ChannelId {
    let thread = scene.discord.add_thread(scene.channel);
    std::mem::replace(&mut scene.channel, thread)
}

fn refused_calls(scene: &Scene) -> usize {
    let calls = scene.discord.calls();
    calls.iter().filter(|call| call.route.starts_with("/channels") && call.status >= 400).count()
}

async fn wait_for_no_tables(scene: &Scene) {
    eventually_true("the table to close", async || scene.query_number("SELECT count(*) FROM tables").await == 0).await;
}

/// Waits for the table to go, and checks that neither time nor a restart makes the bot call its channel again.
async fn closes_for_good(scene: &mut Scene) {
    wait_for_no_tables(scene).await;
    let refused = refused_calls(scene);
    assert!(refused <= 2, "{:?}", scene.discord.calls());

    // A longer jump could make a token expire while an edit is in flight.
    scene.advance(5 * 60);
    scene.restart().await;
    assert_eq!(refused_calls(scene), refused);
    // The bot is not told of lost permissions, so it could not have known.
    let violations = scene.discord.take_violations();
    assert!(violations.iter().all(|violation| violation.contains("the bot lacks")), "{violations:?}");
}

#[tokio::test]
async fn a_table_that_is_deleted_after_every_card_still_tells_every_trick() {
    let scene = Scene::new().await;
    let people = deal_hands(&scene, &HANDS).await;
    let seating = scene.seating().await;

    // The match takes at least six cards. What is deleted after its end would stay deleted.
    for _ in 0..5 {
        let (user, hand) = scene.wait_for_turn(&people).await;
        scene.discord.delete_message(scene.wait_for_post("Round 1 of 1**").await.id);
        scene.play_any_card(user, &hand).await;
    }

    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened_and_no_trick_is_told_twice() {
    let mut scene = Scene::new().await;
    enter_thread(&mut scene);
    let people = under_way(&scene).await;
    let seating = scene.seating().await;
    scene.discord.archive_thread(scene.channel);
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
}

#[tokio::test]
async fn a_deleted_channel_or_thread_closes_its_table_at_once() {
    for (in_thread, after_restart) in [(false, false), (true, false), (false, true)] {
        let mut scene = Scene::new().await;
        if in_thread {
            enter_thread(&mut scene);
        }
        under_way(&scene).await;
        if after_restart {
            scene.restart().await;
        }
        scene.discord.delete_channel(scene.channel);
        closes_for_good(&mut scene).await;
    }
}

#[tokio::test]
async fn a_locked_thread_or_one_whose_channel_is_deleted_closes_its_table_at_the_next_post() {
    for locked in [true, false] {
        let mut scene = Scene::new().await;
        let parent = enter_thread(&mut scene);
        under_way(&scene).await;
        if locked {
            scene.discord.lock_thread(scene.channel);
        } else {
            scene.discord.delete_channel(parent);
        }
        scene.advance(5 * 60);
        closes_for_good(&mut scene).await;
    }
}

#[tokio::test]
async fn a_withdrawn_permission_closes_the_table_and_a_new_game_starts_once_it_is_back() {
    for permission in [VIEW_CHANNEL, SEND_MESSAGES] {
        let mut scene = Scene::new().await;
        let people @ [aisha, _] = under_way(&scene).await;
        scene.discord.set_bot_permissions(scene.channel, ALL & !permission);

        // Editing needs no Send Messages, so that is missed only when there is something to post.
        scene.discord.delete_message(scene.wait_for_post("Round 1 of 1**").await.id);
        scene.advance(5 * 60);
        closes_for_good(&mut scene).await;
        assert!(scene.start(aisha, json!({})).await.text().contains("I can't run a game here"));

        scene.discord.set_bot_permissions(scene.channel, ALL);
        scene.deal(&people, json!({ "seats": 2 }), &[]).await;
        scene.wait_for_post("Round 1 of 3 is dealt").await;
    }
}

#[tokio::test]
async fn removal_from_a_server_closes_its_tables_but_an_outage_or_another_removal_does_not() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = under_way(&scene).await;
    scene.discord.report_outage(scene.guild);
    scene.discord.remove_bot(scene.discord.add_guild());
    scene.play_card(hassan, "4♣").await;
    scene.play_card(aisha, "2♣").await;
    scene.wait_for_post("\n2  ").await;
    scene.discord.remove_bot(scene.guild);
    closes_for_good(&mut scene).await;
}

#[tokio::test]
async fn a_location_where_the_bot_cannot_post_is_named_with_its_cure() {
    let mut scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    for (barrier, cure) in [
        (Barrier::NotInPrivateThread, "Mention me here"),
        (Barrier::VoiceWithoutConnect, "I need Connect"),
        (Barrier::NoBotScope, "add me with my invite link"),
        (Barrier::AutoMod, "exempt my role"),
        (Barrier::ClosedDirectMessages, "direct messages are closed"),
    ] {
        scene.move_to_new_channel();
        match barrier {
            Barrier::NotInPrivateThread => {
                enter_thread(&mut scene);
            }
            Barrier::ClosedDirectMessages => scene.channel = scene.discord.open_dm(aisha),
            _ => {}
        }
        scene.discord.set_barrier(scene.channel, Some(barrier));
        scene.start(aisha, json!({})).await;
        scene.wait_for_message(aisha, cure, |message| message.text().contains(cure)).await;
        wait_for_no_tables(&scene).await;
    }
}

#[tokio::test]
async fn a_match_that_automod_blocks_plays_on_says_why_and_is_told_whole_once_it_may_be() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = under_way(&scene).await;
    let seating = scene.seating().await;
    scene.discord.set_barrier(scene.channel, Some(Barrier::AutoMod));
    scene.play_card(hassan, "4♣").await;
    scene.wait_for_log("200000", 1).await;
    assert!(scene.play_card(aisha, "2♣").await.text().contains("AutoMod is blocking the table"));

    scene.discord.set_barrier(scene.channel, None);
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
}

#[tokio::test]
async fn the_players_of_a_threads_table_are_added_to_it() {
    let mut scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.start(aisha, json!({ "thread": true })).await;
    scene.channel = scene.discord.threads(scene.channel)[0];
    scene.discord.press(hassan, &scene.wait_for_button("Join").await, "Join").await;
    let both = |discord: &Discord| {
        let members = discord.thread_members(scene.channel);
        (members.contains(&aisha) && members.contains(&hassan)).then_some(())
    };
    scene.discord.wait_until("both to be members", both).await;
}
