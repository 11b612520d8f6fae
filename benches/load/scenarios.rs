//! The scenarios in which Discord's rate limits are off.

use std::{thread, time::Duration};

use serde_json::{Value, json};
use standin::Discord;
use tokio::time::{Instant, sleep};

use crate::{
    crowd::{Crowd, flat_out, in_parallel, legal_cards},
    instruments::{BusyThreads, Latencies},
    rig::{RateLimits, Rig, count},
};

const WARM_UP_SECONDS: u32 = 20;
const MEASURED_SECONDS: u32 = 30;
/// Counts the moves of people and computers.
pub const PLAYS: &str = "SELECT count(*) FROM entries WHERE kind IN ('person', 'computer')";

/// Options for a match that outlasts the scenario, and has no time-outs while the tables are being opened.
fn long_match(level: &str) -> Value {
    json!({ "rounds": 7, "timer": "1h", "level": level })
}

/// The `overload` scenario: `10000-tables` on a machine that has more to do than it can.
pub async fn overload() {
    let cores = thread::available_parallelism().unwrap().get();
    open_tables(10_000, cores * 2).await;
}

/// The `N-tables` scenario. Each table gets a press every 10 s, and then the bot is killed and restarted. From the first
/// of those presses, `busy_threads` compete for the cores.
pub async fn open_tables(tables: u32, busy_threads: usize) {
    let mut rig = Rig::bondi(1000, RateLimits::Off).await;
    let crowd = Crowd::new(&rig.discord);
    let rate = tables / 10;
    crowd.open_tables(tables as usize, long_match("normal")).await;
    let _busy = BusyThreads::start(busy_threads);
    crowd.press_steadily(rate, WARM_UP_SECONDS).await;

    let database = &mut rig.database().await;
    let cpu_before = rig.stats().cpu();
    let plays_before = count(database, PLAYS).await;
    let calls_before = rig.discord.call_counts();

    let latencies = crowd.press_steadily(rate, MEASURED_SECONDS).await;

    let cpu_a_press = (rig.stats().cpu() - cpu_before) / latencies.0.len() as u32;
    let calls = rig.discord.call_counts();
    let plays = f64::from(count(database, PLAYS).await - plays_before);
    let channel = (calls.channel - calls_before.channel) as f64;
    let interaction = (calls.interaction - calls_before.interaction) as f64;
    println!("  {rate} presses a second: {latencies}");
    println!("  bot's CPU: {cpu_a_press:.2?} a press; peak memory {:.0} MB", rig.stats().peak_megabytes());
    println!("  calls a play: {:.2} to channels, {:.2} to interactions", channel / plays, interaction / plays);

    let killed = Instant::now();
    rig.crash().await;
    let answer = crowd.clone().press().await.expect("it is someone's turn");
    println!("  first answer {:.2?} after kill -9 (the press took {answer:.1?})", killed.elapsed());
    println!("  the next 10 s, loading tables: {}", crowd.press_steadily(rate, 10).await);
}

/// How many presses a second the idle bot can acknowledge.
async fn idle_bots_rate(time: Duration) -> f64 {
    let rig = Rig::idle_bot().await;
    let discord = rig.discord.clone();
    let user = discord.add_user("Aisha");
    let channel = discord.add_channel(discord.add_guild());
    let answer = discord.command(user, channel, "button", json!({})).await;

    let press = move || {
        let discord = discord.clone();
        let message = answer.message().clone();
        async move { discord.try_press_id(user, &message, "press").await.is_some() }
    };
    flat_out(time, press).await
}

/// The most presses a second that the bot can answer, beside the same figure for a bot that does nothing.
pub async fn highest_rate() {
    let time = Duration::from_secs(15);
    let idle = idle_bots_rate(time).await;

    let rig = Rig::bondi(0, RateLimits::Off).await;
    let crowd = Crowd::new(&rig.discord);
    crowd.open_tables(1_000, long_match("normal")).await;
    let bondi = crowd.press_flat_out(time).await;
    println!("  do-nothing bot {idle:.0} presses a second; bondi {bondi:.0} ({:.0}%)", 100.0 * bondi / idle);
}

/// Latency at ordinary tables while Ultra keeps the processor busy.
/// The people at the Ultra tables answer at once, so their computer players are always queueing to think.
pub async fn ultra() {
    let rig = Rig::bondi(0, RateLimits::Off).await;
    let ordinary = Crowd::new(&rig.discord);
    let against_ultra = Crowd::new(&rig.discord);
    ordinary.open_tables(1_000, long_match("normal")).await;
    against_ultra.open_tables(100, long_match("ultra")).await;

    let cpu_before = rig.stats().cpu();
    let time = Duration::from_secs(MEASURED_SECONDS.into());
    let (latencies, rate) =
        tokio::join!(ordinary.press_steadily(100, MEASURED_SECONDS), against_ultra.press_flat_out(time));
    let cores = (rig.stats().cpu() - cpu_before).div_duration_f64(time);

    println!("  100 presses a second: {latencies}");
    println!("  beside them {rate:.0} a second at Ultra's tables; the bot used {cores:.2} cores");
}

