//! Leaving, and stopping.

use serde_json::json;
use standin::{
    UserId,
    permissions::{MANAGE_MESSAGES, MEMBER},
};

use crate::support::{BoardRow, Scene};

async fn leave(scene: &Scene, user: UserId) {
    let question = scene.run(user, "leave").await;
    assert!(scene.discord.press(user, question.message(), "Yes, leave").await.text().contains("You left"));
}

/// Stops a match in the middle of a round, and agrees that the round still counts.
async fn stop_and_confirm(scene: &Scene, user: UserId) {
    let question = scene.run(user, "stop").await;
    assert!(question.text().contains("Computers finish this round, and it counts"), "{}", question.text());
    assert_eq!(scene.discord.press(user, question.message(), "Yes, stop").await.text(), "Stopped.");
}

#[tokio::test]
async fn when_one_player_leaves_the_others_play_on_and_only_that_round_is_the_leavers() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["2♠", "A♠ K♠"]).await;

    let question = scene.run(hassan, "leave").await;
    assert!(scene.discord.press(hassan, question.message(), "Cancel").await.text().contains("still in"));
    leave(&scene, hassan).await;
    scene.wait_for_post("left. A computer takes the seat").await;
    assert!(scene.run(hassan, "hand").await.text().contains("You left this match"));

    scene.play_until(&[aisha], "Final standings").await;
    let mut board = scene.leaderboard(aisha).await;
    board.sort();
    assert_eq!(board[0].rounds, 3);
    assert_eq!(board[1], BoardRow { name: "Hassan".into(), rounds: 1, losses: 1, wins: 0 });
}

#[tokio::test]
async fn stopping_needs_most_of_the_people_and_keeps_finished_rounds() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, _] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.deal_hands(&people, json!({ "seats": 3 }), &[], &["2♠", "3♠", "4♠ 5♠"]).await;

    // No card of the second round is played, so stopping asks nothing.
    for (user, card) in people.into_iter().zip(["2♠", "3♠", "4♠"]) {
        scene.play_card(user, card).await;
    }

    scene.wait_for_post("Round 2 of 3 is dealt").await;
    for _ in 0..2 {
        assert!(scene.run(aisha, "stop").await.text().contains("1 of 2 needed"));
    }

    let table = scene.wait_for_button("Vote to stop").await;
    assert_eq!(scene.discord.press(hassan, &table, "Vote to stop").await.text(), "Stopped.");
    assert!(scene.wait_for_post("The match was stopped").await.text().contains("Zoya · 1 loss"));

    let board = scene.leaderboard(aisha).await;
    assert!(board.len() == 3 && board.iter().all(|row| row.rounds == 1 && row.wins == 0), "{board:?}");
}

#[tokio::test]
async fn a_moderators_stop_works_in_every_phase() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Phase {
        Lobby,
        Turn,
        ComputersTurn,
        Draw,
        BetweenRounds,
        EveryoneAway,
        AfterRestart,
    }
    use Phase::*;

    for phase in [Lobby, Turn, ComputersTurn, Draw, BetweenRounds, EveryoneAway, AfterRestart] {
        let mut scene = Scene::paced(1000).await;
        let [aisha, hassan, moderator] = scene.people(["Aisha", "Hassan", "Mod"]);
        scene.discord.set_user_permissions(scene.guild, moderator, MEMBER | MANAGE_MESSAGES);
        let people = [aisha, hassan];

        match phase {
            Lobby => {
                scene.open_lobby(&people, json!({})).await;
            }
            ComputersTurn => {
                scene.deal_hands(&people, json!({ "seats": 3 }), &[], &["2♠", "3♠", "4♠"]).await;
                scene.play_until(&people, "**Mango** to play").await;
            }
            _ => {
                let draw = if phase == Draw { "Always" } else { "Never" };
                let options = json!({ "seats": 2, "timer": "off" });
                scene.deal_hands(&people, options, &[("Drawing from the waste", draw)], &["A♠", "3♠ 4♠"]).await;
            }
        }
        match phase {
            Draw => scene.play_until(&people, "must draw").await,
            BetweenRounds => scene.play_until(&people, "is over").await,
            AfterRestart => scene.restart().await,
            EveryoneAway => {
                for sign in ["Aisha is away", "Paused"] {
                    scene.advance_far(600).await;
                    scene.wait_for_post(sign).await;
                }
            }
            _ => {}
        }

        if matches!(phase, ComputersTurn | Draw) {
            stop_and_confirm(&scene, moderator).await;
        } else {
            assert_eq!(scene.run(moderator, "stop").await.text(), "Stopped.", "{phase:?}");
        }
        scene.wait_for_post("was stopped").await;
        assert!(scene.start(hassan, json!({})).await.text().contains("You are the host"), "{phase:?}");
    }
}

