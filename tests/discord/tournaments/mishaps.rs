//! What goes wrong on a night: silence, lateness, leaving, and lost messages and threads.

use serde_json::json;
use standin::{Mishap, Outage};

use super::{CHAMPION, Night};
use crate::support::Scene;

#[tokio::test]
async fn a_silent_table_is_closed_and_its_players_can_come_back() {
    let mut night = Night::started(8, 3).await;
    let calls = night.calls();
    let (awake, asleep) = (night.named_in(&calls[0]), night.named_in(&calls[1]));
    night.play_until(&awake, "12 points").await;
    let late = night.scene.discord.add_user("Late");
    night.people.push(late);
    night.sign_up(&[late]).await;
    let mut minutes = 0;
    while night.calls().len() == 2 {
        minutes += 1;
        assert!(minutes <= 15, "a table has 10 minutes a round\n{}", night.scene.transcript());
        night.scene.leap(60).await;
        night.scene.sees("Stage").await;
        night.press(late, "My place").await;
    }
    let second = night.named_in(&night.calls()[2]);
    assert!(second.len() == 5 && second.contains(&late) && !second.contains(&asleep[0]));
    assert!(night.press(asleep[0], "My place").await.text().contains("You are out"));
    night.sign_up(&asleep[..1]).await;
    night.play_until(&night.people, CHAMPION).await;
    let first_stage = night.standings().await.into_iter().filter_map(|row| row[4].parse::<u32>().ok());
    assert_eq!(first_stage.sum::<u32>(), 12 + 8 + 4);
}

#[tokio::test]
async fn a_deleted_thread_or_message_is_made_again() {
    let night = Night::started(8, 2).await;
    let (discord, lost) = (&night.scene.discord, night.calls().remove(0));
    discord.delete_channel(lost.channel);
    let again = discord.wait_until("a new thread", |_| night.calls().get(1).cloned()).await;
    assert_eq!(night.named_in(&again), night.named_in(&lost));
    let live = night.scene.sees(&format!("<#{}>", again.channel)).await;
    discord.delete_message(live.id);
    assert!(night.scene.sees("Stage 1 of 2").await.id > live.id);
    night.play_until(&night.people, CHAMPION).await;
    assert_eq!(night.standings().await.iter().map(|row| row[2].parse::<u32>().unwrap()).sum::<u32>(), 8 * 6);
}

#[tokio::test]
async fn a_limit_on_new_threads_or_a_lost_answer_delays_a_table_and_makes_no_second_thread() {
    for mishap in [Mishap::Before(Outage::LongLimit { seconds: 1, global: false }), Mishap::After(Outage::Disconnect)] {
        let night = Night::open(Scene::new().await, 8, json!({})).await;
        night.scene.discord.plant(1, |_, route| route.ends_with("/threads"), mishap);
        night.press(night.organiser, "Start now").await;
        night.called(2).await;
        assert_eq!((night.threads().len(), night.scene.discord.mishaps()), (2, vec![mishap]));
    }
}

#[tokio::test]
async fn a_leaver_gets_nothing_for_the_stage_and_changes_no_finished_one() {
    let night = Night::started(8, 3).await;
    night.play_until(&night.people, "Stage 2 of 3").await;
    let first_stage = async || {
        let mut rows = Vec::from_iter(night.standings().await.into_iter().map(|row| (row[1].clone(), row[4].clone())));
        rows.sort();
        rows
    };
    let (before, leaver) = (first_stage().await, night.people[0]);
    let question = night.press(leaver, "Withdraw").await;
    assert!(question.text().contains("no points for this stage"), "{question}");
    night.press_on(leaver, &question, "Yes, leave").await;
    night.play_until(&night.people[1..], CHAMPION).await;
    assert_eq!(first_stage().await, before);
    assert_eq!(night.standings().await.iter().find(|row| row[1] == "P1").unwrap()[5], "0");
    assert!(!night.named_in(night.calls().last().unwrap()).contains(&leaver));
}

#[tokio::test]
async fn most_of_the_entrants_can_start_without_the_organiser() {
    let night = Night::open(Scene::new().await, 3, json!({})).await;
    assert!(night.press(night.organiser, "Start now").await.text().contains("It needs 4 people to start, and has 3"));
    let [fourth, stranger] = night.scene.people(["Fourth", "Stranger"]);
    night.sign_up(&[fourth]).await;
    assert!(night.press(stranger, "Start now").await.text().contains("Only the organiser"));
    for &voter in &night.people[..2] {
        night.press(voter, "Start now").await;
    }
    night.scene.sees("2 of 3 want to start").await;
    night.press(fourth, "Start now").await;
    assert_eq!(night.named_in(&night.called(1).await[0]).len(), 3);
}
