//! 450 tables at one play per 4 s, with Discord's rate limits enforced.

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
    rig::{Rig, count},
    scenarios::PLAYS,
};

const TABLES: u32 = 450;
const SECONDS_A_PLAY: f64 = 4.0;
const TICK: Duration = Duration::from_millis(100);
/// The tables open at five a second. The whole run is longer than a round, so it has every kind of post.
const OPENING: Duration = Duration::from_secs(100);
const MEASURED: Duration = Duration::from_secs(280);

/// Times each trick's result from when a private hand first shows it, which is at once, until the channel does.
#[derive(Default)]
struct Results {
    private: HashMap<(ChannelId, u32), Instant>,
    public: HashSet<(ChannelId, String)>,
    /// Each channel's latest run of the same pick-up, which is told in one line.
    runs: HashMap<ChannelId, RangeInclusive<u32>>,
    delays: Vec<Duration>,
}

impl Results {
    fn see(&mut self, message: &Message) {
        let channel = message.channel;
        for (line, tricks) in message.content.lines().filter_map(|line| Some((line, trick_numbers(line)?))) {
            let (told, number) = ((channel, line.to_owned()), *tricks.start());
            if message.only_for.is_none() {
                if self.public.insert(told) {
                    let seen = tricks.clone().filter_map(|number| self.private.remove(&(channel, number)));
                    self.delays.extend(seen.map(|seen| seen.elapsed()));
                    self.runs.extend((*tricks.end() > number).then_some((channel, tricks)));
                }
            // The last trick of a round that computers played out is only summed up in public.
            } else if !self.public.contains(&told)
                && !self.runs.get(&channel).is_some_and(|run| run.contains(&number))
                && message.content.contains("Cards:")
            {
                self.private.entry((channel, number)).or_insert_with(Instant::now);
            }
        }
    }
}

fn trick_numbers(line: &str) -> Option<RangeInclusive<u32>> {
    let (numbers, _) = line.split_once("  ")?;
    let (first, last) = numbers.split_once('–').unwrap_or((numbers, numbers));
    Some(first.parse().ok()?..=last.parse().ok()?)
}

pub async fn run() {
    let rig = Rig::bondi(1000, true).await;
    let (discord, crowd, database) = (&rig.discord, Crowd::new(&rig.discord), &mut rig.database().await);
    let (mut messages, mut results, mut ticks) = (discord.subscribe(), Results::default(), interval(TICK));
    let (start, mut opened, mut owed, mut baseline) = (Instant::now(), 0, 0.0, None);
    while start.elapsed() < OPENING + MEASURED {
        tokio::select! {
            Some(message) = messages.recv() => {
                results.see(&message);
                continue;
            }
            _ = ticks.tick() => {}
        }
        if opened < TABLES && start.elapsed() > TICK * 2 * opened {
            opened += 1;
            tokio::spawn(crowd.clone().open_table(discord.add_guild(), json!({ "rounds": 7 })));
        }
        // People press whenever all plays together, the computers' included, fall behind the rate.
        owed += f64::from(opened) * TICK.as_secs_f64() / SECONDS_A_PLAY;
        let plays = count(database, PLAYS).await;
        for _ in 0..((owed - f64::from(plays)).max(0.0) / 2.0).ceil() as u32 {
            tokio::spawn(crowd.clone().press());
        }
        if baseline.is_none() && start.elapsed() > OPENING {
            results.delays.clear();
            baseline = Some((plays, discord.call_counts()));
        }
    }
    let ((plays, before), after) = (baseline.expect("the run outlasts the opening"), discord.call_counts());
    let (plays, seconds) = (f64::from(count(database, PLAYS).await - plays), MEASURED.as_secs_f64());
    let [channel, interaction] =
        [after.channel - before.channel, after.interaction - before.interaction].map(|n| n as f64);
    println!("  {:.1} plays a second", plays / seconds);
    println!("  {:.1} channel calls a second", channel / seconds);
    println!("  calls a play: {:.2} to channels, {:.2} to interactions", channel / plays, interaction / plays);
    println!("  429s: {} global, {} others", after.global_429, after.other_429);
    // A result that is still not public counts with its wait so far.
    results.delays.extend(results.private.values().map(Instant::elapsed));
    println!("  a trick's result is public after: {}", Latencies(results.delays));
}
