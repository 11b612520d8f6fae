//! Who reads which language, and whether each fits Discord and keeps its cards in order.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::json;
use standin::{Button, Message, UserId};
use unicode_bidi::{BidiInfo, Level};

use crate::support::Scene;

#[derive(Clone, Copy, PartialEq)]
struct Language {
    /// The language's name in the menus.
    label: &'static str,
    /// The first character of its script's Unicode block.
    script_start: char,
}

const DHIVEHI: Language = Language { label: "ދިވެހި (Dhivehi)", script_start: '\u{780}' };
const HINDI: Language = Language { label: "हिन्दी (Hindi)", script_start: '\u{900}' };
const URDU: Language = Language { label: "اردو (Urdu)", script_start: '\u{600}' };

/// Whether the text has more than a few letters of the language's script.
fn is_in(language: Language, text: &str) -> bool {
    let start = u32::from(language.script_start);
    let script = start..start + 0x80;
    text.chars().filter(|&letter| script.contains(&u32::from(letter))).count() > 10
}

/// Finds an enabled button by a part of its id, because labels differ between languages.
fn button<'a>(message: &'a Message, id_part: &str) -> Option<&'a Button> {
    message.buttons().into_iter().find(|button| !button.disabled && button.custom_id.contains(id_part))
}

async fn press(scene: &Scene, user: UserId, message: &Message, id_part: &str) -> standin::Answer {
    let button = button(message, id_part).unwrap_or_else(|| panic!("no {id_part} on {message}"));
    scene.discord.press_id(user, message, &button.custom_id).await
}

async fn post_with(scene: &Scene, id_part: &str) -> Message {
    scene.discord.wait_until(id_part, |_| scene.posts().into_iter().rfind(|post| button(post, id_part).is_some())).await
}

async fn play_to_the_end(scene: &Scene, user: UserId) {
    loop {
        let next = |_: &_| {
            let view = scene.discord.view(user, scene.channel);
            let is_over = view.iter().any(|message| button(message, "rematch").is_some());
            let hand = view.into_iter().rfind(|message| button(message, "refresh").is_some());
            if is_over { Some(None) } else { hand.filter(|hand| hand.content.contains("👉")).map(Some) }
        };
        let Some(hand) = scene.discord.wait_until("a turn or the end", next).await else { return };

        let wanted = if button(&hand, r#""play""#).is_some() { r#""play""# } else { r#""tab""# };
        let is_wanted = |button: &&Button| !button.disabled && button.custom_id.contains(wanted);
        let buttons: Vec<_> = hand.buttons().into_iter().filter(is_wanted).collect();
        scene.discord.press_id(user, &hand, &scene.pick_button(&hand, &buttons).custom_id).await;
    }
}

fn cards_of(text: &str) -> Vec<String> {
    static CARD: LazyLock<Regex> = LazyLock::new(|| Regex::new("(10|[2-9JQKA])[♠♥♦♣]").unwrap());
    CARD.find_iter(text).map(|found| found.as_str().to_owned()).collect()
}

/// The cards of a line from left to right, as a client with this base direction would draw it.
fn cards_as_drawn(line: &str, base: Option<Level>) -> Vec<String> {
    let bidi = BidiInfo::new(line, base);
    cards_of(&bidi.reorder_line(&bidi.paragraphs[0], 0..line.len()))
}

#[tokio::test]
async fn private_messages_follow_the_player_and_public_ones_the_server() {
    let scene = Scene::new().await;
    let people @ [aisha, hassan, zoya] = scene.people(["Aisha", "Hassan", "Zoya"]);
    scene.discord.set_guild_locale(scene.guild, "hi");
    scene.discord.set_locale(hassan, "hi");
    scene.discord.set_locale(zoya, "hi");
    scene.discord.set_locale(aisha, "fr");
    assert!(is_in(HINDI, &scene.run(aisha, "leaderboard").await.text()));

    scene.discord.set_locale(zoya, "en-GB");
    assert!(is_in(URDU, &scene.set_preference(zoya, "Language", URDU.label).await));
    scene.set_server_setting("Language of the table", DHIVEHI.label).await;

    scene.start(aisha, json!({})).await;
    let lobby = post_with(&scene, "join").await;
    for (user, id) in [(hassan, "join"), (zoya, "join"), (aisha, "deal")] {
        press(&scene, user, &lobby, id).await;
    }

    let table = post_with(&scene, "my-hand").await;
    assert!(is_in(DHIVEHI, &lobby.text()) && is_in(DHIVEHI, &table.text()));
    let mut hands = Vec::new();
    for user in people {
        hands.push(press(&scene, user, &table, "my-hand").await.text());
    }
    assert!(is_in(DHIVEHI, &hands[0]) && is_in(HINDI, &hands[1]) && is_in(URDU, &hands[2]), "{hands:?}");

    // A computer has one name at a table, whatever the reader's language.
    let computer = Regex::new(r"(\p{Thaana}+)\W*🤖").unwrap().captures(&table.text()).unwrap()[1].to_owned();
    assert!(hands.iter().all(|hand| hand.contains(&computer)), "{computer} in {hands:?}");

    let direct = scene.discord.open_dm(zoya);
    scene.discord.command(zoya, direct, "bondi start", json!({})).await;
    let first_post = scene.discord.wait_until("a table", |discord| discord.public(direct).into_iter().next()).await;
    assert!(is_in(URDU, &first_post.text()));
    let described = scene.discord.commands()[0]["description_localizations"]["hi"].to_string();
    assert!(is_in(HINDI, &described), "{described}");
}

#[tokio::test]
async fn thirteen_seats_fit_in_every_language_and_cards_keep_their_order() {
    let emoji = Regex::new(r"<:\w+:\d+>").unwrap();
    for language in [DHIVEHI, HINDI, URDU] {
        let scene = Scene::with_pictures().await;
        let [me] = scene.people(["عائشة محمد عبد الرحمن الطويلة جدا"]);
        scene.set_preference(me, "Language", language.label).await;
        scene.set_server_setting("Language of the table", language.label).await;
        scene.start(me, json!({ "solo": true, "rules": "donkey", "seats": 13, "rounds": 1 })).await;
        play_to_the_end(&scene, me).await;
        for command in ["rules", "review", "stats", "leaderboard", "preferences"] {
            assert!(is_in(language, &scene.run(me, command).await.text()), "{command}");
        }

        let mut checked = 0;
        for message in scene.discord.history().iter().filter(|message| message.attachments.is_empty()) {
            let text = emoji.replace_all(&message.content, "\u{fffc}");
            // In a sentence, cards come in the sentence's own order.
            let is_row = |line: &&str| cards_of(line).len() > 1 && !line.contains(['.', '۔']);
            for line in text.lines().filter(is_row) {
                let written = cards_of(line);
                for base in [None, Some(Level::ltr()), Some(Level::rtl()).filter(|_| language != HINDI)] {
                    assert_eq!(cards_as_drawn(line, base), written, "{line}");
                }
                checked += 1;
            }
        }
        assert!(checked > 10);
    }
}
