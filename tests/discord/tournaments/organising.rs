//! Scheduling, the organiser's powers, and what is kept of a player.

use serde_json::json;
use standin::{Options, permissions::*};

use super::{CHAMPION, Tournament};
use crate::support::Scene;

#[tokio::test]
async fn a_scheduled_start_is_previewed_reminds_everyone_once_and_drops_no_shows() {
    let mut tournament = Tournament::new(Scene::new().await, 5);
    let preview = tournament.command(json!({ "start": "tomorrow 8pm", "zone": "Indian/Maldives", "rounds": 1 })).await;
    let start = Options::STEADY_TIME.as_secs() + 27 * 3600;
    assert!(
        preview.text().contains("2040-01-19 20:00") && preview.text().contains(&format!("<t:{start}:")),
        "{preview}"
    );
    assert!(tournament.scene.posts().is_empty());

    tournament.press_on(tournament.organiser, &preview, "Yes, that's right").await;
    tournament.sign_up(&tournament.people).await;
    tournament.scene.advance_far(27 * 3600 - 15 * 60).await;
    let reminder = tournament.scene.wait_for_post("Check in, or you are dropped").await;
    tournament.scene.restart().await;
    for &user in &tournament.people[..4] {
        tournament.press_on(user, &reminder, "Check in").await;
    }

    tournament.scene.advance_far(15 * 60).await;
    assert_eq!(tournament.named_in(&tournament.wait_for_tables(1).await[0]), tournament.people[..4]);
    assert_eq!(tournament.scene.discord.pings(tournament.people[4]), [reminder.id]);
}

#[tokio::test]
async fn an_ambiguous_start_is_explained_and_opens_nothing() {
    let tournament = Tournament::new(Scene::new().await, 0);
    for (start, zone, explanation) in [
        ("8:30", "UTC", "morning or the evening"),
        ("3/4 8pm", "UTC", "which the month"),
        ("25 March 1:30am", "London", "the clocks go forward"),
        ("8pm", "IST", "several time zones"),
        ("soonish", "UTC", "no time that I know"),
        ("1 June 8pm", "UTC", "at most 90 days"),
    ] {
        let answer = tournament.command(json!({ "start": start, "zone": zone })).await;
        assert!(answer.text().contains(explanation), "{start}: {answer}");
        tournament.scene.advance(5);
    }
    tournament.scene.discord.set_bot_permissions(tournament.scene.channel, VIEW_CHANNEL | SEND_MESSAGES);
    assert!(tournament.command(json!({})).await.text().contains("Create Public Threads"));
    assert!(tournament.scene.posts().is_empty());
}

#[tokio::test]
async fn only_the_organiser_pauses_removes_and_cancels() {
    let tournament = Tournament::started(4, 3).await;
    let scene = &tournament.scene;
    let discord = &tournament.scene.discord;
    let organiser = tournament.organiser;
    let removed = tournament.people[0];
    assert!(tournament.press(removed, "Manage").await.text().contains("Only the organiser"));

    let paused = tournament.press_on(organiser, &tournament.press(organiser, "Manage").await, "Pause").await;
    scene.wait_for_post("The tournament is paused").await;
    let thread = tournament.threads()[0];
    let says_paused = |post: &standin::Message| post.text().contains("The tournament is paused");
    discord.wait_until("the pause in the thread", |discord| discord.public(thread).into_iter().find(says_paused)).await;

    scene.advance_far(3600).await;
    let panel = tournament.press_on(organiser, &tournament.press(organiser, "Manage").await, "Play on").await;
    assert!(paused.button("Pause").is_none() && panel.text().contains("Stage 1 of 3"), "{panel}");

    discord.select(organiser, &panel, "Remove a player for good", &[&removed.to_string()]).await;
    assert!(tournament.press(removed, "Sign up").await.text().contains("You were removed"));
    // The removed player keeps their cards until the round ends.
    tournament.play_until(&tournament.people, "Stage 2 of 3").await;
    assert_eq!(tournament.named_in(&tournament.wait_for_tables(2).await[1]), tournament.people[1..]);

    let question =
        tournament.press_on(organiser, &tournament.press(organiser, "Manage").await, "Cancel the tournament").await;
    tournament.press_on(organiser, &question, "Yes, cancel it").await;
    scene.wait_for_post("The tournament was cancelled").await;
    let is_live = |post: &standin::Message| post.button("My hand").is_some() && post.text().contains("Cards:");
    let has_closed = || !discord.public(thread).iter().any(is_live);
    discord.wait_until("the table to close", |_| has_closed().then_some(())).await;
    assert!(tournament.command(json!({})).await.text().contains("The tournament is open"));
}

#[tokio::test]
async fn export_and_erasure_cover_a_tournament_and_leave_its_standings_as_they_were() {
    let tournament = Tournament::started(4, 2).await;
    tournament.play_until(&tournament.people, CHAMPION).await;
    let scene = &tournament.scene;
    let user = tournament.people[0];
    let mut standings = tournament.standings().await;
    let row = standings.iter_mut().find(|row| row.name == "P1").unwrap();
    let exported = &scene.export(user).await["tournaments"][0];
    assert_eq!(exported["place"].to_string(), row.place);
    assert_eq!(exported["points"][0].to_string(), row.points);
    assert!(!exported.to_string().contains("P2"));

    scene.advance(60);
    let question = tournament.press_on(user, scene.run(user, "preferences").await.message(), "Erase my data").await;
    tournament.press_on(user, &question, &question.buttons().last().unwrap().label).await;
    row.name = "Former player".into();
    assert_eq!(tournament.standings().await, standings);
    assert_eq!(scene.query_number("SELECT count(*) FROM tournaments WHERE instr(state, '\"P1\"')").await, 0);
}
