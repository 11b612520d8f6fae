//! Names that try to be markup, mentions or a change of direction.

use regex::Regex;
use serde_json::json;
use standin::Message;

use crate::support::{Scene, audit_posts};

const ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

/// Thirteen names of up to Discord's 32 characters. `Q` marks where markup would take effect.
fn awkward_names(victim: impl std::fmt::Display) -> Vec<String> {
    let short =
        ["@everyone", "@here", "**Q**||Q||", "`Q`~~Q~~_Q_", "[Q](http://q.x)", "# Q\n> Q", "\u{202e}Q\u{2067}Q"];
    let long = [
        format!("<@{victim}>"),
        "عائشة بنت عبد الله ١٢٣ (الأولى)".into(),
        "ޢާއިޝަތު 12 ޙަސަން".into(),
        "\u{1e900}".repeat(32),
        "\u{1e900}".repeat(32),
        "👩‍👩‍👧‍👦".repeat(4) + "🇲🇻🇲🇻",
    ];
    short.map(String::from).into_iter().chain(long).collect()
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{1e900}'..='\u{1e95f}')
}

/// Whether a line reads from left to right: all its right-to-left text is in Unicode isolates, and no card is.
fn keeps_its_order(line: &str) -> bool {
    let mut isolated = false;
    for character in line.chars() {
        let is_allowed = match character {
            // Isolates must open and close in turn.
            ISOLATE | END_OF_ISOLATE => {
                let was_isolated = isolated;
                isolated = character == ISOLATE;
                isolated != was_isolated
            }
            // These are the other characters that change the direction of text.
            '\u{202a}'..='\u{202e}' | '\u{2066}' | '\u{2067}' => false,
            '♠' | '♥' | '♦' | '♣' => !isolated,
            _ => isolated || !is_right_to_left(character),
        };
        if !is_allowed {
            return false;
        }
    }
    !isolated
}

/// A message's lines and its buttons' labels.
fn texts(message: &Message) -> Vec<String> {
    let labels = message.buttons().into_iter().map(|button| button.label.clone());
    message.text().lines().map(String::from).chain(labels).collect()
}

#[tokio::test]
async fn thirteen_awkward_names_stay_text_ping_nobody_and_fit() {
    let scene = Scene::new().await;
    let [bystander] = scene.people(["Zoya"]);
    let people: Vec<_> = awkward_names(bystander).iter().map(|name| scene.discord.add_user(name)).collect();
    scene.deal(&people, json!({ "rules": "kazhutha", "rounds": 1 }), &[]).await;
    assert_eq!(scene.stored_rounds().await[0].held.iter().map(|hand| hand.len()).sum::<usize>(), 104);

    scene.play_until(&people, "Final standings").await;
    audit_posts(&scene).await;
    assert!(scene.leaderboard(bystander).await.len() >= 10);

    let markup = format!(r"@everyone|@here|<@{bystander}|[^\\](\|\||~~|`|_|\[)Q|Q(\|\||~~|`|_|\])|http:|^[#>] Q|\*Q\*");
    let markup = Regex::new(&markup).unwrap();
    let lines: Vec<String> = scene.discord.history().iter().flat_map(texts).collect();
    for line in &lines {
        assert!(!markup.is_match(line) && keeps_its_order(line), "{line:?}");
    }

    assert!(lines.iter().any(|line| line.contains("عائشة") && line.contains('♠')));
    assert!(scene.discord.pings(bystander).is_empty());
    // The checks themselves must see through a name that is shown as it was written.
    for name in &awkward_names(bystander)[..12] {
        assert!(markup.is_match(&format!(" {name}").replace(" #", "#")) || !keeps_its_order(name), "{name:?}");
    }
}
