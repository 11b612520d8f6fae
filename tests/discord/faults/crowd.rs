//! Everybody presses everything at once: old messages, others' buttons and ids that no button ever had.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;
use standin::{Message, UserId};
use tokio::task::JoinSet;

use super::{deal_hands, seed};
use crate::support::{LeakChecker, Scene, audit, legal_buttons, turn_buttons};

const NAMES: [&str; 5] = ["Aisha", "Hassan", "Zoya", "Ibrahim", "Mariyam"];
/// Buttons with these words in their ids are never pressed, since most would rightly end the match or start another.
/// The lesson's cards belong to no deal.
const LEFT_ALONE: [&str; 5] = ["confirm-leave", "stop", "rematch", "lesson", "begin"];
const WILD_PRESSES: usize = 6;

struct Press {
    user: UserId,
    message: Message,
    id: String,
}

async fn all_at_once(scene: &Scene, presses: Vec<Press>) {
    let mut answers = JoinSet::new();
    for Press { user, message, id } in presses {
        let discord = scene.discord.clone();
        answers.spawn(async move { discord.press_id(user, &message, &id).await });
    }
    for answer in answers.join_all().await {
        assert!(!answer.text().contains("Something went wrong"), "{}", answer.text());
    }
}

/// Returns the id with one character replaced, with its end cut off, or unchanged.
fn mutate(id: &str, rng: &mut Xoshiro256PlusPlus) -> String {
    let mut characters: Vec<char> = id.chars().collect();
    let at = rng.random_range(0..id.len());
    match rng.random_range(0..6) {
        0 => characters.truncate(at),
        1 | 2 => characters[at] = *['0', '1', '9', 'A', 'S', 'H', '-', '"', '♠'].choose(rng).unwrap(),
        _ => {}
    }
    characters.into_iter().collect()
}

/// A random person presses a random button that anyone has been shown, perhaps with a damaged id.
/// If they can't see that button's message, the press comes from the first message that they can see.
fn wild_press(history: &[Message], crowd: &[UserId], rng: &mut Xoshiro256PlusPlus) -> Option<Press> {
    // Recent buttons are the ones that may still work.
    let recent = if rng.random_bool(0.6) { history.len().saturating_sub(8) } else { 0 };
    let message = history[recent..].choose(rng)?;
    let id = mutate(&message.buttons().choose(rng)?.custom_id, rng);

    let user = message.only_for.filter(|_| rng.random_bool(0.7)).unwrap_or(*crowd.choose(rng)?);
    let message = [message].into_iter().chain(history).find(|message| message.is_visible_to(user))?;

    let is_left_alone = LEFT_ALONE.iter().any(|word| id.contains(word));
    (!is_left_alone).then(|| Press { user, message: message.clone(), id })
}

#[tokio::test]
async fn a_match_audits_though_everybody_presses_everything_at_once() {
    let scene = Scene::binary().await;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed());
    let crowd @ [aisha, hassan, ..] = scene.people(NAMES);
    let lobby = scene.open_lobby(&[aisha, hassan], json!({ "rounds": 1 })).await;
    let press =
        |user, label| Press { user, message: lobby.clone(), id: lobby.button(label).unwrap().custom_id.clone() };

    // The last of the crowd never asks for a seat. Who else gets one depends on the race with the deal.
    let rush = crowd[..4].iter().flat_map(|&user| ["Join", "Add bot", "Join", "Deal"].map(|label| press(user, label)));
    all_at_once(&scene, rush.rev().collect()).await;
    scene.wait_for_post("is dealt").await;

    let seating = scene.seating().await;
    let mut leak_checker = LeakChecker::new(&scene).await;
    let players: Vec<_> = crowd.into_iter().zip(NAMES).filter(|&(user, _)| seating.contains(&Some(user))).collect();
    assert_eq!(players.len(), seating.iter().flatten().count(), "nobody has two seats");

    while let Some((user, hand)) = scene.next_turn_before(&crowd, "Final standings").await {
        leak_checker.check(&scene).await;
        let history = scene.discord.history();
        let mut presses: Vec<_> = (0..WILD_PRESSES).filter_map(|_| wild_press(&history, &crowd, &mut rng)).collect();
        for _ in 0..2 {
            let card = turn_buttons(&hand).choose(&mut rng).unwrap().custom_id.clone();
            presses.insert(rng.random_range(0..=presses.len()), Press { user, message: hand.clone(), id: card });
        }
        all_at_once(&scene, presses).await;
    }

    leak_checker.check(&scene).await;
    audit(&scene, &players, &seating).await;
}

#[tokio::test]
async fn a_big_hand_whose_open_suit_has_run_out_opens_the_next_one() {
    let scene = Scene::new().await;
    let big = "K♥ 2♠3♠4♠5♠6♠7♠8♠9♠10♠J♠ 2♣3♣4♣5♣6♣7♣8♣9♣10♣J♣ 2♦3♦";
    let people @ [aisha, hassan] = deal_hands(&scene, &["9♥ Q♠", big]).await;
    scene.play_card(aisha, "9♥").await;
    scene.play_card(hassan, "K♥").await;
    assert_eq!(legal_buttons(&scene.wait_for_hand(hassan, "Lead any card").await).len(), 10);
    scene.play_until(&people, "Final standings").await;
}
