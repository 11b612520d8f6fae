//! The page's engine, built natively. `client/browser/engine.spec.ts` checks that the WebAssembly build agrees.

use bondi::internals::answer_offline;
use serde_json::{Value, json};

/// Stands in for the page, which stores what the engine returns.
#[derive(Default)]
struct Device {
    ledger: Value,
    calls: u64,
}

impl Device {
    fn reply(&mut self, call: Value) -> Value {
        self.calls += 1;
        let request = json!({
            "call": call,
            "language": "en",
            "seed": self.calls.to_le_bytes().repeat(4),
            "now": self.calls,
            "pace_ms": 0,
            "preferences": {},
            "ledger": self.ledger,
        });
        serde_json::from_str(&answer_offline(request.to_string().as_bytes())).unwrap()
    }

    /// Makes a call that must succeed, stores any ledger in the reply, and returns the reply's body.
    fn ask(&mut self, call: Value) -> Value {
        let mut reply = self.reply(call);
        assert_ne!(reply["type"], "problem", "{reply}");
        if reply["body"]["ledger"].is_string() {
            self.ledger = reply["body"]["ledger"].clone();
        }
        reply["body"].take()
    }

    /// Returns the body of the answer.
    fn query(&mut self, query: Value, games: &[&Value]) -> Value {
        self.ask(json!({ "type": "query", "query": query, "games": games, "name": "Aisha" }))["body"].take()
    }

    /// Makes a call that must fail, and returns the problem's code.
    fn refusal(&mut self, call: Value) -> Value {
        let mut reply = self.reply(call);
        assert_eq!(reply["type"], "problem", "{reply}");
        reply["body"]["code"].take()
    }

    fn deal(&mut self, values: Value) -> Value {
        self.ask(json!({ "type": "deal", "name": "Aisha", "choices": { "values": values } }))
    }

    /// Plays the match to its end, with a legal card on each of the player's turns.
    fn play_out(&mut self, mut played: Value) -> Value {
        while played["view"]["standings"].is_null() {
            let view = &played["view"];
            let game = &played["game"];
            let cards = view["felt"]["playable"].as_array().unwrap();
            let varied_index = (self.calls * 7 / 5) as usize % cards.len().max(1);
            let call = match cards.get(varied_index) {
                Some(card) => {
                    let intent = json!({ "type": "play", "turn": view["turn"], "card": card });
                    json!({ "type": "act", "game": game, "intent": intent })
                }
                None => json!({ "type": "advance", "game": game }),
            };

            played = self.ask(call);
            assert!(self.calls < 5000, "the match is stuck");
        }
        played
    }

    fn statistics(&mut self) -> String {
        self.query(json!({ "type": "statistics" }), &[])["lines"].to_string()
    }
}

#[test]
fn every_preset_plays_to_its_end_from_nothing_but_the_stored_game_and_each_round_counts_once() {
    let mut device = Device::default();
    for preset in ["bondi", "getaway", "punjab", "kazhutha", "donkey"] {
        let dealt = device.deal(json!({ "preset": preset, "level": "normal", "scoring": "losses", "rounds": "3" }));
        let ended = device.play_out(dealt);
        device.ask(json!({ "type": "act", "game": ended["game"] }));
    }
    assert!(device.statistics().contains("in 15 rounds"), "{}", device.statistics());
}

#[test]
fn a_round_in_play_has_no_review_and_a_stale_card_is_refused() {
    let mut device = Device::default();
    let game = device.deal(json!({}))["game"].take();
    let review = json!({ "type": "query", "query": { "type": "review", "round": 1 }, "games": [game], "name": "" });
    assert_eq!(device.refusal(review), "refused");

    let stale = json!({ "type": "act", "game": game, "intent": { "type": "play", "turn": 99, "card": "AS" } });
    assert_eq!(device.refusal(stale), "refused");
}

const STORED: &str = include_str!("../fixtures/offline-1.json");

#[test]
fn what_a_device_stored_in_format_1_plays_on() {
    let stored: Value = serde_json::from_str(STORED).unwrap();
    let mut device = Device { ledger: stored["ledger"].clone(), calls: 0 };
    assert!(device.statistics().contains("in 1 round"));

    let played = device.ask(json!({ "type": "act", "game": stored["game"] }));
    assert_eq!(played["view"]["felt"]["hand"], stored["hand"]);
    device.play_out(played);
    assert!(device.statistics().contains("in 2 rounds"));

    // Playing on from a link, with every hand seen, counts for nothing.
    let steps = device.ask(json!({ "type": "replay", "replay": stored["replay"], "names": [] }))["steps"].take();
    let taken =
        device.ask(json!({ "type": "play-on", "replay": stored["replay"], "step": 5, "name": "", "level": "easy" }));
    assert_eq!(taken["view"]["felt"]["hand"], steps[5]["felt"]["hand"]);
    device.play_out(taken);
    assert!(device.statistics().contains("in 2 rounds"));
}

#[test]
fn a_damaged_or_later_game_is_named_as_such_and_a_damaged_ledger_stops_no_game() {
    let stored: Value = serde_json::from_str(STORED).unwrap();
    let game = stored["game"].as_str().unwrap();
    let mut device = Device { ledger: json!("{"), calls: 0 };

    let truncated = &game[..game.len() / 2];
    let later_format = game.replacen(r#""format":1"#, r#""format":2"#, 1);
    let duplicate_card = game.replace("AS", "KS");
    for bad in [truncated, "", &later_format, &duplicate_card] {
        assert_eq!(device.refusal(json!({ "type": "act", "game": bad })), "damaged");
    }

    let played = device.ask(json!({ "type": "act", "game": game }));
    device.play_out(played);
    assert_eq!(device.ledger, "{");
}

#[test]
#[ignore = "writes the fixture of a new format"]
fn write_the_fixture() {
    let mut device = Device::default();
    let dealt = device.deal(json!({ "rounds": "1", "level": "easy" }));
    let ended = device.play_out(dealt)["game"].take();
    let replay = device.query(json!({ "type": "review" }), &[&ended])["replay"].take();
    let dealt = device.ask(json!({ "type": "rematch", "game": ended }));
    let next = device.ask(json!({ "type": "advance", "game": dealt["game"] }));

    let hand = &next["view"]["felt"]["hand"];
    let stored = json!({ "ledger": device.ledger, "replay": replay, "game": next["game"], "hand": hand });
    std::fs::write(std::env::var("BONDI_FIXTURE").unwrap(), format!("{stored:#}\n")).unwrap();
}
