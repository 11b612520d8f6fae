//! Card emojis and the picture of the standings, and doing without them.

use std::collections::HashSet;

use bondi::internals::cards::Hand;
use serde_json::json;
use standin::{
    Message, UserId,
    permissions::{SEND_MESSAGES, VIEW_CHANNEL},
};

use crate::support::{Scene, cards_in, cards_on_buttons, eventually_true, play_and_audit};

const READY: &str = "card pictures are ready";
const REFUSED: &str = "could not upload the card pictures";

fn pictured_buttons(hand: &Message) -> usize {
    hand.buttons().iter().filter(|button| button.emoji.is_some()).count()
}

fn uploads(scene: &Scene) -> usize {
    scene.discord.calls().iter().filter(|call| call.method == "POST" && call.route.ends_with("emojis")).count()
}

async fn duel(scene: Scene, hands: [&str; 2]) -> (Scene, [UserId; 2]) {
    let people = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1, "timer": "off" }), &[], &hands).await;
    (scene, people)
}

async fn hand_with_pictures(scene: &Scene, user: UserId) -> Message {
    let hand = scene.run(user, "hand").await.message().clone();
    assert!(pictured_buttons(&hand) > 0, "{hand}");
    hand
}

#[tokio::test]
async fn a_match_with_pictures_leaks_nothing_and_ends_with_a_picture() {
    let scene = Scene::with_pictures().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal(&people, json!({}), &[]).await;
    play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")]).await;
    assert!(scene.transcript().contains("<:AS_v"));

    let end = scene.wait_for_post("Final standings").await;
    let [picture] = &end.attachments[..] else { panic!("no picture on {end}") };
    assert!(picture.bytes.starts_with(b"\x89PNG"));
    let alt_text = picture.description.as_ref().unwrap();
    let rows: Vec<_> = end.content.lines().filter(|line| line.starts_with('#')).collect();
    assert!(rows.len() == 4 && rows.iter().all(|row| alt_text.contains(row)), "{alt_text}");
}

#[tokio::test]
async fn the_faces_are_uploaded_once_and_a_player_may_prefer_text() {
    let mut scene = Scene::with_pictures().await;
    scene.restart().await;
    scene.wait_for_log(READY, 2).await;
    let (scene, [aisha, hassan]) = duel(scene, ["10♥ 2♣", "4♥ 3♠"]).await;
    let hand = hand_with_pictures(&scene, aisha).await;
    let emojis = scene.discord.emojis();
    assert_eq!(uploads(&scene), 52);
    assert_eq!(emojis.iter().map(|emoji| &emoji.image).collect::<HashSet<_>>().len(), 52);

    let ten = emojis.iter().find(|emoji| emoji.name.starts_with("10H")).unwrap();
    let picture = format!("<:{}:{}>", ten.name, ten.id);
    assert_eq!(hand.button("10♥").unwrap().emoji.as_ref(), Some(&ten.name));

    scene.set_preference(hassan, "Cards in my hand", "Plain text").await;
    scene.play_card(aisha, "10♥").await;
    scene.wait_for_post(&format!("{picture}\n-# Aisha 10♥")).await;
    let plain = scene.wait_for_hand(hassan, "Aisha 10♥").await;
    assert!(pictured_buttons(&plain) == 0 && !plain.content.contains("<:"), "{plain}");
}

#[tokio::test]
async fn a_hand_too_big_for_pictures_shows_every_card_as_text() {
    let pack: String = Hand::decks(1).iter().skip(1).map(|card| card.to_string()).collect();
    let mine = format!("{pack}{}", pack.replace("3♠4♠5♠6♠7♠8♠", ""));
    let scene = Scene::with_pictures().await;
    let [aisha] = scene.people(["Aisha"]);
    let options = json!({ "solo": true, "rules": "getaway", "seats": 9 });
    scene.deal_hands(&[aisha], options, &[], &[&mine, "2♠", "2♠", "3♠", "4♠", "5♠", "6♠", "7♠", "8♠"]).await;

    let hand = scene.run(aisha, "hand").await.message().clone();
    assert_eq!(cards_in(&hand.content).plus(cards_on_buttons(&hand)).distinct(), cards_in(&mine).distinct());
}

#[tokio::test]
async fn a_failed_upload_or_a_deleted_emoji_falls_back_to_text_until_it_is_mended() {
    let mut scene = Scene::new().await;
    scene.wait_for_log(REFUSED, 1).await;
    scene.restart().await;

    // The second start must be refused too, before uploads are allowed.
    scene.wait_for_log(REFUSED, 2).await;
    let (scene, [aisha, hassan]) = duel(scene, ["10♥ 2♣", "4♥ 3♠"]).await;
    eventually_true("both starts to try an upload", async || uploads(&scene) == 2).await;
    assert_eq!(pictured_buttons(&scene.wait_for_hand(aisha, "Your turn").await), 0);

    scene.discord.set_emoji_uploads_refused(false);
    scene.advance(60);
    eventually_true("the upload", async || scene.discord.emojis().len() == 52).await;
    scene.wait_for_log(READY, 1).await;
    hand_with_pictures(&scene, aisha).await;

    let two = scene.discord.emojis().into_iter().find(|emoji| emoji.name.starts_with("2C")).unwrap();
    scene.discord.delete_emoji(two.id);
    let answer = scene.play_card(aisha, "10♥").await;
    assert!(answer.message().button("2♣").is_some() && pictured_buttons(answer.message()) == 0, "{}", answer.text());

    scene.play_card(hassan, "4♥").await;
    scene.advance(120);
    scene.wait_for_log(READY, 2).await;
    hand_with_pictures(&scene, aisha).await;
    assert_eq!(uploads(&scene), 2 + 52 + 1);
}

#[tokio::test]
async fn without_attach_files_a_match_ends_in_text() {
    for withdrawn_later in [false, true] {
        let scene = Scene::new().await;
        let forbid = |scene: &Scene| scene.discord.set_bot_permissions(scene.channel, VIEW_CHANNEL | SEND_MESSAGES);
        if !withdrawn_later {
            forbid(&scene);
        }
        let (scene, people) = duel(scene, ["2♥", "9♥"]).await;
        forbid(&scene);
        scene.play_until(&people, "Final standings").await;
        assert!(scene.wait_for_button("Rematch").await.attachments.is_empty());

        let forbidden_calls = scene.discord.calls().iter().filter(|call| call.status == 403).count();
        assert_eq!(forbidden_calls, usize::from(withdrawn_later));
    }
}
