//! `kill -9` at seeded moments of whole matches.

use std::time::Duration;

use bondi::internals::cards::Card;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use standin::{AnswerKind, Discord, Fault, Message, Outage, UserId};

use super::{deal, named, seed};
use crate::support::{Scene, audit, env_number, turn_buttons};

/// A kind of REST call that the bot makes.
#[derive(Clone, Copy, Debug)]
struct Call {
    method: &'static str,
    route_start: &'static str,
}

/// The calls that answer a press, post or edit the table, and replace or update a hand.
const CALLS: [Call; 5] = [
    Call { method: "POST", route_start: "/interactions" },
    Call { method: "POST", route_start: "/channels" },
    Call { method: "PATCH", route_start: "/channels" },
    Call { method: "POST", route_start: "/webhooks" },
    Call { method: "PATCH", route_start: "/webhooks" },
];

/// When to kill the bot.
#[derive(Debug)]
enum Moment {
    /// After this delay, whatever the bot is doing: storing a press, making a computer's move, or waiting to.
    After(Duration),
    /// While this call is in flight, carried out or not.
    During(Call, Fault),
    /// While the bot loads its tables and logs in after the last kill.
    Starting(Duration),
}

impl Moment {
    /// Every kind of moment in a seeded order, so that even a short run meets them all.
    fn shuffled(rng: &mut Xoshiro256PlusPlus) -> Vec<Moment> {
        let mut moments = Vec::new();
        for call in CALLS {
            moments.push(Moment::During(call, Fault::Before(Outage::Silence)));
            moments.push(Moment::During(call, Fault::After(Outage::Silence)));
        }

        moments.extend((0..6).map(|_| Moment::After(Duration::from_micros(rng.random_range(0..200_000)))));
        moments.push(Moment::Starting(Duration::from_millis(rng.random_range(0..150))));
        moments.shuffle(rng);
        moments
    }

    /// Waits until the moment has come.
    async fn wait(&self, discord: &Discord) {
        match *self {
            Moment::After(delay) | Moment::Starting(delay) => tokio::time::sleep(delay).await,
            Moment::During(call, mishap) => {
                let earlier = discord.faults().len();
                discord.inject_fault(
                    1,
                    move |method, route| method == call.method && route.starts_with(call.route_start),
                    mishap,
                );
                discord.wait_until("the call", |discord| (discord.faults().len() > earlier).then_some(())).await;
            }
        }
    }
}

/// The people, and what they know of their own moves since the last kill.
struct Players {
    people: [UserId; 2],
    rng: Xoshiro256PlusPlus,
    pressed: Vec<Card>,
    acknowledged: Vec<Card>,
    /// Their moves in the log when it was last checked.
    logged: Vec<Card>,
}

impl Players {
    /// Plays until the match ends or the bot dies, using only the buttons that are on screen.
    async fn play(&mut self, discord: &Discord, next_turn: impl Fn() -> NextTurn, old_hands: Vec<(UserId, Message)>) {
        for (user, hand) in old_hands {
            if turn_buttons(&hand).is_empty() {
                discord.try_press_id(user, &hand, &hand.button("Refresh").unwrap().custom_id).await;
            } else {
                self.press_a_card(discord, user, &hand).await;
            }
        }
        while let Some((user, hand)) = discord.wait_until("a turn", |_| next_turn()).await {
            self.press_a_card(discord, user, &hand).await;
        }
    }

    async fn press_a_card(&mut self, discord: &Discord, user: UserId, hand: &Message) {
        let button = *turn_buttons(hand).choose(&mut self.rng).unwrap();
        // A suit's tab is no card.
        let card = button.label.parse::<Card>().ok();
        self.pressed.extend(card);
        let Some(answer) = discord.try_press_id(user, hand, &button.custom_id).await else { return };
        let shows_the_move = answer.text().starts_with("-# ") && !answer.text().contains('⚠');
        if shows_the_move && answer.kind != AnswerKind::DeferredUpdate {
            self.acknowledged.extend(card);
        }
    }

    /// Checks that every acknowledged move was stored, and none that nobody pressed.
    /// Returns how many acknowledged moves there were.
    async fn check_the_log(&mut self, scene: &Scene) -> usize {
        let query = sqlx::query_scalar("SELECT body FROM entries WHERE kind = 'person' ORDER BY number");
        let logged: Vec<String> = query.fetch_all(&mut scene.open_database().await).await.unwrap();
        let logged: Vec<Card> = logged.iter().map(|card| card.parse().unwrap()).collect();
        let new = logged.strip_prefix(&self.logged[..]).expect("the log only grows");
        assert!(is_subsequence(&self.acknowledged, new), "of {:?}, only {new:?} were stored", self.acknowledged);
        assert!(is_subsequence(new, &self.pressed), "{new:?} were stored, but only {:?} pressed", self.pressed);

        self.pressed.clear();
        self.logged = logged;
        std::mem::take(&mut self.acknowledged).len()
    }
}

