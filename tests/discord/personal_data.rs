//! Export, erasure and the leaderboard's reset.

use serde_json::json;
use standin::{
    UserId,
    permissions::{MANAGE_GUILD, MEMBER},
};

use crate::support::{BoardRow, Scene, eventually_true};

/// Hassan has lost the first round of three, and the second is dealt.
async fn after_one_round() -> (Scene, [UserId; 2]) {
    let scene = Scene::new().await;
    let people = scene.people(["Aisha", "Hassan'); DROP--"]);
    scene.deal_hands(&people, json!({ "seats": 2 }), &[], &["2♠", "3♠ 4♠"]).await;
    scene.play_until(&people, "Round 2 of 3 is dealt").await;
    (scene, people)
}

async fn totals_equal_a_recount(scene: &Scene) -> bool {
    let sql = "SELECT NOT EXISTS (SELECT * FROM totals EXCEPT SELECT * FROM recounted_totals)
                  AND NOT EXISTS (SELECT * FROM recounted_totals EXCEPT SELECT * FROM totals)";
    sqlx::query_scalar(sql).fetch_one(&mut scene.open_database().await).await.unwrap()
}

#[tokio::test]
async fn an_export_holds_my_data_and_nobody_elses() {
    let (scene, [aisha, hassan]) = after_one_round().await;
    scene.set_preference(hassan, "Mention me on my turn", "Never").await;

    let data = scene.export(hassan).await;
    assert_eq!(data["names"], json!([{ "server_id": scene.guild.to_string(), "name": "Hassan'); DROP--" }]));
    assert_eq!(data["preferences"]["pings"], json!("never"));
    assert_eq!(data["tables"].as_array().unwrap().len(), 1);

    let [round] = &data["rounds"].as_array().unwrap()[..] else { panic!("{data}") };
    assert_eq!(round["place"], json!(2));
    assert_eq!(round["lost"], json!(true));
    assert_eq!(round["preset"], json!("bondi"));

    let [rating] = &data["ratings"].as_array().unwrap()[..] else { panic!("{data}") };
    assert_eq!(round["rating"], json!(977.4));
    assert_eq!(round["cuts_taken"], json!(0));
    assert_eq!(rating["rated_rounds"], json!(1));
    assert!(!data.to_string().contains("Aisha") && !data.to_string().contains(&aisha.to_string()));
}

#[tokio::test]
async fn erasing_mid_match_leaves_no_trace_and_spares_the_others() {
    let (mut scene, [aisha, hassan]) = after_one_round().await;
    let first_channel = scene.channel;
    let before = scene.export(aisha).await;
    let stats_before = scene.run(aisha, "stats").await.text();
    scene.move_to_new_channel();
    scene.open_lobby(&[hassan, aisha], json!({})).await;

    let menu = scene.run(hassan, "preferences").await.message().clone();
    let question = scene.discord.press(hassan, &menu, "Erase my data").await;
    assert!(scene.discord.press(hassan, question.message(), "Cancel").await.text().contains("Your preferences"));
    assert_eq!(scene.leaderboard(aisha).await.len(), 2);
    let question = scene.discord.press(hassan, &menu, "Erase my data").await;
    assert!(scene.discord.press(hassan, question.message(), "Yes, erase it").await.text().contains("is erased"));

    let data = scene.export(hassan).await;
    assert_eq!([&data["names"], &data["rounds"], &data["ratings"], &data["tables"]], [&json!([]); 4]);
    let after = scene.export(aisha).await;
    assert_eq!(after["rounds"], before["rounds"]);
    assert_eq!(after["ratings"], before["ratings"]);
    assert_eq!(scene.run(aisha, "stats").await.text(), stats_before);
    assert_eq!(scene.query_number("SELECT count(rating) FROM results").await, 1);

    for file in [scene.database(), scene.database().with_extension("db-wal")] {
        let bytes = std::fs::read(file).unwrap_or_default();
        for trace in [b"Hassan".to_vec(), hassan.to_string().into_bytes(), hassan.0.to_be_bytes().to_vec()] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace));
        }
    }

    scene.wait_for_post("👑 Aisha (host)").await;
    scene.channel = first_channel;
    scene.restart().await;
    scene.run(aisha, "hand").await;
    scene.play_until(&[aisha], "Final standings").await;
    let board = scene.leaderboard(aisha).await;
    assert!(matches!(&board[..], [BoardRow { name, rounds: 3, .. }] if name == "Aisha"), "{board:?}");
    assert!(totals_equal_a_recount(&scene).await);
}

