//! The bot's own rate limits on each person's commands and presses.

use serde_json::json;
use standin::Answer;

use crate::support::Scene;

/// How many requests were served before one was rate limited. The clock stands still, so no allowance refills.
async fn count_served(request: impl AsyncFn() -> Answer) -> usize {
    for served in 0..500 {
        let answer = request().await;
        if answer.text().contains("Slow down") {
            assert!(answer.is_private() && answer.text().contains("Try again in"));
            return served;
        }
    }
    panic!("the flood was never slowed");
}

#[tokio::test]
async fn a_flooder_is_slowed_and_can_still_play_while_others_are_served() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["9♥ 2♣", "3♠ K♥"]).await;
    let hand = scene.wait_for_hand(aisha, "Your turn").await;
    // This refills what the deal cost her.
    scene.advance(10);

    assert_eq!(count_served(async || scene.run(aisha, "review").await).await, 5);
    assert_eq!(count_served(async || scene.start(aisha, json!({})).await).await, 15);
    // Each of those requests was also a press.
    let not_held = hand.button("9♥").unwrap().custom_id.replace("9H", "AH");
    assert_eq!(count_served(async || scene.discord.press_id(aisha, &hand, &not_held).await).await, 120 - 6 - 16);

    assert!(scene.discord.press(aisha, &hand, "9♥").await.text().contains("Aisha 9♥"));
    assert!(scene.run(hassan, "hand").await.text().contains("Your turn"));
    assert!(scene.run(hassan, "review").await.text().contains("haven't finished"));

    scene.advance(19);
    assert_eq!(count_served(async || scene.run(aisha, "review").await).await, 0);
    scene.advance(1);
    assert_eq!(count_served(async || scene.run(aisha, "review").await).await, 1);
}
