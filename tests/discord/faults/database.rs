//! A database that is locked, full, read-only or damaged.

use serde_json::json;
use sqlx::Executor;
use standin::{Message, UserId};

use super::{deal_hands, named};
use crate::support::{DAMAGED_STATES, Scene, audit, eventually_true};

const REFUSAL: &str = "I couldn't use my database, so nothing happened";
/// Hassan's K♥ ends the round and the match.
const ONE_TRICK: [&str; 2] = ["9♥", "K♥ 4♣"];

/// A snapshot of everything in the database that a move changes.
async fn stored(scene: &Scene) -> String {
    let sql = "SELECT json_array((SELECT count(*) FROM entries), (SELECT count(*) FROM rounds),
        (SELECT count(*) FROM results), (SELECT count(*) FROM totals), (SELECT version FROM tables))";
    let counts: String = sqlx::query_scalar(sql).fetch_one(&mut scene.open_database().await).await.unwrap();
    counts + &scene.stored_state().await
}

/// A match in which only its last move is left, which is Hassan's.
struct LastMove {
    people: [UserId; 2],
    seating: Vec<Option<UserId>>,
    stored: String,
}

impl LastMove {
    async fn reach(scene: &Scene) -> LastMove {
        let people = deal_hands(scene, &ONE_TRICK).await;
        scene.play_card(people[0], "9♥").await;
        scene.wait_for_hand(people[1], "Your turn").await;
        LastMove { people, seating: scene.seating().await, stored: stored(scene).await }
    }

    /// Tries the move, and checks that it is refused and that nothing is stored.
    async fn fails(&self, scene: &Scene) {
        let hassan = self.people[1];
        // The last refusal would otherwise still be on the hand.
        scene.run(hassan, "hand").await;
        scene.play_card(hassan, "K♥").await;
        assert!(scene.wait_for_hand(hassan, REFUSAL).await.text().contains("Hassan 2"));
        assert_eq!(stored(scene).await, self.stored);
    }

    /// Makes the move, and audits the match.
    async fn succeeds(self, scene: &Scene) {
        scene.play_card(self.people[1], "K♥").await;
        scene.wait_for_post("Final standings").await;
        audit(scene, &named(self.people), &self.seating).await;
    }
}

#[tokio::test]
async fn while_another_program_holds_the_write_lock_moves_and_starts_are_refused() {
    let scene = Scene::new().await;
    let last = LastMove::reach(&scene).await;
    let mut other_program = scene.open_database().await;
    other_program.execute("BEGIN IMMEDIATE").await.unwrap();
    let elsewhere = scene.discord.add_channel(scene.guild);
    let start = scene.discord.command(last.people[0], elsewhere, "bondi start", json!({}));
    let (start, ()) = tokio::join!(start, last.fails(&scene));
    assert!(start.text().contains(REFUSAL), "{}", start.text());

    // Presses that queue behind one that fails don't each wait for the lock.
    let hand = scene.wait_for_hand(last.people[1], REFUSAL).await;
    let press = || scene.discord.press(last.people[1], &hand, "K♥");
    let is_turned_away = async || {
        let seen = scene.discord.history().len();
        tokio::join!(press(), press());
        // A hand is shown only after the presses before it have been answered.
        scene.run(last.people[1], "hand").await;
        scene.discord.history_from(seen).iter().any(|hand| hand.text().contains("The table is busy"))
    };
    eventually_true("a press to be turned away", is_turned_away).await;

    other_program.execute("ROLLBACK").await.unwrap();
    last.succeeds(&scene).await;
}

#[tokio::test]
async fn a_failure_part_way_through_a_rounds_last_move_leaves_nothing_of_it() {
    let scene = Scene::new().await;
    let last = LastMove::reach(&scene).await;
    // SQLite answers a full disk in either way: by undoing the statement, or the whole transaction.
    for trigger in [
        "CREATE TRIGGER fault BEFORE INSERT ON entries BEGIN SELECT RAISE(ABORT, 'full'); END",
        "CREATE TRIGGER fault BEFORE INSERT ON results WHEN new.seat = 1 BEGIN SELECT RAISE(ABORT, 'full'); END",
        "CREATE TRIGGER fault BEFORE INSERT ON totals BEGIN SELECT RAISE(ROLLBACK, 'full'); END",
    ] {
        scene.execute(trigger).await;
        last.fails(&scene).await;
        scene.execute("DROP TRIGGER fault").await;
    }
    last.succeeds(&scene).await;
}

