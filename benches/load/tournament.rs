//! A whole tournament of 256 people, with Discord's rate limits enforced. Each table gets a press a second.

use std::{collections::HashMap, time::Duration};

use serde_json::json;
use standin::{ChannelId, UserId};
use tokio::{
    task::JoinSet,
    time::{Instant, interval, sleep},
};

use crate::{crowd::Crowd, instruments::Latencies, rig::Rig};

const PEOPLE: usize = 256;
const BETWEEN_SIGN_UPS: Duration = Duration::from_millis(50);

pub async fn run() {
    let rig = Rig::bondi(1000, true).await;
    let (discord, crowd) = (&rig.discord, Crowd::new(&rig.discord));
    let (channel, organiser) = (discord.add_channel(discord.add_guild()), discord.add_user("Zoya"));
    discord.command(organiser, channel, "bondi tournament", json!({ "stages": 2, "rounds": 1 })).await;
    let live = discord.wait_until("the tournament", |it| it.public(channel).pop()).await;
    let people = Vec::from_iter((1..=PEOPLE).map(|number| crowd.add_person(&format!("Player {number}"))));
    for &user in &people {
        discord.press(user, &live, "Sign up").await;
        sleep(BETWEEN_SIGN_UPS).await;
    }

    let (mut messages, mut seconds, start) = (discord.subscribe(), interval(Duration::from_secs(1)), Instant::now());
    discord.press(organiser, &live, "Start now").await;
    let (mut called, mut presses) = (HashMap::<ChannelId, Vec<UserId>>::new(), JoinSet::new());
    let (mut seated, mut is_stage_over) = (Vec::new(), false);
    loop {
        let message = tokio::select! {
            Some(message) = messages.recv() => message,
            _ = seconds.tick() => {
                (0..crowd.waiting()).for_each(|_| _ = presses.spawn(crowd.clone().press()));
                continue;
            }
        };
        let says = |text: &str| message.content.contains(text);
        if says("this is your table") {
            called.insert(message.channel, people.iter().copied().filter(|user| says(&format!("<@{user}>"))).collect());
        } else if let Some(button) = message.button("My hand") {
            for user in called.remove(&message.channel).unwrap_or_default() {
                discord.press_id(user, &message, &button.custom_id).await;
                seated.push(start.elapsed());
            }
        } else if says("Stage 1 of 2 is over") && !std::mem::replace(&mut is_stage_over, true) {
            let [first, half, all] = [0, PEOPLE / 2 - 1, PEOPLE - 1].map(|index| seated[index]);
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
    println!("  peak memory {:.0} MB", rig.gauges().peak_megabytes());
}