/// A solo match whose player plays one card and stops, so that computers play the round out and it is counted.
async fn short_match(discord: Discord) {
    let user = discord.add_user("Aisha");
    let channel = discord.add_channel(discord.add_guild());
    let started = discord.command(user, channel, "bondi start", json!({ "solo": true, "rounds": 1 })).await;

    let mut hand = started.message().clone();
    while legal_cards(&hand).is_empty() {
        hand = discord.command(user, channel, "bondi hand", json!({})).await.message().clone();
    }
    discord.press_id(user, &hand, &legal_cards(&hand)[0].custom_id).await;

    let answer = discord.command(user, channel, "bondi stop", json!({})).await;
    if let Some(confirm) = answer.message().button("Yes, stop") {
        discord.press_id(user, answer.message(), &confirm.custom_id).await;
    }
}

/// The bot's memory when idle, and after each batch of finished matches.
pub async fn memory() {
    let rig = Rig::bondi(0, RateLimits::Off).await;
    sleep(Duration::from_secs(2)).await;
    println!("  idle: {:.1} MB", rig.stats().megabytes());

    for _ in 0..4 {
        in_parallel(5_000, 4, || short_match(rig.discord.clone())).await;
        sleep(Duration::from_secs(6)).await;
        let finished = count(&mut rig.database().await, "SELECT count(*) FROM rounds").await;
        println!("  after {finished} finished matches: {:.1} MB", rig.stats().megabytes());
    }
}

/// The leaderboard's latency with a million rounds stored.
/// All the rounds are in one server among 10,000 people, and so recent that every filter's board holds all of them.
pub async fn leaderboard() {
    const FILL: &str = r#"
        PRAGMA cache_size = -500000;
        INSERT INTO communities (id, front_end, key) VALUES (1, 'discord', ?1);
        WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
            INSERT INTO matches
            SELECT i, 1, json_object('preset', '["bondi","getaway","donkey"]' ->> (i % 3)), 4, '{}', 0, NULL FROM n;
        INSERT INTO rounds SELECT id, id, 1, 0, unixepoch() * 1000, 0 FROM matches;
        WITH seats(seat) AS (VALUES (0), (1), (2), (3))
            INSERT INTO results (round_id, seat, person_id, level, place, lost, hinted, won_match)
            SELECT id, seat, iif(seat <= id / 12 % 2, 1 + abs(random() % 10000), NULL),
                iif(seat <= id / 12 % 2, NULL, 'normal'), 1 + (id + seat) % 4, (id + seat) % 4 = 3, 0, (id + seat) % 4 < 3
            FROM rounds CROSS JOIN seats;
        INSERT INTO totals SELECT * FROM recounted_totals;
        INSERT INTO names SELECT DISTINCT person_id, community_id, 'Player ' || person_id FROM totals;
        INSERT INTO ratings SELECT community_id, 0, person_id, 1000 + random() % 300000 / 1000.0, 35, 100 FROM names;
        INSERT INTO people SELECT person_id, json_object('board', iif(person_id % 20, 'shown', 'hidden')) FROM names;
        PRAGMA wal_checkpoint(TRUNCATE);"#;

    let mut rig = Rig::bondi(0, RateLimits::Off).await;
    let discord = rig.discord.clone();
    let mut database = rig.database().await;
    let guild = discord.add_guild();
    sqlx::query(FILL).bind(guild.to_string()).execute(&mut database).await.unwrap();
    rig.crash().await;

    let channel = discord.add_channel(guild);
    let choices = [
        ("period", json!(["all", "month", "week"])),
        ("rules", json!(["all", "bondi", "getaway", "donkey"])),
        ("company", json!(["all", "people", "solo"])),
        ("order", json!(["par", "rating"])),
        ("page", json!([1, 475, 950])),
    ];
    let mut times = Vec::new();
    for options in combinations(&choices) {
        let answer = discord.command(discord.add_user("Aisha"), channel, "bondi leaderboard", options.clone()).await;
        assert!(answer.text().contains(&format!("Page {} of 950", options["page"])), "{}", answer.text());
        times.push(answer.elapsed);
    }
    println!("  {} rounds: {}", count(&mut database, "SELECT count(*) FROM rounds").await, Latencies(times));
}

/// Every way to give each option one of its values.
fn combinations(choices: &[(&str, Value)]) -> Vec<Value> {
    let Some(((option, values), others)) = choices.split_first() else { return vec![json!({})] };

    let mut all = Vec::new();
    for value in values.as_array().unwrap() {
        for mut options in combinations(others) {
            options[*option] = value.clone();
            all.push(options);
        }
    }
    all
}