/// Whose turn it is, with their hand. `None` means to keep waiting, and `Some(None)` to stop playing.
type NextTurn = Option<Option<(UserId, Message)>>;

fn is_subsequence(part: &[Card], whole: &[Card]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|card| rest.any(|other| other == card))
}

fn is_over(scene: &Scene) -> bool {
    scene.transcript().contains("Final standings")
}

/// Plays on, and kills the bot if the moment comes before the end. Says whether it did.
async fn play_until(moment: Option<&Moment>, scene: &Scene, players: &mut Players) -> bool {
    let discord = &scene.discord;
    let people = players.people;
    let next_turn = || {
        let must_stop = is_over(scene) || !discord.is_online();
        if must_stop { Some(None) } else { scene.whose_turn(&people).map(Some) }
    };
    let old_hands = people.iter().filter_map(|&user| Some((user, scene.hands_of(user).pop()?))).collect();
    let play = players.play(discord, next_turn, old_hands);
    tokio::pin!(play);

    let kill = async {
        match moment {
            Some(moment) => moment.wait(discord).await,
            None => std::future::pending().await,
        }
        scene.kill_bot();
    };
    tokio::select! {
        biased;
        // An answer that was on its way still counts.
        () = kill => { play.await; true }
        () = &mut play => false,
    }
}

/// What one or more matches have tested.
#[derive(Default)]
struct Tally {
    kills: u64,
    /// The acknowledged moves that were found in the log.
    moves_checked: usize,
}

/// Plays a match, and kills the bot at up to `most_kills` moments, which are taken from the end of `moments`.
async fn play_a_match(rng: &mut Xoshiro256PlusPlus, moments: &mut Vec<Moment>, pace_ms: u64, most_kills: u64) -> Tally {
    let mut scene = Scene::prepare_binary().await.with_pace(pace_ms).started().await;
    let people = deal(&scene, 3).await;
    for user in people {
        scene.wait_for_hand(user, "Cards:").await;
    }
    let seating = scene.seating().await;

    let mut players = Players {
        people,
        rng: SeedableRng::from_rng(rng),
        pressed: Vec::new(),
        acknowledged: Vec::new(),
        logged: Vec::new(),
    };
    let mut kills = 0;
    let mut moves_checked = 0;
    loop {
        if moments.is_empty() {
            *moments = Moment::shuffled(rng);
        }
        let moment = moments.last().filter(|_| kills < most_kills);
        println!("kill {kills}: {moment:?}");
        let killed = play_until(moment, &scene, &mut players).await;
        scene.discord.clear_faults();
        moves_checked += players.check_the_log(&scene).await;

        if !killed && is_over(&scene) {
            break;
        } else if !killed {
            // The last login came from a process that was killed just after it, so wait for the new process.
            scene.discord.wait_for_bot().await;
            continue;
        }

        kills += 1;
        let used_moment = moments.pop();
        if let Some(starting @ Moment::Starting(_)) = used_moment.filter(|_| kills < most_kills) {
            scene.launch_bot();
            starting.wait(&scene.discord).await;
            scene.kill_bot();
            kills += 1;
        }
        scene.discord.wait_until("the connection to end", |discord| (!discord.is_online()).then_some(())).await;
        scene.start_bot().await;
    }
    audit(&scene, &named(people), &seating).await;
    assert_eq!(scene.query_number("SELECT count(*) FROM results").await, 3 * 4);
    Tally { kills, moves_checked }
}

#[tokio::test]
async fn no_kill_loses_a_move_or_repeats_a_result() {
    let wanted = env_number("BONDI_FAULT_KILLS", 18);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed());
    let mut moments = Vec::new();

    let mut total = Tally::default();
    let mut matches = 0;
    while total.kills < wanted {
        // No match gets more than half of the kills, so that both paces are tried.
        let most_kills = wanted.div_ceil(2).min(wanted - total.kills);
        let pace_ms = if matches % 2 == 0 { 2 } else { 0 };
        let tally = play_a_match(&mut rng, &mut moments, pace_ms, most_kills).await;
        total.kills += tally.kills;
        total.moves_checked += tally.moves_checked;
        matches += 1;
    }

    let Tally { kills, moves_checked } = total;
    println!("{kills} kills in {matches} matches; {moves_checked} acknowledged moves were all in the log");
    assert!(moves_checked >= 20 * matches, "too few moves were recognised as acknowledged");
}