#[tokio::test]
async fn a_solo_round_that_has_begun_is_counted_however_it_is_closed() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Closing {
        Stop,
        Leave,
        Replace,
        Expire,
        StopBeforePlaying,
    }
    use Closing::*;

    for how in [Stop, Leave, Replace, Expire, StopBeforePlaying] {
        let scene = Scene::new().await;
        let [aisha] = scene.people(["Aisha"]);
        scene.deal_hands(&[aisha], json!({ "solo": true, "seats": 2 }), &[], &["A♠ K♠ Q♠ J♠", "2♠ 3♠"]).await;
        if how != StopBeforePlaying {
            scene.play_card(aisha, "A♠").await;
            scene.wait_for_post("clean, Aisha leads").await;
        }
        if matches!(how, Replace | Expire) {
            scene.advance_far(600).await;
            scene.wait_for_post("Paused").await;
        }

        match how {
            Leave => leave(&scene, aisha).await,
            Replace => {
                scene.start(aisha, json!({})).await;
            }
            Expire => scene.advance_far(24 * 60 * 60).await,
            Stop => stop_and_confirm(&scene, aisha).await,
            StopBeforePlaying => {
                scene.run(aisha, "stop").await;
            }
        }

        scene.wait_for_post("Finished rounds stay on the record").await;
        let counted =
            (how != StopBeforePlaying).then(|| BoardRow { name: "Aisha".into(), rounds: 1, losses: 1, wins: 0 });
        assert_eq!(scene.leaderboard(aisha).await.pop(), counted, "{how:?}");
    }
}

#[tokio::test]
async fn the_only_person_who_is_not_away_dodges_no_loss_by_stopping() {
    let scene = Scene::new().await;
    let people @ [aisha, _] = scene.people(["Aisha", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "timer": "off" }), &[], &["3♥ 4♥", "2♥"]).await;

    scene.play_card(aisha, "3♥").await;
    scene.advance_far(10 * 60).await;
    scene.wait_for_post("Hassan is away").await;
    stop_and_confirm(&scene, aisha).await;
    assert_eq!(
        scene.leaderboard(aisha).await,
        [
            BoardRow { name: "Hassan".into(), rounds: 1, losses: 0, wins: 0 },
            BoardRow { name: "Aisha".into(), rounds: 1, losses: 1, wins: 0 }
        ]
    );
}

#[tokio::test]
async fn stopping_a_solo_match_after_one_card_wins_nothing() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    scene.deal_hands(&[aisha], json!({ "solo": true, "seats": 2, "rounds": 1 }), &[], &["A♠ 2♠", "3♠ 4♠ 5♠"]).await;

    scene.play_card(aisha, "A♠").await;
    scene.wait_for_post("clean, Aisha leads").await;
    let question = scene.run(aisha, "stop").await;
    assert_eq!(scene.discord.press(aisha, question.message(), "Cancel").await.text(), "Nothing was changed.");

    stop_and_confirm(&scene, aisha).await;
    scene.wait_for_post("🏆 Aisha (left early) wins the match!").await;
    assert_eq!(scene.leaderboard(aisha).await, [BoardRow { name: "Aisha".into(), rounds: 1, losses: 0, wins: 0 }]);
}

#[tokio::test]
async fn a_vote_can_be_withdrawn_and_a_moderator_is_asked_before_the_vote_button_closes_a_table() {
    let scene = Scene::new().await;
    let [aisha, hassan, moderator] = scene.people(["Aisha", "Hassan", "Mod"]);
    scene.discord.set_user_permissions(scene.guild, moderator, MEMBER | MANAGE_MESSAGES);
    scene.deal(&[aisha, hassan], json!({}), &[]).await;
    let vote = scene.run(aisha, "stop").await;
    let question = scene.discord.press(moderator, &scene.wait_for_button("Vote to stop").await, "Vote to stop").await;
    assert!(question.text().contains("Close this table for everyone"));

    scene.discord.press(aisha, vote.message(), "Withdraw my vote").await;
    assert!(scene.run(hassan, "stop").await.text().contains("1 of 2 needed"));
    scene.discord.press(moderator, question.message(), "Yes, stop").await;
    scene.wait_for_post("The match was stopped").await;
}

#[tokio::test]
async fn a_rematch_seats_nobody_in_an_unrelated_lobby() {
    let scene = Scene::new().await;
    let [aisha, zoya] = scene.people(["Aisha", "Zoya"]);
    scene.deal_hands(&[aisha], json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;

    scene.play_until(&[aisha], "Final standings").await;
    let standings = scene.wait_for_button("Rematch").await;
    scene.open_lobby(&[zoya], json!({})).await;
    assert!(scene.discord.press(aisha, &standings, "Rematch").await.text().contains("already going on here"));
    assert!(scene.run(aisha, "hand").await.text().contains("You have no seat"));
}
