//! Small positions with known answers, through `bondi replay`.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::bondi;

fn replay(record: &Value) -> Value {
    let output = bondi(&["replay", "-", "--json"], record.to_string());
    assert!(output.succeeded, "{}", output.stderr);
    serde_json::from_str(&output.stdout).unwrap()
}

/// Builds a round record in which seat 0 leads. Hands are separated by `/`, and moves by commas. The record has
/// format 2 if the rules name a trump rule, and otherwise format 1.
fn record(rules: Value, hands: &str, moves: &str) -> Value {
    let hands: Vec<Vec<&str>> = hands.split('/').map(|hand| hand.split_whitespace().collect()).collect();
    let moves: Vec<&str> = moves.split(", ").filter(|step| !step.is_empty()).collect();
    let format = if rules["trump"].is_string() { 2 } else { 1 };
    json!({ "format": format, "rules": rules, "hands": hands, "leader": 0, "moves": moves })
}

/// Replays the moves, and asserts that the answer has each field of `expected`.
#[track_caller]
fn check(rules: Value, hands: &str, moves: &str, expected: Value) {
    let answer = replay(&record(rules, hands, moves));
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&answer[field], value, "{field} after {moves}");
    }
}

/// Checks the reference cases in `../shared/cases`, if that folder exists.
#[test]
fn the_reference_cases_give_their_answers() {
    let read = |name| fs::read_to_string(Path::new(env!("BONDI_ROOT")).join("../shared/cases").join(name));
    let cases: Result<String, _> = ["rounds.jsonl", "punjab.jsonl", "donkey.jsonl"].into_iter().map(read).collect();
    let Ok(cases) = cases else {
        return eprintln!("skipped: there are no reference cases");
    };

    assert!(cases.lines().count() > 0);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        assert_eq!(replay(&case["record"]), case["expect"], "{}", case["name"]);
    }
}

#[test]
fn a_cut_ends_the_trick_and_brings_a_last_card_back() {
    let expected = json!({ "order": [2], "to_move": 1, "hands": [["7C"], ["8H", "2D", "JD"], [], ["3D"]] });
    check(json!({}), "2D 7C / JD / 8H / 3D", "2D, JD, 8H", expected);
}

#[test]
fn players_go_out_in_the_order_they_played_and_the_winner_last() {
    check(json!({}), "KD / 2D / 3D / 4D 9C / 5D 8C", "KD, 2D, 3D, 4D, 5D", json!({ "order": [1, 2, 0], "to_move": 3 }));
    check(json!({ "draw": "always" }), "5D / KD / 3D", "5D, KD, 3D", json!({ "order": [0, 2, 1], "loser": 1 }));
}

#[test]
fn punjab_has_a_safe_first_trick_draws_and_takes_by_anyone() {
    let punjab = || json!({ "preset": "Punjab" });
    let expected = json!({ "hands": [["7C"], ["8C"], ["9C"]], "legal": ["8C", "take 0", "take 1", "take 2"] });
    check(punjab(), "2D 7C / JD 8C / 5H 9C", "2D, JD, 5H", expected);
    check(punjab(), "KD / 2D 8C / 3D 9C", "KD, 2D, 3D, draw 4C", json!({ "order": [], "to_move": 1 }));
}

#[test]
fn a_cut_draw_ends_a_duel_unless_it_is_picked_up() {
    let hands = "KD / 2D 8C 9C";
    let moves = "KD, 2D, draw 4H, 8C";
    check(json!({ "draw": "duel" }), hands, moves, json!({ "loser": 0 }));
    let picks_up = || json!({ "draw": "duel", "cut_draw": "picks_up" });
    check(picks_up(), hands, moves, json!({ "finished": false, "to_move": 0, "hands": [["4H", "8C"], ["9C"]] }));
    check(picks_up(), "KD / 2D 8C", moves, json!({ "loser": 0 }));
}

#[test]
fn a_leader_without_the_ace_opens_with_any_card() {
    check(json!({ "opening": "ace" }), "2D 7C / AS", "", json!({ "legal": ["2D", "7C"] }));
    check(json!({ "opening": "ace" }), "AS 7C / 2D", "", json!({ "legal": ["AS"] }));
}

#[test]
fn a_draw_comes_from_the_waste_as_it_was_before_the_trick() {
    let answer = replay(&record(json!({ "draw": "duel" }), "KD / 2D 7C", "KD, 2D"));
    let draws = answer["legal"].as_array().unwrap();
    assert_eq!((draws.len(), &answer["to_move"]), (49, &json!(0)));
    assert!(!draws.contains(&json!("draw KD")) && !draws.contains(&json!("draw 2D")));

    let rest: Vec<_> =
        bondi::internals::cards::Hand::decks(1).iter().map(|card| card.code()).filter(|code| code != "AC").collect();
    check(json!({ "draw": "always" }), &format!("AC / {}", rest.join(" ")), "AC, 2C", json!({ "loser": 1 }));
}

