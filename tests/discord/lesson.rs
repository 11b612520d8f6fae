//! The two-minute lesson.

use serde_json::json;
use standin::Discord;

use crate::support::{Scene, legal_buttons};

const LESSON: &str = "Two-minute lesson";

#[tokio::test]
async fn the_lesson_goes_from_following_suit_to_a_real_game_and_survives_a_restart() {
    let mut scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.run(aisha, "rules").await;
    let rules = scene.wait_for_message(aisha, "the offer", |message| message.button(LESSON).is_some()).await;
    let mut page = scene.discord.press(aisha, &rules, LESSON).await.message().clone();
    assert!(page.id != rules.id && page.only_for == Some(aisha));

    for (topic, legal, card, outcome, next_button) in [
        ("1 of 4: Follow suit", "4♥ Q♥", "4♥", "The queen was under the king too", "Try again"),
        ("1 of 4: Follow suit", "4♥ Q♥", "Q♥", "clean, Guava leads", "Next"),
        ("2 of 4: Get cut", "9♣ Q♣", "Q♣", "Aisha picks up 3", "Next"),
        ("3 of 4: Cut someone", "2♥ 5♦ A♦ 9♣", "A♦", "Guava picks up 3", "Next"),
        ("4 of 4: Get out", "6♦", "6♦", "Aisha is out", "Play against computers"),
    ] {
        assert!(page.text().contains(topic) && scene.posts().is_empty(), "{page}");
        assert_eq!(legal_buttons(&page).iter().map(|button| &*button.label).collect::<Vec<_>>().join(" "), legal);
        if topic.starts_with('3') {
            scene.restart().await;
        }
        let result = scene.discord.press(aisha, &page, card).await.message().clone();
        assert!(result.id == page.id && result.text().contains(outcome), "{result}");
        page = scene.discord.press(aisha, &result, next_button).await.message().clone();
    }
    assert!(page.text().contains("Cards:"));
    scene.wait_for_post("is dealt").await;
}

#[tokio::test]
async fn only_the_first_start_in_a_server_points_to_the_lesson() {
    let mut scene = Scene::new().await;
    let [aisha, zoya] = scene.people(["Aisha", "Zoya"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    let page = scene.discord.press(zoya, &lobby, LESSON).await;
    assert!(page.is_private());

    // The channel is taken, so the lesson ends by leading to its table.
    let end = scene.discord.press_id(zoya, page.message(), r#"{"lesson":{"play":["get-out","6D"]}}"#).await;
    assert!(scene.discord.press(zoya, end.message(), "Join").await.text().contains("You have a seat"));
    assert!(lobby.text().contains("two-minute lesson"));

    let direct = scene.discord.open_dm(zoya);
    scene.discord.command(zoya, direct, "bondi start", json!({})).await;
    let pointer = |discord: &Discord| discord.public(direct).into_iter().find(|post| post.text().contains("lesson"));
    scene.discord.wait_until("a pointer on a solo table", pointer).await;

    scene.restart().await;
    scene.move_to_new_channel();
    let lobby = scene.open_lobby(&[zoya], json!({})).await;
    assert!(lobby.button(LESSON).is_none() && !lobby.text().contains("lesson"));
}

#[tokio::test]
async fn more_lessons_follow_the_first() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    let first = scene.discord.press(aisha, &lobby, LESSON).await;
    let end = scene.discord.press_id(aisha, first.message(), r#"{"lesson":{"play":["get-out","6D"]}}"#).await;
    let mut page = scene.discord.press(aisha, end.message(), "More lessons").await.message().clone();

    for (topic, answer, advice, next_button) in [
        ("1 of 6: Count a suit", "3♣", "Nobody else had a club", "Next"),
        ("2 of 6: Empty a suit", "J♦", "👍", "Next"),
        ("3 of 6: Keep a low card", "K♥", "👍", "Next"),
        ("4 of 6: The last two", "2♥", "👍", "Next"),
        ("5 of 6: Take a hand", "Take hand", "You got the two of hearts", "Next"),
        ("6 of 6: Trump", "5♥", "Lychee picks up 4", "Start over"),
    ] {
        assert!(page.text().contains(topic), "{page}");
        let result = scene.discord.press(aisha, &page, answer).await.message().clone();
        assert!(result.text().contains(advice), "{result}");
        page = scene.discord.press(aisha, &result, next_button).await.message().clone();
    }
    assert!(page.text().contains("1 of 6"), "{page}");
}