#[tokio::test]
async fn only_looking_stores_nothing_and_erasure_goes_by_key_even_into_a_table_that_was_set_aside() {
    let mut scene = Scene::new().await;
    let [aisha, zoya] = scene.people(["Aisha", "Zoya"]);
    scene.open_lobby(&[aisha], json!({})).await;
    for command in ["hand", "stop", "leaderboard", "stats", "preferences"] {
        scene.run(zoya, command).await;
    }

    assert_eq!(scene.query_number("SELECT count(*) FROM people").await, 1);

    // A name that looks like the stored form of another person.
    scene.move_to_new_channel();
    let [mimic] = scene.people([r#""id":1,"#]);
    scene.open_lobby(&[mimic], json!({})).await;
    assert_eq!(scene.export(aisha).await["tables"].as_array().unwrap().len(), 1);

    scene.stop_bot();
    let damage = "UPDATE tables SET state = 'Aisha, damaged' WHERE id = (SELECT min(id) FROM tables)";
    scene.execute(damage).await;
    scene.start_bot().await;
    let question = scene.discord.press(aisha, scene.run(aisha, "preferences").await.message(), "Erase my data").await;
    assert!(scene.discord.press(aisha, question.message(), "Yes, erase it").await.text().contains("is erased"));
    assert_eq!(scene.query_number("SELECT count(*) FROM tables WHERE instr(state, 'Aisha')").await, 0);
    assert_eq!(scene.query_number("SELECT count(*) FROM tables").await, 1);
}

#[tokio::test]
async fn a_manager_resets_the_leaderboard_after_confirming() {
    let (scene, people @ [aisha, hassan]) = after_one_round().await;
    scene.discord.set_user_permissions(scene.guild, aisha, MEMBER | MANAGE_GUILD);
    let menu = scene.run(aisha, "settings").await;
    let question = scene.discord.press(aisha, menu.message(), "Reset leaderboard").await.message().clone();
    let confirm = &question.button("Yes, reset it").unwrap().custom_id;
    let forged = scene.discord.press_id(hassan, &scene.wait_for_button("My hand").await, confirm).await;
    assert!(forged.text().contains("Manage Server"));
    assert_eq!(scene.leaderboard(aisha).await.len(), 2);

    scene.discord.press(aisha, &question, "Yes, reset it").await;
    assert_eq!(scene.leaderboard(aisha).await, []);
    assert!(scene.run(aisha, "stats").await.text().contains("You haven't finished a round"));

    scene.play_until(&people, "Final standings").await;
    assert_eq!(scene.leaderboard(aisha).await.iter().map(|row| row.rounds).collect::<Vec<_>>(), [2, 2]);
    let stats = scene.run(aisha, "stats").await;
    assert!(stats.text().contains("in 2 rounds") && stats.text().contains("8 more rated rounds"), "{}", stats.text());

    // One round between two new players moves each by 23 points.
    let chart = stats.message().attachments[0].description.as_ref().unwrap();
    assert!(chart.contains("from 1023 to") || chart.contains("from 977 to"), "{chart}");
    assert!(totals_equal_a_recount(&scene).await);
}

#[tokio::test]
async fn with_a_reader_in_the_way_erasure_says_so_and_is_finished_once_it_has_gone() {
    let scene = Scene::new().await;
    let people @ [aisha, _] = scene.people(["Xanthippe", "Hassan"]);
    scene.deal_hands(&people, json!({ "seats": 2, "rounds": 1 }), &[], &["2♠", "3♠ 4♠"]).await;

    scene.play_until(&people, "Final standings").await;
    let mut reader = scene.open_database().await;
    sqlx::raw_sql("BEGIN; SELECT * FROM names").execute(&mut reader).await.unwrap();
    let menu = scene.run(aisha, "preferences").await.message().clone();
    scene.discord.press_id(aisha, &menu, r#"{"data":"confirm-erase"}"#).await;
    let is_honest = |answer: &standin::Message| answer.text().contains("as soon as it finishes");
    scene.discord.wait_until("the answer", |discord| discord.message(menu.id).filter(is_honest)).await;

    let is_in_a_file = || {
        ["db", "db-wal"].iter().any(|extension| {
            let bytes = std::fs::read(scene.database().with_extension(extension)).unwrap_or_default();
            bytes.windows(9).any(|window| window == b"Xanthippe")
        })
    };
    // Closing a file drops the process's locks on it, so the files are read only once the reader has finished.
    sqlx::raw_sql("COMMIT").execute(&mut reader).await.unwrap();
    assert!(is_in_a_file());
    let traces_are_gone = async || {
        scene.advance(5);
        !is_in_a_file()
    };
    eventually_true("the last traces to go", traces_are_gone).await;
}

#[tokio::test]
async fn an_answer_with_a_file_is_deferred_first() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let menu = scene.run(aisha, "preferences").await;
    let answer = scene.discord.press(aisha, menu.message(), "Export my data").await;
    assert_eq!(answer.kind, standin::AnswerKind::DeferredUpdate);
}