#[test]
fn a_duel_needs_the_trick_to_have_been_between_the_last_two() {
    check(json!({ "draw": "duel" }), "KD / 2D / 3D 7C", "KD, 2D, 3D", json!({ "order": [1, 0, 2] }));
    let always = json!({ "draw": "always" });
    check(always.clone(), "KD / 2D / 3D 7C 8C", "KD, 2D, 3D, draw 9H, 7C", json!({ "order": [1, 2, 0] }));
    check(always, "KD / 2D 6C 5C / 3D 7C", "KD, 2D, 3D, draw 9H, 6C", json!({ "finished": false, "to_move": 0 }));
}

#[test]
fn forced_trump_is_set_at_once_must_be_played_and_ends_no_trick() {
    let forced = || json!({ "trump": "forced" });
    let hands = "KD 7S / 3C 8S / 9C 2C 6H / 4D 5S";
    check(forced(), hands, "KD, 3C", json!({ "trump": "C", "to_move": 2, "legal": ["2C", "9C"] }));
    check(forced(), hands, "KD, 3C, 2C, 4D", json!({ "to_move": 1, "legal": ["8S"] }));

    let refused = bondi(&["replay", "-"], record(forced(), hands, "KD, 3C, 6H").to_string());
    assert!(refused.stderr.contains("must trump (♣)"), "{}", refused.stderr);
}

#[test]
fn under_forced_trump_only_a_player_with_neither_suit_cuts_and_the_best_trump_picks_up() {
    let answer = replay(&record(json!({ "trump": "forced" }), "KD 7S / 3C 8S / 6H 2S / 4D 5S", "KD, 3C, 6H"));
    assert_eq!(answer["tricks"], json!([{ "leader": 0, "cards": ["KD", "3C", "6H"], "winner": 1, "picked_up": true }]));
}

#[test]
fn donkey_means_another_game_in_each_format() {
    let after_an_off_suit_card = |format: u8, preset: &str| {
        let hands = [["AS", "7D"], ["2H", "8D"], ["3C", "9D"]];
        let next_players_card = if format == 2 && preset == "donkey" { "2H" } else { "3C" };
        let moves = ["AS", next_players_card];
        let record = json!({ "format": format, "rules": { "preset": preset }, "hands": hands, "moves": moves });
        let answer = replay(&record);
        (answer["trump"].clone(), answer["to_move"].clone())
    };
    assert_eq!(after_an_off_suit_card(1, "donkey"), (json!("C"), json!(0)));
    assert_eq!(after_an_off_suit_card(1, "kazhutha"), (json!("C"), json!(0)));
    assert_eq!(after_an_off_suit_card(2, "kazhutha"), (json!(null), json!(0)));
    assert_eq!(after_an_off_suit_card(2, "donkey"), (json!("H"), json!(2)));
}

#[test]
fn a_trump_option_of_the_other_format_is_refused_with_the_reason() {
    for (format, trump) in [(1, json!("forced")), (2, json!(true)), (2, json!("always"))] {
        let record = json!({ "format": format, "rules": { "trump": trump }, "hands": [["AS"], ["2S"]] });
        let refused = bondi(&["replay", "-"], record.to_string());
        assert!(refused.stderr.contains("true or false in format 1"), "{}", refused.stderr);
    }
}

#[test]
fn a_trump_on_a_drawn_card_is_no_cut() {
    let rules = json!({ "draw": "duel", "trump": true, "first_trick": "safe" });
    check(rules, "KD / 2C 3C 4C", "KD, 2C, draw 9H, 3C", json!({ "trump": "C", "order": [0, 1] }));
}

#[test]
fn trump_starts_with_the_trick_after_the_first_off_suit_card() {
    let rules = json!({ "trump": true, "first_trick": "safe" });
    check(rules.clone(), "2D 3H / AC 4H / AH 5H", "2D, AC", json!({ "trump": null, "to_move": 2 }));
    check(rules, "2D 3H / AC 4H / AH 5H", "2D, AC, AH", json!({ "trump": "C", "to_move": 0 }));
    let overtrumped = "2D, 3C, 5H, 4C, 9C, AH";
    check(json!({ "trump": true }), "2D 5H / 3C 4C 6S / 9C 7S / AH 8S", overtrumped, json!({ "to_move": 2 }));
}

#[test]
fn takes_follow_the_direction_of_play_and_stop_at_two_players() {
    let rules = json!({ "take": "anyone", "direction": "anticlockwise" });
    let expected = json!({ "order": [0], "to_move": 2, "legal": ["9H"], "hands": [[], ["7H", "8H"], ["9H"]] });
    check(rules, "KD 7H / 2D 8H / 3D 9H", "KD, 3D, 2D, take 1", expected);
}

#[test]
fn of_two_equal_cards_the_first_is_better_and_nine_seats_have_two_decks() {
    check(json!({ "decks": 2 }), "2D 3H / KD 4H / KD 5H", "2D, KD, KD", json!({ "to_move": 1 }));
    check(json!({ "preset": "Thulla" }), "2D / 2D / 3D / 4D / 5D / 6D / 7D / 8D / 9D", "", json!({ "to_move": 0 }));
}

