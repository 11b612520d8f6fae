//! What goes wrong in a tournament: silence, lateness, leaving, and lost messages and threads.

use serde_json::json;
use standin::{Fault, Outage};

use super::{CHAMPION, Tournament};
use crate::support::Scene;

#[tokio::test]
async fn a_silent_table_is_closed_and_its_players_can_come_back() {
    let mut tournament = Tournament::started(8, 3).await;
    let posts = tournament.seating_posts();
    let awake = tournament.named_in(&posts[0]);
    let asleep = tournament.named_in(&posts[1]);
    tournament.play_until(&awake, "12 points").await;
    let late = tournament.scene.discord.add_user("Late");
    tournament.people.push(late);
    tournament.sign_up(&[late]).await;
    let mut minutes = 0;
    while tournament.seating_posts().len() == 2 {
        minutes += 1;
        assert!(minutes <= 15, "a table has 10 minutes a round\n{}", tournament.scene.transcript());
        tournament.scene.advance_far(60).await;
        tournament.scene.wait_for_post("Stage").await;
        tournament.press(late, "My place").await;
    }

    let second = tournament.named_in(&tournament.seating_posts()[2]);
    assert!(second.len() == 5 && second.contains(&late) && !second.contains(&asleep[0]));
    assert!(tournament.press(asleep[0], "My place").await.text().contains("You are out"));

    tournament.sign_up(&asleep[..1]).await;
    tournament.play_until(&tournament.people, CHAMPION).await;
    let first_stage =
        tournament.standings().await.into_iter().filter_map(|row| row.stage_points[0].parse::<u32>().ok());
    assert_eq!(first_stage.sum::<u32>(), 12 + 8 + 4);
}

#[tokio::test]
async fn a_deleted_thread_or_message_is_made_again() {
    let tournament = Tournament::started(8, 2).await;
    let discord = &tournament.scene.discord;
    let lost = tournament.seating_posts().remove(0);
    discord.delete_channel(lost.channel);
    let again = discord.wait_until("a new thread", |_| tournament.seating_posts().get(1).cloned()).await;
    assert_eq!(tournament.named_in(&again), tournament.named_in(&lost));

    let live = tournament.scene.wait_for_post(&format!("<#{}>", again.channel)).await;
    discord.delete_message(live.id);
    assert!(tournament.scene.wait_for_post("Stage 1 of 2").await.id > live.id);

    tournament.play_until(&tournament.people, CHAMPION).await;
    assert_eq!(tournament.standings().await.iter().map(|row| row.points.parse::<u32>().unwrap()).sum::<u32>(), 8 * 6);
}

#[tokio::test]
async fn a_tournament_that_has_left_memory_replaces_its_message_takes_sign_ups_and_opens_check_in() {
    let tournament = Tournament::new(Scene::with_web().await, 4);
    let scene = &tournament.scene;
    let preview = tournament.command(json!({ "start": "in 20 hours" })).await;
    tournament.press_on(tournament.organiser, &preview, "Yes, that's right").await;
    let live = scene.wait_for_button("Sign up").await;
    scene.advance_until_tournaments_in_memory(0).await;

    scene.discord.delete_message(live.id);
    assert!(scene.wait_for_button("Sign up").await.id > live.id);
    scene.advance_until_tournaments_in_memory(0).await;

    tournament.sign_up(&tournament.people).await;
    scene.wait_for_post("P4").await;
    scene.advance_until_tournaments_in_memory(0).await;

    scene.advance_far(20 * 60 * 60 - 15 * 60).await;
    scene.wait_for_post(&format!("<@{}>", tournament.people[3])).await;
}

#[tokio::test]
async fn a_limit_on_new_threads_or_a_lost_answer_delays_a_table_and_makes_no_second_thread() {
    for mishap in [Fault::Before(Outage::LongLimit { seconds: 1, global: false }), Fault::After(Outage::Disconnect)] {
        let tournament = Tournament::open(Scene::new().await, 8, json!({})).await;
        tournament.scene.discord.inject_fault(1, |_, route| route.ends_with("/threads"), mishap);
        tournament.press(tournament.organiser, "Start now").await;
        tournament.wait_for_tables(2).await;
        assert_eq!(tournament.threads().len(), 2);
        assert_eq!(tournament.scene.discord.faults(), vec![mishap]);
    }
}

#[tokio::test]
async fn a_leaver_gets_nothing_for_the_stage_and_changes_no_finished_one() {
    let tournament = Tournament::started(8, 3).await;
    tournament.play_until(&tournament.people, "Stage 2 of 3").await;
    let first_stage = async || {
        let mut rows =
            Vec::from_iter(tournament.standings().await.into_iter().map(|row| (row.name, row.stage_points[0].clone())));
        rows.sort();
        rows
    };
    let before = first_stage().await;
    let leaver = tournament.people[0];
    let question = tournament.press(leaver, "Withdraw").await;
    assert!(question.text().contains("no points for this stage"), "{question}");

    tournament.press_on(leaver, &question, "Yes, leave").await;
    tournament.play_until(&tournament.people[1..], CHAMPION).await;
    assert_eq!(first_stage().await, before);

    let leavers_row = tournament.standings().await.into_iter().find(|row| row.name == "P1").unwrap();
    assert_eq!(leavers_row.stage_points[1], "0");
    assert!(!tournament.named_in(tournament.seating_posts().last().unwrap()).contains(&leaver));
}

#[tokio::test]
async fn most_of_the_entrants_can_start_without_the_organiser() {
    let tournament = Tournament::open(Scene::new().await, 3, json!({})).await;
    let too_few = tournament.press(tournament.organiser, "Start now").await;
    assert!(too_few.text().contains("It needs 4 people to start, and has 3"));

    let [fourth, stranger] = tournament.scene.people(["Fourth", "Stranger"]);
    tournament.sign_up(&[fourth]).await;
    assert!(tournament.press(stranger, "Start now").await.text().contains("Only the organiser"));

    for &voter in &tournament.people[..2] {
        tournament.press(voter, "Start now").await;
    }

    tournament.scene.wait_for_post("2 of 3 want to start").await;
    tournament.press(fourth, "Start now").await;
    assert_eq!(tournament.named_in(&tournament.wait_for_tables(1).await[0]).len(), 3);
}

#[tokio::test]
async fn a_title_that_automod_blocks_is_replaced_and_too_many_threads_are_explained_once() {
    let tournament = Tournament::open(Scene::new().await, 4, json!({ "name": "Rude night" })).await;
    let scene = &tournament.scene;
    scene.discord.block_in_thread_titles("Rude");
    scene.discord.set_too_many_threads(true);

    let rude = scene.discord.add_user("Rude");
    assert!(scene.start(rude, json!({ "thread": true })).await.text().contains("close some old ones"));
    tournament.press(tournament.organiser, "Start now").await;
    scene.wait_for_post("close some old ones").await;

    scene.discord.set_too_many_threads(false);
    tournament.wait_for_tables(1).await;
    scene.start(rude, json!({ "thread": true })).await;

    let titles = Vec::from_iter(tournament.threads().into_iter().map(|thread| scene.discord.channel_name(thread)));
    assert_eq!(titles, ["Table 1", "Bondi"]);
    assert_eq!(scene.transcript().matches("can't make the threads").count(), 1);
}
