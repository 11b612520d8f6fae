//! A whole night on the real binary, with `kill -9` at each kind of moment.

use std::collections::BTreeSet;

use serde_json::json;
use standin::{Mishap, Outage};

use super::{CHAMPION, Night};
use crate::support::Scene;

const THREAD: (&str, &str) = ("POST", "/threads");
const POST: (&str, &str) = ("POST", "/messages");
const EDIT: (&str, &str) = ("PATCH", "/messages/{id}");
const ANSWER: (&str, &str) = ("POST", "/callback");
const DONE: Mishap = Mishap::After(Outage::Silence);
const NOT_DONE: Mishap = Mishap::Before(Outage::Silence);

/// Plays until so many tables have been called, and kills the bot while its next such call is in flight.
async fn kill(night: &mut Night, tables: usize, (method, route): (&'static str, &'static str), mishap: Mishap) {
    let discord = night.scene.discord.clone();
    night.play_while(&night.people, || night.calls().len() < tables).await;
    let earlier = discord.mishaps().len();
    discord.plant(1, move |its_method, its_route| its_method == method && its_route.ends_with(route), mishap);
    let in_flight = discord.wait_until(route, |it| (it.mishaps().len() > earlier).then_some(()));
    let play = async {
        if tables == 0 {
            night.press(night.organiser, "Start now").await;
        }
        night.play_while(&night.people, || true).await;
    };
    tokio::select! {
        () = in_flight => {}
        () = play => {}
    }
    restart(night).await;
}

async fn restart(night: &mut Night) {
    night.scene.kill_bot();
    night.scene.discord.wait_until("the connection to end", |it| (!it.is_online()).then_some(())).await;
    night.scene.start_bot().await;
    night.arrived.borrow_mut().clear();
}

#[tokio::test]
async fn sixteen_people_play_to_one_champion_and_no_kill_doubles_anything() {
    let mut night = Night::open(Scene::binary().await, 16, json!({ "name": "Ramadan night", "timer": "2m" })).await;
    restart(&mut night).await;
    kill(&mut night, 0, THREAD, DONE).await;
    for tables in [1, 5] {
        for (call, mishap) in [(POST, DONE), (ANSWER, NOT_DONE), (EDIT, DONE), (POST, NOT_DONE)] {
            kill(&mut night, tables, call, mishap).await;
        }
    }
    kill(&mut night, 9, ANSWER, DONE).await;
    night.play_until(&night.people, CHAMPION).await;
    restart(&mut night).await;

    let scene = &night.scene;
    let end = scene.sees("🥇").await;
    assert_eq!((scene.posts().len(), &*end.attachments[0].filename), (2, "podium.png"), "{}", scene.transcript());
    assert!(end.text().contains("The night's Bondi"), "{end}");
    let (calls, standings) = (night.calls(), night.standings().await);
    assert_eq!((night.threads().len(), calls.len()), (4, 4 + 4 + 1));
    let tables = Vec::from_iter(calls.iter().map(|call| BTreeSet::from_iter(night.named_in(call))));
    for stage in tables[..8].chunks(4) {
        assert_eq!(stage.iter().flatten().collect::<BTreeSet<_>>().len(), 16);
    }
    let meets_again = |table| tables[..4].iter().any(|first| first.intersection(table).count() > 1);
    assert!(!tables[4..8].iter().any(meets_again), "{tables:?}");
    for stage in [4, 5] {
        assert_eq!(standings.iter().map(|row| row[stage].parse::<u32>().unwrap()).sum::<u32>(), 16 * 6);
    }
    assert!(end.text().contains(&format!("{} {CHAMPION}", standings[0][1])), "{end}");
    let stored = sqlx::query_as("SELECT (SELECT count(*) FROM matches), count(*), sum(lost) FROM results");
    assert_eq!(stored.fetch_one(&mut scene.connect().await).await.ok(), Some((9, 36, 9)));
    assert!(!scene.discord.history().iter().any(|message| message.button("Hint").is_some()));
}
