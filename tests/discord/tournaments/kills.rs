//! A whole tournament on the real binary, with `kill -9` at each kind of moment.

use std::collections::BTreeSet;

use serde_json::json;
use standin::{Fault, Outage};

use super::{CHAMPION, Tournament};
use crate::support::Scene;

/// A kind of REST call that the bot makes.
#[derive(Clone, Copy)]
struct Call {
    method: &'static str,
    route_end: &'static str,
}

const THREAD: Call = Call { method: "POST", route_end: "/threads" };
const POST: Call = Call { method: "POST", route_end: "/messages" };
const EDIT: Call = Call { method: "PATCH", route_end: "/messages/{id}" };
const ANSWER: Call = Call { method: "POST", route_end: "/callback" };

/// Discord carries the call out, and never answers.
const DONE: Fault = Fault::After(Outage::Silence);
/// Discord neither carries the call out nor answers.
const NOT_DONE: Fault = Fault::Before(Outage::Silence);

/// Plays until so many tables have been seated. Then kills the bot while its next such call is in flight,
/// and restarts it.
async fn kill(tournament: &mut Tournament, tables: usize, call: Call, mishap: Fault) {
    let discord = tournament.scene.discord.clone();
    tournament.play_while(&tournament.people, || tournament.seating_posts().len() < tables).await;

    let earlier = discord.faults().len();
    discord.inject_fault(1, move |method, route| method == call.method && route.ends_with(call.route_end), mishap);
    let in_flight = discord.wait_until(call.route_end, |discord| (discord.faults().len() > earlier).then_some(()));
    let play = async {
        if tables == 0 {
            tournament.press(tournament.organiser, "Start now").await;
        }
        tournament.play_while(&tournament.people, || true).await;
    };
    tokio::select! {
        () = in_flight => {}
        () = play => {}
    }
    restart(tournament).await;
}

async fn restart(tournament: &mut Tournament) {
    tournament.scene.kill_bot();
    tournament.scene.discord.wait_until("the connection to end", |discord| (!discord.is_online()).then_some(())).await;
    tournament.scene.start_bot().await;
    tournament.arrived.borrow_mut().clear();
}

#[tokio::test]
async fn sixteen_people_play_to_one_champion_and_no_kill_doubles_anything() {
    let mut tournament =
        Tournament::open(Scene::binary().await, 16, json!({ "name": "Ramadan night", "timer": "2m" })).await;
    restart(&mut tournament).await;
    kill(&mut tournament, 0, THREAD, DONE).await;
    for tables in [1, 5] {
        for (call, mishap) in [(POST, DONE), (ANSWER, NOT_DONE), (EDIT, DONE), (POST, NOT_DONE)] {
            kill(&mut tournament, tables, call, mishap).await;
        }
    }

    kill(&mut tournament, 9, ANSWER, DONE).await;
    tournament.play_until(&tournament.people, CHAMPION).await;
    restart(&mut tournament).await;

    let scene = &tournament.scene;
    let end = scene.wait_for_post("🥇").await;
    assert_eq!(scene.posts().len(), 2, "{}", scene.transcript());
    assert_eq!(end.attachments[0].filename, "podium.png", "{}", scene.transcript());
    assert!(end.text().contains("The night's Bondi"), "{end}");

    let posts = tournament.seating_posts();
    let standings = tournament.standings().await;
    assert_eq!(tournament.threads().len(), 4);
    assert_eq!(posts.len(), 4 + 4 + 1);

    let tables = Vec::from_iter(posts.iter().map(|post| BTreeSet::from_iter(tournament.named_in(post))));
    for stage in tables[..8].chunks(4) {
        assert_eq!(stage.iter().flatten().collect::<BTreeSet<_>>().len(), 16);
    }

    let meets_again = |table| tables[..4].iter().any(|first| first.intersection(table).count() > 1);
    assert!(!tables[4..8].iter().any(meets_again), "{tables:?}");
    for stage in [0, 1] {
        assert_eq!(standings.iter().map(|row| row.stage_points[stage].parse::<u32>().unwrap()).sum::<u32>(), 16 * 6);
    }
    assert!(end.text().contains(&format!("{} {CHAMPION}", standings[0].name)), "{end}");

    assert_eq!(scene.query_number("SELECT count(*) FROM matches").await, 9);
    assert_eq!(scene.query_number("SELECT count(*) FROM results").await, 36);
    assert_eq!(scene.query_number("SELECT sum(lost) FROM results").await, 9);
    assert!(!scene.discord.history().iter().any(|message| message.button("Hint").is_some()));
}
