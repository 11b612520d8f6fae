//! The `ceiling` scenario: 450 tables at one play per 4 s, with Discord's rate limits enforced.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
    time::Duration,
};

use serde_json::json;
use standin::{ChannelId, Message};
use tokio::time::{Instant, interval};

use crate::{
    crowd::Crowd,
    instruments::Latencies,
    rig::{RateLimits, Rig, count},
    scenarios::PLAYS,
};

const TABLES: u32 = 450;
const SECONDS_A_PLAY: f64 = 4.0;
const TICK: Duration = Duration::from_millis(100);
/// The time before measuring starts, in which the tables open at five a second.
const OPENING: Duration = Duration::from_secs(100);
/// The whole run is longer than a round, so it has every kind of post.
const MEASURED: Duration = Duration::from_secs(280);

/// Times each trick's result from when a private hand first shows it, which is at once, until the channel does.
#[derive(Default)]
struct ResultDelays {
    /// When a hand first showed each trick that is not public yet, by channel and trick number.
    first_shown: HashMap<(ChannelId, u32), Instant>,
    /// Every line about a trick that each channel has shown.
    public_lines: HashSet<(ChannelId, String)>,
    /// Each channel's latest run of repeats of the same pick-up, which share one line.
    runs: HashMap<ChannelId, RangeInclusive<u32>>,
    delays: Vec<Duration>,
}

impl ResultDelays {
    fn record(&mut self, message: &Message) {
        for line in message.content.lines() {
            let Some(tricks) = trick_numbers(line) else { continue };
            if message.only_for.is_none() {
                self.record_public(message.channel, line, tricks);
            } else if message.content.contains("Cards:") {
                // A hand with no "Cards:" is at a round's end. If computers played that round out, the channel
                // gets only a summary, and never its last trick.
                self.record_private(message.channel, line, *tricks.start());
            }
        }
    }

    fn record_public(&mut self, channel: ChannelId, line: &str, tricks: RangeInclusive<u32>) {
        let is_new = self.public_lines.insert((channel, line.to_owned()));
        if !is_new {
            return;
        }

        for number in tricks.clone() {
            if let Some(first_shown) = self.first_shown.remove(&(channel, number)) {
                self.delays.push(first_shown.elapsed());
            }
        }
        if tricks.end() > tricks.start() {
            self.runs.insert(channel, tricks);
        }
    }

    fn record_private(&mut self, channel: ChannelId, line: &str, number: u32) {
        let is_public = self.public_lines.contains(&(channel, line.to_owned()))
            || self.runs.get(&channel).is_some_and(|run| run.contains(&number));
        if !is_public {
            self.first_shown.entry((channel, number)).or_insert_with(Instant::now);
        }
    }
}

/// The tricks that a line covers, from its leading "4" or "1–3".
fn trick_numbers(line: &str) -> Option<RangeInclusive<u32>> {
    let (numbers, _) = line.split_once("  ")?;
    let (first, last) = numbers.split_once('–').unwrap_or((numbers, numbers));
    Some(first.parse().ok()?..=last.parse().ok()?)
}

pub async fn run() {
    let rig = Rig::bondi(1000, RateLimits::Enforced).await;
    let discord = &rig.discord;
    let crowd = Crowd::new(discord);
    let database = &mut rig.database().await;

    let mut messages = discord.subscribe();
    let mut results = ResultDelays::default();
    let mut ticks = interval(TICK);
    let start = Instant::now();
    let mut opened = 0;
    let mut plays_due = 0.0;
    let mut baseline = None;
    while start.elapsed() < OPENING + MEASURED {
        tokio::select! {
            Some(message) = messages.recv() => {
                results.record(&message);
                continue;
            }
            _ = ticks.tick() => {}
        }

        if opened < TABLES && start.elapsed() > TICK * 2 * opened {
            opened += 1;
            tokio::spawn(crowd.clone().open_table(discord.add_guild(), json!({ "rounds": 7 })));
        }

        // People press whenever all plays together, the computers' included, fall behind the rate.
        plays_due += f64::from(opened) * TICK.as_secs_f64() / SECONDS_A_PLAY;
        let plays = count(database, PLAYS).await;
        let shortfall = (plays_due - f64::from(plays)).max(0.0);
        let presses = (shortfall / 2.0).ceil() as u32;
        for _ in 0..presses {
            tokio::spawn(crowd.clone().press());
        }

        if baseline.is_none() && start.elapsed() > OPENING {
            results.delays.clear();
            baseline = Some((plays, discord.call_counts()));
        }
    }

    let (plays_before, calls_before) = baseline.expect("the run outlasts the opening");
    let calls = discord.call_counts();
    let plays = f64::from(count(database, PLAYS).await - plays_before);
    let seconds = MEASURED.as_secs_f64();
    let channel = (calls.channel - calls_before.channel) as f64;
    let interaction = (calls.interaction - calls_before.interaction) as f64;
    println!("  {:.1} plays a second", plays / seconds);
    println!("  {:.1} channel calls a second", channel / seconds);
    println!("  calls a play: {:.2} to channels, {:.2} to interactions", channel / plays, interaction / plays);
    println!("  429s: {} global, {} others", calls.global_429, calls.other_429);

    // A result that is still not public counts with its wait so far.
    results.delays.extend(results.first_shown.values().map(Instant::elapsed));
    println!("  a trick's result is public after: {}", Latencies(results.delays));
}