#[test]
fn a_stalemate_ranks_by_fewest_cards_and_a_tie_goes_against_who_plays_sooner() {
    // Each player in turn cuts with the card that the next trick is led with.
    let cycle = ["3C, KC, 3D", "3D, KD, 3H", "3H, KH, 3C"];
    let moves = |tricks| cycle.iter().cycle().take(tricks).copied().collect::<Vec<_>>().join(", ");
    let hands = "3C KH 3H 9S / KC / 3D KD 7S 8S";
    check(json!({}), hands, &moves(99), json!({ "finished": false }));
    check(json!({}), hands, &moves(100), json!({ "order": [0, 2, 1] }));
}

#[test]
fn a_bad_record_is_named_with_its_move_and_reason_and_the_rest_are_still_read() {
    let good = record(json!({}), "2D / 3D", "");
    let with = |field: &str, value: Value| {
        let mut record = good.clone();
        record[field] = value;
        record
    };

    for (bad, reason) in [
        (record(json!({}), "2D 3H / 4D 5H", "2D, 5H"), "move 2 (5H): seat 1 must follow suit"),
        (record(json!({}), "2D / 3D", "3D"), "move 1 (3D): seat 0 is to play and does not hold"),
        (record(json!({}), "2D / 3D", "2D, 3D, 4D"), "move 3 (4D): the round is already over"),
        (record(json!({}), "2D / 3D", "1D"), "move 1: \"1D\" is not a card"),
        (record(json!({}), "2D / 3D", "take 0"), "do not allow taking"),
        (record(json!({ "take": "anyone" }), "2D / 3D / 4D", "take 0"), "only between two tricks"),
        (record(json!({ "take": "anyone" }), "2D 2H / 3D 3H / 4D 4H", "2D, 3D, 4D, take 200"), "seat 200 may not"),
        (record(json!({ "draw": "duel" }), "KD / 2D 7C", "KD, 2D, draw KD"), "not in the waste"),
        (record(json!({}), "2D / 2D", ""), "2D is dealt more often"),
        (record(json!({}), "2D / ", ""), "seat 1 has an empty hand"),
        (record(json!({}), "2D", ""), "2 to 13 hands"),
        (record(json!({ "decks": 3 }), "2D / 3D", ""), "decks must be 1 or 2"),
        (record(json!({ "preset": "rummy" }), "2D / 3D", ""), "not a preset"),
        (record(json!({ "take": "all" }), "2D / 3D", ""), "off, leader, anyone"),
        (with("leader", json!(null)), "needs a \"leader\""),
        (with("leader", json!(2)), "no such seat"),
        (with("format", json!(3)), "format 3"),
        (with("handicap", json!({ "seat": 0, "count": 2 })), "was not dealt AS"),
        (with("leader", json!("0")), "leader: invalid type: string"),
        (with("mvoes", json!([])), "unknown field `mvoes`"),
        (with("hands", json!([["2D"], ["XX"]])), "\"XX\" is not a card"),
    ] {
        let output = bondi(&["replay", "-", "--json"], format!("{good}\n{bad}\n{good}"));
        assert!(
            !output.succeeded && output.stderr.contains("record 2: ") && output.stderr.contains(reason),
            "{}",
            output.stderr
        );
        assert_eq!(output.stdout.lines().count(), 2, "{reason}");
    }
}

#[test]
fn a_record_reads_the_same_however_it_was_saved_or_typed() {
    let clean = record(json!({ "preset": "getaway", "take": "leader" }), "TH 2S / 3H / QH", "TH, 3H");
    let typed = record(json!({ "preset": " Get Away", "take": "Leader" }), "10♥ 2s / 3♥️ / qh", "10h,  3H ");
    let windows = format!("\u{feff}{typed:#}\n").replace('\n', "\r\n");
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();

    for (file, records) in [(windows.repeat(2).into_bytes(), 2), (utf16, 1)] {
        let output = bondi(&["replay", "-", "--json"], file);
        assert_eq!(output.stdout, format!("{}\n", replay(&clean)).repeat(records), "{}", output.stderr);
    }
}

#[test]
fn broken_empty_or_huge_input_is_refused() {
    let huge = format!(r#"{{"format": 1, "moves": [{}"#, r#""AS","#.repeat(300_000));
    for (input, reason) in
        [("", "no round record"), ("{\"format\": 1,", "record 1: it is not valid JSON"), (&huge, "larger than 1 MiB")]
    {
        let output = bondi(&["replay", "-"], input);
        assert!(!output.succeeded && output.stderr.contains(reason), "{}", output.stderr);
    }
}

#[test]
fn the_narration_tells_each_trick_and_the_loser_in_the_presets_words() {
    let narration =
        bondi(&["replay", "-"], record(json!({ "preset": "donkey" }), "TD 3D / 4D / 2C", "TD, 2C, 3D, 4D").to_string());
    let first_trick =
        "1  Seat 0 10♦ · Seat 2 2♣   💥 Cut! Seat 0 picks up 2 · 🎺 trump is now ♣ clubs · ✅ Seat 2 is out";
    let text = narration.stdout;
    assert!(text.contains(first_trick) && text.contains("Seat 0 is a donkey with 2 legs!"), "{text}");
}
