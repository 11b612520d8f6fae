//! Tables for invited people, or for one role.

use serde_json::json;

use crate::support::Scene;

#[tokio::test]
async fn only_invited_people_join_a_lobby_its_match_and_its_rematch() {
    let mut scene = Scene::new().await;
    let [aisha, hassan, zoya, imran] = scene.people(["Aisha", "Hassan", "Zoya", "Imran"]);
    let invited = format!("<@{hassan}>, and <@!{zoya}>");
    let lobby = scene.open_lobby(&[aisha], json!({ "invite": invited, "level": "easy" })).await;
    assert!(lobby.text().contains(&format!("By invitation. <@{hassan}>, <@{zoya}>")), "{lobby}");
    assert!(scene.discord.press(imran, &lobby, "Join").await.text().contains("for invited people"));
    assert!(scene.discord.press(hassan, &lobby, "Join").await.text().contains("You have a seat"));

    scene.restart().await;
    let invite = async |by| scene.discord.command(by, scene.channel, "bondi invite", json!({ "player": imran })).await;
    assert!(invite(hassan).await.text().contains("host"));
    scene.discord.press(aisha, &lobby, "Deal").await;

    let table = scene.wait_for_button("Join next round").await;
    assert!(scene.discord.press(imran, &table, "Join next round").await.text().contains("for invited people"));
    assert!(invite(hassan).await.text().contains("may join now"));
    scene.discord.press(imran, &table, "Join next round").await;
    scene.fetch_hands(&[hassan]).await;
    scene.play_until(&[aisha, hassan, imran], "Final standings").await;

    scene.discord.press(imran, &scene.wait_for_button("Rematch").await, "Rematch").await;
    let lobby = scene.wait_for_button("Deal").await;
    assert!(scene.discord.press(zoya, &lobby, "Join").await.text().contains("for invited people"));
    assert!(scene.discord.press(aisha, &lobby, "Join").await.text().contains("You have a seat"));
    assert_eq!(scene.discord.pings(zoya), []);
}

#[tokio::test]
async fn a_table_can_be_kept_for_a_role() {
    let scene = Scene::new().await;
    let [aisha, hassan, zoya] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.discord.give_role(hassan, 77);
    scene.discord.give_role(zoya, 78);
    let lobby = scene.open_lobby(&[aisha], json!({ "invite": "<@&77>" })).await;
    assert!(lobby.text().contains("By invitation. <@&77>"));
    assert!(scene.discord.press(zoya, &lobby, "Join").await.text().contains("for invited people"));
    assert!(scene.discord.press(hassan, &lobby, "Join").await.text().contains("You have a seat"));
}

#[tokio::test]
async fn an_invitation_that_would_leave_someone_out_opens_nothing() {
    let scene = Scene::new().await;
    let crowd: String = (1..=25).map(|id| format!("<@{id}>")).collect();
    for (options, refusal) in [
        (json!({ "invite": "Hassan" }), "pick each person"),
        (json!({ "invite": "<@5> @Hassan" }), "pick each person"),
        (json!({ "invite": "@Hassan <@5>" }), "pick each person"),
        (json!({ "invite": "<@&5> <@&6>" }), "pick one role"),
        (json!({ "invite": "<@&7♠" }), "pick each person"),
        (json!({ "invite": "<#5>" }), "pick each person"),
        (json!({ "invite": "<@0>" }), "pick each person"),
        (json!({ "invite": "<@5>", "solo": true }), "A solo game has no guests"),
        (json!({ "invite": crowd }), "holds 25 people"),
    ] {
        let [host] = scene.people(["Aisha"]);
        let answer = scene.start(host, options.clone()).await.text();
        assert!(answer.contains(refusal), "{options}: {answer}");
    }
    assert_eq!(scene.posts(), []);
}

#[tokio::test]
async fn an_invited_person_who_erases_their_data_leaves_the_list() {
    let scene = Scene::new().await;
    let [aisha, hassan] = scene.people(["Aisha", "Hassan"]);
    let lobby = scene.open_lobby(&[aisha], json!({ "invite": format!("<@{hassan}>") })).await;
    let menu = scene.run(hassan, "preferences").await;
    let answer = scene.discord.press_id(hassan, menu.message(), r#"{"data":"confirm-erase"}"#).await;
    assert!(answer.text().contains("erased"));

    let is_gone = |lobby: &standin::Message| !lobby.text().contains(&hassan.to_string());
    scene.discord.wait_until("a shorter list", |discord| discord.message(lobby.id).filter(is_gone)).await;
}
