//! The other presets and options, on Discord.

use serde_json::json;

use crate::support::{Scene, play_and_audit};

#[tokio::test]
async fn getaway_with_a_take_a_time_out_and_a_duel() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya, imran] = scene.people(["Aisha", "Hassan", "Zoya", "Imran"]);
    let options = json!({ "rules": "bhabhi", "rounds": 3 });
    let hands = ["A♠ K♥", "3♠ Q♥", "4♠ 2♥ 3♥ 9♣ 8♣", "5♠"];
    scene.deal_hands(&people, options, &[("Taking a hand", "Leader")], &hands).await;

    let opening = scene.wait_for_hand(aisha, "Lead the ace of spades").await;
    assert!(opening.button("K♥").unwrap().disabled && opening.button("Take hand").unwrap().disabled);
    scene.play_card(aisha, "A♠").await;
    scene.wait_for_hand(hassan, "Your turn").await;
    scene.advance(62);
    scene.wait_for_post("Hassan ran out of time, so 3♠ was played for them").await;
    scene.play_card(zoya, "4♠").await;
    scene.play_card(imran, "5♠").await;

    let question = scene.play_card(aisha, "Take hand").await;
    assert!(question.text().contains("Take the hand of **Hassan** (1 card)?"));
    scene.discord.press(aisha, question.message(), "Cancel").await;
    let question = scene.play_card(aisha, "Take hand").await;
    assert!(scene.discord.press(aisha, question.message(), "Yes, take it").await.message().button("K♥").is_some());
    scene.wait_for_post("Aisha takes the hand of Hassan (1 card) · ✅ Hassan is out").await;

    for (user, card) in [(aisha, "K♥"), (zoya, "2♥"), (aisha, "Q♥"), (zoya, "3♥")] {
        scene.play_card(user, card).await;
    }

    scene.wait_for_post("Aisha draws ").await;
    play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan"), (zoya, "Zoya"), (imran, "Imran")]).await;
    let transcript = scene.transcript();
    assert!(transcript.contains("💥 Thulla!") && transcript.contains("is the last one caught!"));
    assert!(transcript.contains("Points (to 6)") && !transcript.to_lowercase().contains("bhabhi"));
}

#[tokio::test]
async fn each_preset_is_played_to_one_winner() {
    for preset in ["bondi", "getaway", "punjab", "kazhutha", "donkey"] {
        let scene = Scene::new().await;
        let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
        scene.deal(&people, json!({ "rules": preset, "rounds": 1 }), &[]).await;
        play_and_audit(&scene, &[(aisha, "Aisha"), (hassan, "Hassan")]).await;

        let standings = scene.wait_for_post("Final standings").await.text();
        let has_every_place = ["#1 ", "#2 ", "#3 ", "#4 "].iter().all(|place| standings.contains(place));
        assert!(standings.contains("wins the match!") && has_every_place, "{preset}: {standings}");
    }
}

#[tokio::test]
async fn donkey_says_when_a_card_sets_trump_and_when_one_must_trump() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.deal_hands(&people, json!({ "rules": "donkey", "seats": 3 }), &[], &["A♠ 2♦", "3♥ 4♣", "9♥ 5♣"]).await;
    scene.play_card(aisha, "A♠").await;
    scene.wait_for_hand(hassan, "so your card sets trump").await;
    scene.play_card(hassan, "3♥").await;

    let hand = scene.wait_for_hand(zoya, "You must trump with ♥ hearts").await;
    assert!(hand.button("5♣").unwrap().disabled);
    scene.play_card(zoya, "9♥").await;
    scene.wait_for_post("clean, Zoya leads · 🎺 trump is now ♥ hearts").await;
}

#[tokio::test]
async fn donkey_at_thirteen_seats_with_two_decks_and_long_names() {
    let scene = Scene::new().await;
    let names: Vec<String> = (10..23).map(|number| format!("Player{number} {}", "*_~".repeat(7))).collect();
    let users: Vec<_> = names.iter().map(|name| scene.discord.add_user(name)).collect();
    scene.deal(&users, json!({ "rules": "donkey", "rounds": 1 }), &[("Taking a hand", "Anyone")]).await;
    let shown: Vec<String> = (10..23).map(|number| format!("Player{number} {}\\*…", "\\*\\_\\~".repeat(2))).collect();
    assert_eq!(scene.stored_rounds().await[0].held.iter().map(|hand| hand.len()).collect::<Vec<_>>(), [8; 13]);

    let people: Vec<_> = users.into_iter().zip(shown.iter().map(String::as_str)).collect();
    play_and_audit(&scene, &people).await;
    let transcript = scene.transcript();
    assert!(transcript.contains("trump is now") && transcript.contains("is a donkey with"), "{transcript}");
    assert!(scene.discord.history().iter().any(|message| message.text().contains("🎺 trump: ")));
}

#[tokio::test]
async fn computer_players_handle_every_option_at_once() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let house_rules = [
        ("Decks", "2"),
        ("First trick", "Safe"),
        ("Drawing from the waste", "Always"),
        ("Taking a hand", "Anyone"),
        ("Direction", "Anticlockwise"),
        ("Trump", "Optional"),
        ("Handicap", "On"),
        ("Round limit", "2"),
    ];
    scene.deal(&[aisha], json!({ "rules": "getaway", "seats": 7, "level": "hard" }), &house_rules).await;
    play_and_audit(&scene, &[(aisha, "Aisha")]).await;
    assert!(scene.transcript().contains("Handicap: "));
}

#[tokio::test]
async fn a_computer_leader_waits_for_a_take_and_longer_for_an_open_confirmation() {
    let scene = Scene::paced(1000).await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let options = json!({ "rules": "getaway", "seats": 3 });
    scene.deal_hands(&people, options, &[("Taking a hand", "Anyone")], &["2♠ 2♥", "3♠ 3♥", "A♠ K♥"]).await;

    scene.play_card(aisha, "2♠").await;
    scene.play_card(hassan, "3♠").await;
    scene.advance(1);
    scene.wait_for_post("clean, Mango leads").await;
    scene.advance(3);
    let question = scene.play_card(hassan, "Take hand").await;
    scene.advance(10);
    scene.discord.press(hassan, question.message(), "Yes, take it").await;
    scene.wait_for_post("Hassan takes the hand of Mango").await;
    scene.wait_for_hand(aisha, "Your turn").await;
}
