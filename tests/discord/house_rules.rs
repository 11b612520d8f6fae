//! The menus, and the rules in words.

use serde_json::json;
use standin::permissions::{MANAGE_GUILD, MEMBER};

use crate::support::{Scene, eventually};

#[tokio::test]
async fn every_value_that_a_menu_offers_is_taken() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    let menu = scene.discord.press(aisha, &lobby, "House rules").await.message().clone();
    for setting in menu.selects()[0].options.iter().rev() {
        let opened = scene.discord.select(aisha, &menu, "Choose a setting", &[&setting.label]).await;
        let value_menu = opened.message().selects().get(1).map(|select| select.options.clone());
        let Some(values) = value_menu else {
            assert!(setting.label == "Turn timer" && opened.message().button("Type a value").is_some());
            continue;
        };

        // Some time must pass, or so many presses would hit the rate limit.
        scene.advance(5);
        // In reverse order, scoring ends up on losses, so the menu still offers the number of rounds.
        for value in values.iter().rev() {
            let said = scene.change_setting(aisha, &menu, &setting.label, &value.label).await;
            assert!(said.ends_with(&format!("✅ {}: {}", setting.label, value.label)), "{said}");
        }
    }
}

#[tokio::test]
async fn the_lobby_and_the_rules_command_tell_the_rules_in_force() {
    let scene = Scene::new().await;
    let [aisha, zoya] = scene.people(["Aisha", "Zoya"]);
    let plain = scene.run(zoya, "rules").await.text();
    assert!(plain.contains("a Bondi") && plain.contains("**A trick**") && plain.contains("**Tips**"));
    assert!(!plain.contains("trump") && !plain.contains("whole hand"));

    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    let menu = scene.discord.press(aisha, &lobby, "House rules").await.message().clone();
    for (setting, value, said) in [
        ("Rules", "Donkey", "✅"),
        ("Seats", "9", "two decks"),
        ("Penalty target", "31", "Penalty target can be: 3 to 30"),
        ("Penalty target", " 12 ", "✅"),
        ("Round limit", "4", "✅"),
        ("Turn timer", "off", "no turn timer"),
        ("Taking a hand", "Anyone", "✅"),
        ("First trick", "Safe", "✅"),
        ("Drawing from the waste", "Duel", "✅"),
        ("Handicap", "On", "✅"),
    ] {
        let answer = scene.change_setting(aisha, &menu, setting, value).await;
        assert!(answer.contains(said), "{answer}");
    }

    scene.wait_for_post("penalty points to 12 or until round 4").await;
    scene.discord.restart_app(zoya);
    scene.run(zoya, "rules").await;
    let told = || scene.discord.view(zoya, scene.channel).iter().map(standin::Message::text).collect::<String>();
    let told = scene.discord.wait_until("the tips", |_| Some(told()).filter(|told| told.contains("**Tips**"))).await;
    for rule in ["a donkey", "goes clockwise", "you must trump", "There are two decks", "has 12, or after round 4"] {
        assert!(told.contains(rule), "{rule} in {told}");
    }
}

#[tokio::test]
async fn a_servers_settings_need_the_permission_and_shape_its_new_tables() {
    let mut scene = Scene::new().await;
    let people @ [aisha, hassan, _] = scene.people(["Aisha", "Hassan", "Zoya"]);

    assert!(scene.run(aisha, "settings").await.text().contains("**Manage Server**"));
    scene.discord.set_user_permissions(scene.guild, aisha, MEMBER | MANAGE_GUILD);
    let menu = scene.run(aisha, "settings").await.message().clone();
    for (setting, value) in
        [("Rules", "Getaway"), ("Seats", "3"), ("Feed", "Every trick"), ("Word for the loser", "**Bhabhi** @everyone")]
    {
        assert!(scene.change_setting(aisha, &menu, setting, value).await.contains('✅'));
    }

    let games = scene.discord.add_channel(scene.guild);
    scene.discord.select(aisha, &menu, "Channels for games (none for all)", &[&games.to_string()]).await;
    scene.discord.set_user_permissions(scene.guild, aisha, MEMBER);
    let refused = scene.discord.select(aisha, &menu, "Choose a setting", &["Feed"]).await;
    assert!(refused.text().contains("**Manage Server**"));

    scene.restart().await;
    assert!(scene.start(hassan, json!({})).await.text().contains(&format!("Play in <#{games}>")));
    scene.channel = scene.discord.add_thread(games);
    scene.deal_hands(&people, json!({ "rounds": 1 }), &[], &["A♠ 2♥", "3♠ 3♥", "4♠ K♥ 5♦"]).await;
    scene.play_until(&people, "Final standings").await;
    scene.wait_for_post("Zoya is the \\*\\*Bhabhi\\*\\* @\u{200b}everyone!").await;
    let tricks = |text: String| text.matches("   clean").count();
    assert_eq!(scene.posts().iter().map(|post| tricks(post.text())).collect::<Vec<_>>(), [1, 1, 0, 0]);
}

#[tokio::test]
async fn a_form_that_was_cancelled_can_be_opened_again() {
    let scene = Scene::new().await;
    let [aisha] = scene.people(["Aisha"]);
    let lobby = scene.open_lobby(&[aisha], json!({})).await;
    let menu = scene.discord.press(aisha, &lobby, "House rules").await;
    let opened = scene.discord.select(aisha, menu.message(), "Choose a setting", &["Turn timer"]).await;
    let open = async || scene.discord.press(aisha, opened.message(), "Type a value").await.modal;
    eventually("the form", open).await;
    let form = eventually("the form again", open).await;
    assert!(scene.discord.submit(aisha, &form, &["90s"]).await.text().contains('✅'));
}
