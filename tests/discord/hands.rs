//! The private hand.

use bondi::internals::cards::{Card, Hand};
use serde_json::json;
use standin::Message;

use crate::support::{Scene, cards_in, legal_buttons};

#[tokio::test]
async fn every_card_is_reachable_in_hands_of_1_16_17_26_and_51() {
    let mut scene = Scene::new().await;
    let people @ [aisha, _] = scene.people(["Aisha", "Hassan"]);
    for size in [1, 16, 17, 26, 51] {
        let mut deck: Vec<Card> = Hand::decks(1).iter().collect();
        deck.sort_by_key(|card| card.rank());
        let text = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<String>();
        scene.move_to_new_channel();
        let (hers, his) = deck.split_at(size);
        scene.deal_hands(&people, json!({ "seats": 2 }), &[], &[&text(hers), &text(his)]).await;

        let mut screens = vec![scene.wait_for_hand(aisha, "Your turn").await];
        let tabs: Vec<_> = screens[0].buttons().into_iter().filter(|tab| tab.label.contains(' ')).cloned().collect();
        assert_eq!(tabs.len(), if size > 16 { 4 } else { 0 });

        for tab in tabs {
            let hand = scene.hands_of(aisha).pop().unwrap();
            screens.push(scene.discord.press(aisha, &hand, &tab.label).await.message().clone());
        }

        let labels: String = screens.iter().flat_map(legal_buttons).map(|button| button.label.as_str()).collect();
        assert_eq!(cards_in(&labels).distinct(), hers.iter().copied().collect(), "{size} cards");
        scene.play_any_card(aisha, screens.last().unwrap()).await;
        assert_eq!(scene.first_round_moves().await, 1);
    }
}

#[tokio::test]
async fn a_hand_updates_by_itself_and_is_enough_to_play_from() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.deal_hands(&people, json!({ "seats": 3 }), &[], &["9♥ 2♣", "K♥ 4♥ 3♠", "A♦ 5♣"]).await;

    scene.play_card(aisha, "9♥").await;
    let hand = scene.wait_for_hand(hassan, "Your turn").await;
    for fact in ["Aisha 9♥", "Would pick up: Aisha with 9♥", "Hassan 3 · Zoya 2 · Aisha 1"] {
        assert!(hand.text().contains(fact), "{fact} in {hand}");
    }

    let buttons: Vec<_> = hand.buttons().iter().map(|button| (button.label.as_str(), button.disabled)).collect();
    assert_eq!(buttons, [("3♠", true), ("4♥", false), ("K♥", false), ("Refresh", false)]);
    scene.play_card(hassan, "K♥").await;
    scene.play_card(zoya, "A♦").await;
    scene.wait_for_hand(aisha, "1  Aisha 9♥ · Hassan K♥ · Zoya A♦   💥 Bondi! Hassan picks up 3").await;
}

#[tokio::test]
async fn the_voids_that_everyone_has_seen_are_shown_to_those_who_ask() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.set_preference(aisha, "Show who lacks a suit", "On").await;
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["9♥ 2♣ 3♣", "4♣ 5♣ 3♠"]).await;
    scene.play_card(aisha, "9♥").await;
    scene.play_card(hassan, "3♠").await;
    let hand = scene.wait_for_hand(aisha, "Has none").await.text();
    let voids = hand.lines().find(|line| line.contains("Has none")).unwrap();
    assert!(voids.contains("Hassan") && voids.contains('♥') && !voids.contains('♦'), "{hand}");
    assert!(!scene.wait_for_hand(hassan, "picks up 2").await.text().contains("Has none"));
}

#[tokio::test]
async fn a_mention_never_lands_below_cards_that_can_be_pressed() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "30" }), &[], &["9♥ 2♣", "K♥ 4♥"]).await;

    scene.play_card(aisha, "9♥").await;
    let first = scene.wait_for_hand(hassan, "Your turn").await;
    scene.wait_for_post("**Hassan** to play").await;
    scene.advance(11);
    let mention = scene.wait_for_post(&format!("<@{hassan}>")).await;
    assert!(scene.discord.message(first.id).is_none_or(|hand| legal_buttons(&hand).is_empty()));

    let below = |hand: &Message| hand.id > mention.id && legal_buttons(hand).len() == 2;
    scene.discord.wait_until("the hand below the mention", |_| scene.hands_of(hassan).pop().filter(below)).await;
}

#[tokio::test]
async fn a_double_tap_on_take_hand_takes_nothing() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya] = scene.people(["Aisha", "Hassan", "Zoya"]);
    let options = json!({ "seats": 3, "rules": "punjab" });
    let hands = ["A♠ 2♣ 3♣", "2♠ 4♣ 5♣", "3♠ 6♣ 7♣"];
    scene.deal_hands(&people, options, &[], &hands).await;

    for (user, card) in [(aisha, "A♠"), (hassan, "2♠"), (zoya, "3♠")] {
        scene.play_card(user, card).await;
    }

    let may_take = |hand: &Message| hand.button("Take hand").is_some_and(|button| !button.disabled);
    let hand = scene.discord.wait_until("a take", |_| scene.hands_of(aisha).pop().filter(may_take)).await;
    let question = scene.discord.press(aisha, &hand, "Take hand").await.message().clone();

    // Discord keeps a channel scrolled to the bottom, so a second tap lands on the last row.
    let last_row = Message { rows: question.rows[question.rows.len() - 1..].into(), ..question.clone() };
    assert!(question.button("Yes, take it").is_some() && last_row.button("Yes, take it").is_none());
    assert!(last_row.button("Take hand").unwrap().disabled, "{question}");
}

#[tokio::test]
async fn a_hand_that_chat_has_pushed_up_is_replaced_at_the_bottom_when_its_turn_comes() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["9♥ 2♣", "K♥ 3♠"]).await;

    let chat = scene.discord.chat(aisha, scene.channel, "good luck");
    scene.run(aisha, "hand").await;
    scene.play_card(aisha, "9♥").await;
    let only_below = |hands: &Vec<Message>| hands.len() == 1 && hands[0].id > chat;
    let hands = scene.discord.wait_until("a fresh hand", |_| Some(scene.hands_of(hassan)).filter(only_below)).await;
    assert!(hands[0].text().contains("Your turn"));
}

#[tokio::test]
async fn a_player_gets_their_hand_back_after_16_minutes_or_restarting_the_app() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "24h" }), &[], &["9♥ 2♣ 3♣", "4♥ 3♠ 4♣"]).await;
    let old = scene.wait_for_hand(hassan, "Cards:").await;
    scene.advance_far(16 * 60).await;
    scene.play_card(aisha, "9♥").await;

    // His hand can't be reached, so he is mentioned at once, and no expired token is tried.
    let mention = scene.wait_for_post(&format!("<@{hassan}>")).await;
    assert_eq!(scene.discord.message(old.id), Some(old.clone()));
    assert!(scene.discord.press(hassan, &old, "Refresh").await.text().contains("Your turn"));

    scene.discord.restart_app(hassan);
    assert!(scene.discord.press(hassan, &mention, "My hand").await.text().contains("Your turn"));
    scene.discord.restart_app(hassan);
    scene.run(hassan, "hand").await;
    scene.play_card(hassan, "4♥").await;
    scene.wait_for_post("clean, Aisha leads").await;
}
