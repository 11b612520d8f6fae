//! `kill -9` at seeded moments of whole matches.

use std::time::Duration;

use bondi::internals::cards::Card;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use standin::{AnswerKind, Discord, Message, Mishap, Outage, UserId};

use super::{count, deal, named, seed};
use crate::support::{Scene, audit, number_from, ways_on};

/// Answering a press, posting or editing the table, and replacing or updating a hand.
const CALLS: [(&str, &str); 5] = [
    ("POST", "/interactions"),
    ("POST", "/channels"),
    ("PATCH", "/channels"),
    ("POST", "/webhooks"),
    ("PATCH", "/webhooks"),
];

#[derive(Debug)]
enum Moment {
    /// Wherever the bot then is: storing a press, making a computer's move, or waiting to.
    After(Duration),
    /// While this call is in flight, carried out or not.
    During((&'static str, &'static str), Mishap),
    /// As it loads its tables and logs in after the last kill.
    Starting(Duration),
}

impl Moment {
    /// Every kind in a seeded order, so that even the short form meets them all.
    fn shuffled(rng: &mut Xoshiro256PlusPlus) -> Vec<Moment> {
        let in_flight = [Mishap::Before(Outage::Silence), Mishap::After(Outage::Silence)];
        let mut moments: Vec<_> = CALLS.iter().flat_map(|&call| in_flight.map(|it| Moment::During(call, it))).collect();
        moments.extend((0..6).map(|_| Moment::After(Duration::from_micros(rng.random_range(0..200_000)))));
        moments.push(Moment::Starting(Duration::from_millis(rng.random_range(0..150))));
        moments.shuffle(rng);
        moments
    }

