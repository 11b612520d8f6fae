//! The `tournament` scenario: 256 people, with Discord's rate limits enforced. Each table gets a press a second.

use std::{collections::HashMap, time::Duration};

use serde_json::json;
use standin::{ChannelId, UserId};
use tokio::{
    task::JoinSet,
    time::{Instant, interval, sleep},
};

use crate::{
    crowd::Crowd,
    instruments::Latencies,
    rig::{RateLimits, Rig},
};

const PEOPLE: usize = 256;
const BETWEEN_SIGN_UPS: Duration = Duration::from_millis(50);

pub async fn run() {
    let rig = Rig::bondi(1000, RateLimits::Enforced).await;
    let discord = &rig.discord;
    let crowd = Crowd::new(discord);
    let channel = discord.add_channel(discord.add_guild());
    let organiser = discord.add_user("Zoya");

    discord.command(organiser, channel, "bondi tournament", json!({ "stages": 2, "rounds": 1 })).await;
    let post = discord.wait_until("the tournament", |discord| discord.public(channel).pop()).await;
    let people = Vec::from_iter((1..=PEOPLE).map(|number| crowd.add_person(&format!("Player {number}"))));
    for &user in &people {
        discord.press(user, &post, "Sign up").await;
        sleep(BETWEEN_SIGN_UPS).await;
    }

    let mut messages = discord.subscribe();
    let mut seconds = interval(Duration::from_secs(1));
    let start = Instant::now();
    discord.press(organiser, &post, "Start now").await;

    // The people who have been called to each thread, and have not fetched their hands yet.
    let mut called = HashMap::<ChannelId, Vec<UserId>>::new();
    let mut presses = JoinSet::new();
    let mut seated_after = Vec::new();
    let mut is_first_stage_over = false;
    loop {
        let message = tokio::select! {
            Some(message) = messages.recv() => message,
            _ = seconds.tick() => {
                for _ in 0..crowd.waiting() {
                    presses.spawn(crowd.clone().press());
                }
                continue;
            }
        };

        let says = |text: &str| message.content.contains(text);
        if says("this is your table") {
            let mentioned = people.iter().copied().filter(|user| says(&format!("<@{user}>")));
            called.insert(message.channel, mentioned.collect());
        } else if let Some(button) = message.button("My hand") {
            for user in called.remove(&message.channel).unwrap_or_default() {
                discord.press_id(user, &message, &button.custom_id).await;
                seated_after.push(start.elapsed());
            }
        } else if says("Stage 1 of 2 is over") && !is_first_stage_over {
            is_first_stage_over = true;
            let first = seated_after[0];
            let half = seated_after[PEOPLE / 2 - 1];
            let all = seated_after[PEOPLE - 1];
            println!("  holding their cards after Start now: the first {first:.1?}, half {half:.1?}, all {all:.1?}");
            println!("  the 64 tables are over after {:.0?}", start.elapsed());
        } else if says("is the champion") {
            break;
        }
    }

    let calls = discord.call_counts();
    println!("  a champion after {:.0?}", start.elapsed());
    println!("  presses: {}", Latencies(presses.join_all().await.into_iter().flatten().collect()));
    println!("  {} channel calls; 429s: {} global, {} others", calls.channel, calls.global_429, calls.other_429);
    println!("  peak memory {:.0} MB", rig.stats().peak_megabytes());
}
