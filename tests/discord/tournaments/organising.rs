//! Scheduling, the organiser's powers, and what is kept of a player.

use serde_json::json;
use standin::{Options, permissions::*};

use super::{CHAMPION, Night};
use crate::support::Scene;

#[tokio::test]
async fn a_scheduled_start_is_shown_back_reminds_everyone_once_and_drops_no_shows() {
    let mut night = Night::at(Scene::new().await, 5);
    let draft = night.command(json!({ "start": "tomorrow 8pm", "zone": "Indian/Maldives", "rounds": 1 })).await;
    let start = Options::STEADY_TIME.as_secs() + 27 * 3600;
    assert!(draft.text().contains("2040-01-19 20:00") && draft.text().contains(&format!("<t:{start}:")), "{draft}");
    assert!(night.scene.posts().is_empty());
    night.press_on(night.organiser, &draft, "Yes, that's right").await;
    night.sign_up(&night.people).await;
    night.scene.leap(27 * 3600 - 15 * 60).await;
    let reminder = night.scene.sees("Check in, or you are dropped").await;
    night.scene.restart().await;
    for &user in &night.people[..4] {
        night.press_on(user, &reminder, "Check in").await;
    }
    night.scene.leap(15 * 60).await;
    assert_eq!(night.named_in(&night.called(1).await[0]), night.people[..4]);
    assert_eq!(night.scene.discord.pings(night.people[4]), [reminder.id]);
}

#[tokio::test]
async fn a_doubtful_start_names_its_doubt_and_opens_nothing() {
    let night = Night::at(Scene::new().await, 0);
    for (start, zone, doubt) in [
        ("8:30", "UTC", "morning or the evening"),
        ("3/4 8pm", "UTC", "which the month"),
        ("25 March 1:30am", "London", "the clocks go forward"),
        ("8pm", "IST", "several time zones"),
        ("soonish", "UTC", "no time that I know"),
        ("1 June 8pm", "UTC", "at most 90 days"),
    ] {
        let answer = night.command(json!({ "start": start, "zone": zone })).await;
        assert!(answer.text().contains(doubt), "{start}: {answer}");
        night.scene.advance(5);
    }
    night.scene.discord.set_bot_permissions(night.scene.channel, VIEW_CHANNEL | SEND_MESSAGES);
    assert!(night.command(json!({})).await.text().contains("Create Public Threads"));
    assert!(night.scene.posts().is_empty());
}

#[tokio::test]
async fn only_the_organiser_pauses_removes_and_cancels() {
    let night = Night::started(4, 3).await;
    let (scene, discord, organiser, removed) = (&night.scene, &night.scene.discord, night.organiser, night.people[0]);
    assert!(night.press(removed, "Manage").await.text().contains("Only the organiser"));
    let paused = night.press_on(organiser, &night.press(organiser, "Manage").await, "Pause").await;
    scene.sees("The tournament is paused").await;
    let in_thread = |text: &'static str| {
        let has_it = move |it: &standin::Message| it.text().contains(text);
        let thread = night.threads()[0];
        discord.wait_until(text, move |it| it.public(thread).iter().any(has_it).then_some(()))
    };
    in_thread("The tournament is paused").await;
    scene.leap(3600).await;
    let panel = night.press_on(organiser, &night.press(organiser, "Manage").await, "Play on").await;
    assert!(paused.button("Pause").is_none() && panel.text().contains("Stage 1 of 3"), "{panel}");

    discord.select(organiser, &panel, "Remove a player for good", &[&removed.to_string()]).await;
    assert!(night.press(removed, "Sign up").await.text().contains("You were removed"));
    // They keep their cards until the round ends.
    night.play_until(&night.people, "Stage 2 of 3").await;
    assert_eq!(night.named_in(&night.called(2).await[1]), night.people[1..]);

    let question = night.press_on(organiser, &night.press(organiser, "Manage").await, "Cancel the tournament").await;
    night.press_on(organiser, &question, "Yes, cancel it").await;
    scene.sees("The tournament was cancelled").await;
    let is_live = |post: &standin::Message| post.button("My hand").is_some() && post.text().contains("Cards:");
    discord
        .wait_until("the table to close", |it| (!it.public(night.threads()[0]).iter().any(is_live)).then_some(()))
        .await;
    assert!(night.command(json!({})).await.text().contains("The tournament is open"));
}

#[tokio::test]
async fn export_and_erasure_cover_a_tournament_and_leave_its_standings_as_they_were() {
    let night = Night::started(4, 2).await;
    night.play_until(&night.people, CHAMPION).await;
    let (scene, user, mut standings) = (&night.scene, night.people[0], night.standings().await);
    let row = standings.iter_mut().find(|row| row[1] == "P1").unwrap();
    let exported = &scene.export(user).await["tournaments"][0];
    assert_eq!([&exported["place"], &exported["points"][0]].map(ToString::to_string), [&*row[0], &*row[2]]);
    assert!(!exported.to_string().contains("P2"));

    scene.advance(60);
    let question = night.press_on(user, scene.run(user, "preferences").await.message(), "Erase my data").await;
    night.press_on(user, &question, &question.buttons().last().unwrap().label).await;
    row[1] = "Former player".into();
    assert_eq!(night.standings().await, standings);
    let kept = sqlx::query_scalar("SELECT count(*) FROM tournaments WHERE instr(state, '\"P1\"')");
    assert_eq!(kept.fetch_one(&mut scene.connect().await).await.ok(), Some(0));
}
