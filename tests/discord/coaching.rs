//! Hints and reviews.

use bondi::internals::RecordReader;
use serde_json::json;

use crate::support::Scene;

#[tokio::test]
async fn a_lone_person_gets_a_hint_and_that_round_is_recorded_as_hinted() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let options = json!({ "solo": true, "seats": 2, "rounds": 1, "level": "ultra" });
    scene.deal_hands(&[aisha], options, &[], &["A♠ 2♥", "K♠ 3♥ 4♥"]).await;

    let hint = scene.play_card(aisha, "Hint").await.text();
    assert!(hint.contains("💡 Play") && hint.contains("good play gets you out"), "{hint}");
    scene.play_until(&[aisha], "Final standings").await;
    let query = sqlx::query_as("SELECT person_id IS NOT NULL, hinted FROM results ORDER BY seat");
    let rows: Vec<(bool, bool)> = query.fetch_all(&mut scene.open_database().await).await.unwrap();
    assert_eq!(rows, [(true, true), (false, false)]);
}

#[tokio::test]
async fn two_people_get_hints_only_by_house_rule() {
    for (house_rules, offered) in [(&[][..], false), (&[("Hints", "On")], true)] {
        let scene = Scene::new().await;
        let people = scene.people(["Aisha", "Hassan"]);
        scene.deal(&people, json!({}), house_rules).await;
        let (user, hand) = scene.wait_for_turn(&people).await;
        assert_eq!(hand.button("Hint").is_some(), offered);
        let forged = hand.button("Refresh").unwrap().custom_id.replace(r#""refresh""#, r#"{"hint":0}"#);
        assert_eq!(scene.discord.press_id(user, &hand, &forged).await.text().contains("Hints are off"), !offered);
    }
}

#[tokio::test]
async fn a_review_names_the_costly_card_and_attaches_only_the_finished_round() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["A♠ 2♥", "K♠ 3♥"]).await;

    assert!(scene.run(aisha, "review").await.text().contains("haven't finished a round"));
    for (user, card) in [(aisha, "2♥"), (hassan, "3♥"), (hassan, "K♠"), (aisha, "A♠")] {
        scene.play_card(user, card).await;
    }
    scene.wait_for_post("Round 2 of 3 is dealt").await;

    let review = scene.run(aisha, "review").await;
    let costly = "Trick 1, leading: 2♥ left you a 100% chance of losing, and A♠ would have left 0%. Why: A♠ saves 2♥";
    assert!(review.is_private() && review.text().contains(costly), "{}", review.text());

    let rounds: Vec<_> = RecordReader::new(&*review.message().attachments[0].bytes).map(Result::unwrap).collect();
    assert_eq!(rounds.len(), 1);
    assert_eq!(rounds[0].moves(), scene.stored_rounds().await[0].round.moves());
    assert!(scene.run(hassan, "review").await.text().contains("clearly worse"));
}