    async fn comes(&self, discord: &Discord) {
        match *self {
            Moment::After(delay) | Moment::Starting(delay) => tokio::time::sleep(delay).await,
            Moment::During(call, mishap) => {
                let earlier = discord.mishaps().len();
                discord.plant(1, move |method, route| method == call.0 && route.starts_with(call.1), mishap);
                discord.wait_until("the call", |it| (it.mishaps().len() > earlier).then_some(())).await;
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
    async fn play(&mut self, discord: &Discord, turn: impl Fn() -> Turn, old_hands: Vec<(UserId, Message)>) {
        for (user, hand) in old_hands {
            match ways_on(&hand).is_empty() {
                true => drop(discord.try_press_id(user, &hand, &hand.button("Refresh").unwrap().custom_id).await),
                false => self.press_a_card(discord, user, &hand).await,
            }
        }
        while let Some((user, hand)) = discord.wait_until("a turn", |_| turn()).await {
            self.press_a_card(discord, user, &hand).await;
        }
    }

    async fn press_a_card(&mut self, discord: &Discord, user: UserId, hand: &Message) {
        let button = *ways_on(hand).choose(&mut self.rng).unwrap();
        // A suit's tab is no card.
        let card = button.label.parse::<Card>().ok();
        self.pressed.extend(card);
        let Some(answer) = discord.try_press_id(user, hand, &button.custom_id).await else { return };
        let shows_the_move = answer.text().starts_with("-# ") && !answer.text().contains('⚠');
        if shows_the_move && answer.kind != AnswerKind::DeferredUpdate {
            self.acknowledged.extend(card);
        }
    }

    /// Returns how many acknowledged moves it has found in the log.
    async fn check_the_log(&mut self, scene: &Scene) -> usize {
        let query = sqlx::query_scalar("SELECT body FROM entries WHERE kind = 'person' ORDER BY number");
        let logged: Vec<String> = query.fetch_all(&mut scene.connect().await).await.unwrap();
        let logged: Vec<Card> = logged.iter().map(|card| card.parse().unwrap()).collect();
        let new = logged.strip_prefix(&self.logged[..]).expect("the log only grows");
        assert!(is_within(&self.acknowledged, new), "of {:?}, only {new:?} were stored", self.acknowledged);
        assert!(is_within(new, &self.pressed), "{new:?} were stored, but only {:?} pressed", self.pressed);
        self.pressed.clear();
        self.logged = logged;
        std::mem::take(&mut self.acknowledged).len()
    }
}

/// `None` to wait on, and `Some(None)` to stop.
type Turn = Option<Option<(UserId, Message)>>;

fn is_within(part: &[Card], whole: &[Card]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|card| rest.any(|other| other == card))
}

fn is_over(scene: &Scene) -> bool {
    scene.transcript().contains("Final standings")
}

/// Plays on, and kills the bot if the moment comes before the end. Says whether it did.
async fn play_until(moment: Option<&Moment>, scene: &Scene, players: &mut Players) -> bool {
    let (discord, people) = (&scene.discord, players.people);
    let turn = || if is_over(scene) || !discord.is_online() { Some(None) } else { scene.whose_turn(&people).map(Some) };
    let old_hands = people.iter().filter_map(|&user| Some((user, scene.hands_of(user).pop()?))).collect();
    let play = players.play(discord, turn, old_hands);
    tokio::pin!(play);
    let kill = async {
        match moment {
            Some(moment) => moment.comes(discord).await,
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

/// Returns how many kills it made, and how many acknowledged moves it checked.
async fn play_a_match(
    rng: &mut Xoshiro256PlusPlus,
    moments: &mut Vec<Moment>,
    pace_ms: u64,
    most_kills: u64,
) -> (u64, usize) {
    let mut scene = Scene::prepare_binary(pace_ms).await.started().await;
    let people = deal(&scene, 3).await;
    for user in people {
        scene.hand_saying(user, "Cards:").await;
    }
    let seating = scene.seating().await;
    let (pressed, acknowledged, logged) = Default::default();
    let mut players = Players { people, rng: SeedableRng::from_rng(rng), pressed, acknowledged, logged };
    let (mut kills, mut checked) = (0, 0);
    loop {
        if moments.is_empty() {
            *moments = Moment::shuffled(rng);
        }
        let moment = moments.last().filter(|_| kills < most_kills);
        println!("kill {kills}: {moment:?}");
        let killed = play_until(moment, &scene, &mut players).await;
        scene.discord.behave();
        checked += players.check_the_log(&scene).await;
        if !killed && is_over(&scene) {
            break;
        } else if !killed {
            // The login that was waited for was a dead process's last word.
            scene.discord.wait_for_bot().await;
            continue;
        }
        kills += 1;
        if let Some(starting @ Moment::Starting(_)) = moments.pop().filter(|_| kills < most_kills) {
            scene.launch_bot();
            starting.comes(&scene.discord).await;
            scene.kill_bot();
            kills += 1;
        }
        scene.discord.wait_until("the connection to end", |it| (!it.is_online()).then_some(())).await;
        scene.start_bot().await;
    }
    audit(&scene, &named(people), &seating).await;
    assert_eq!(count(&scene, "SELECT count(*) FROM results").await, 3 * 4);
    (kills, checked)
}

#[tokio::test]
async fn no_kill_loses_a_move_or_repeats_a_result() {
    let (wanted, mut rng) = (number_from("BONDI_FAULT_KILLS", 18), Xoshiro256PlusPlus::seed_from_u64(seed()));
    let (mut kills, mut checked, mut matches, mut moments) = (0, 0, 0, Vec::new());
    while kills < wanted {
        // At least two matches, so that both paces are tried.
        let most = wanted.div_ceil(2).min(wanted - kills);
        let (more_kills, more_checked) = play_a_match(&mut rng, &mut moments, [2, 0][matches % 2], most).await;
        (kills, checked, matches) = (kills + more_kills, checked + more_checked, matches + 1);
    }
    println!("{kills} kills in {matches} matches; {checked} acknowledged moves were all in the log");
    assert!(checked >= 20 * matches, "too few moves were recognised as acknowledged");
}