/// No file can be written at all, the bot's log included.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn when_the_disk_takes_no_writes_moves_are_refused_until_it_does() {
    let limit_files = |scene: &mut Scene, size: &str| {
        let arguments = [format!("--pid={}", scene.process().id()), format!("--fsize={size}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().expect("prlimit").success());
    };
    let mut scene = Scene::prepare_binary().await;
    scene.shell_prelude = Some("trap '' XFSZ".into());
    scene.start_bot().await;
    let last = LastMove::reach(&scene).await;
    limit_files(&mut scene, "0");
    last.fails(&scene).await;
    last.fails(&scene).await;
    limit_files(&mut scene, "unlimited");
    last.succeeds(&scene).await;
}

#[tokio::test]
async fn a_computers_move_that_cannot_be_stored_is_not_shown_and_succeeds_later() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = deal_hands(&scene, &["9♥ 2♣", "K♥ 3♣", "5♥ 4♣ 5♣"]).await;
    let seating = scene.seating().await;
    let trigger = "CREATE TRIGGER fault BEFORE INSERT ON entries WHEN new.kind = 'computer'
                   BEGIN SELECT RAISE(ABORT, 'read-only'); END";
    scene.execute(trigger).await;
    scene.play_card(aisha, "9♥").await;
    scene.play_card(hassan, "K♥").await;

    // A press goes through the table's queue, so the move has been tried by the second answer.
    scene.run(aisha, "hand").await;
    assert!(!scene.run(aisha, "hand").await.text().contains("5♥"));
    assert_eq!(scene.query_number("SELECT count(*) FROM entries WHERE kind != 'deal'").await, 2);

    scene.execute("DROP TRIGGER fault").await;
    scene.advance(5);
    scene.play_until(&people, "Final standings").await;
    audit(&scene, &named(people), &seating).await;
}

/// Each of these statements damages the match with the given id so badly that it is lost.
const FATAL_DAMAGE: [&str; 8] = [
    "UPDATE entries SET body = '{' WHERE match_id = ?",
    "INSERT INTO entries VALUES (?, 9999, 'person', 'take 9')",
    "DELETE FROM entries WHERE match_id = ?",
    "UPDATE matches SET rules = 'nonsense' WHERE id = ?",
    "UPDATE matches SET seats = 200 WHERE id = ?",
    "UPDATE matches SET seats = -1 WHERE id = ?",
    DAMAGED_STATES[0],
    DAMAGED_STATES[1],
];
/// A match goes on after this damage.
const HARMLESS_DAMAGE: &str = "UPDATE deliveries SET notes = 'nonsense' WHERE table_id = ?";

/// A solo match, and the statement that damages it.
struct DamagedMatch {
    sql: &'static str,
    id: i64,
    host: UserId,
    hand: Message,
}

#[tokio::test]
async fn an_unreadable_match_frees_its_channel_and_stops_no_other() {
    let mut scene = Scene::new().await;
    let mut damaged = Vec::new();
    for sql in FATAL_DAMAGE.into_iter().chain([HARMLESS_DAMAGE]) {
        let [host] = scene.people(["Zoya"]);
        scene.start(host, json!({ "solo": true, "rounds": 1 })).await;
        let id = scene.query_number("SELECT max(id) FROM tables").await;
        let (_, hand) = scene.wait_for_turn(&[host]).await;
        damaged.push(DamagedMatch { sql, id, host, hand });
        scene.move_to_new_channel();
    }

    scene.stop_bot();
    for &DamagedMatch { sql, id, .. } in &damaged {
        sqlx::query(sql).bind(id).execute(&mut scene.open_database().await).await.unwrap();
    }
    scene.start_bot().await;

    for DamagedMatch { sql, host, hand, .. } in damaged {
        scene.channel = hand.channel;
        let answer = scene.discord.press(host, &hand, "Refresh").await.text();
        if FATAL_DAMAGE.contains(&sql) {
            assert!(answer.contains("That game is over"), "{sql}: {answer}");
            assert!(scene.start(host, json!({})).await.text().contains("You are the host"), "{sql}");
        } else {
            scene.play_until(&[host], "Final standings").await;
        }
    }

    let lost = FATAL_DAMAGE.len() as i64;
    assert_eq!(scene.query_number("SELECT count(*) FROM matches").await, lost + 1, "their logs are kept");
    let set_aside = scene.query_number("SELECT count(*) FROM tables WHERE set_aside").await;
    assert_eq!(set_aside, lost, "their rows are kept");
}

#[tokio::test]
async fn a_row_that_was_changed_from_outside_is_loaded_again_and_not_overwritten() {
    let scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    scene.execute("UPDATE tables SET version = version + 5, state = replace(state, 'Aisha', 'Amina')").await;
    assert!(scene.discord.press(hassan, &lobby, "Join").await.text().contains("nothing happened"));
    scene.discord.press(hassan, &lobby, "Join").await;
    scene.wait_for_post("👑 Amina (host)\n👤 Hassan").await;
}

#[tokio::test]
async fn unreadable_preferences_do_not_hold_up_the_table() {
    let scene = Scene::new().await;
    let [aisha, hassan] = deal_hands(&scene, &ONE_TRICK).await;
    scene.store_preferences(hassan, "{").await;
    let pings = scene.discord.pings(hassan).len();
    scene.play_card(aisha, "9♥").await;
    scene.advance(20);
    scene.discord.wait_until("a mention", |discord| (discord.pings(hassan).len() > pings).then_some(())).await;
}
