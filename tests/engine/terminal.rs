//! `bondi play`.

use bondi::internals::cards::Hand;

use crate::bondi;

#[test]
fn a_match_is_played_to_its_standings_with_hints_and_typing_mistakes() {
    // Whatever is dealt, some line of each pass through the deck is a legal answer.
    let every_card: String = Hand::decks(1).iter().map(|card| card.to_string() + "\n").collect();
    let input = format!("rules\n\u{fffd}banana\nhint\n{}", format!("\n{every_card}").repeat(400));
    let args = "play --seed 1 --rules kazhutha --rounds 1 --level easy --set take=leader --playouts 10";
    let ran = bondi(&args.split(' ').collect::<Vec<_>>(), input);
    assert!(ran.succeeded, "{}", ran.err);
    for said in ["How to play Kazhutha", "💡 Play ", "You can play: ", "is a donkey with", "🏆"] {
        assert!(ran.out.contains(said), "{said}");
    }
}

#[test]
fn quitting_or_closing_the_input_ends_the_match() {
    for input in ["quit\n", ""] {
        let ran = bondi(&["play", "--seed", "1"], input);
        assert!(ran.succeeded && ran.out.ends_with("left unfinished.\n"), "{}", ran.out);
    }
}

#[test]
fn a_bad_choice_is_named() {
    for (option, value, reason) in [
        ("--seats", "9", "Bondi is for 2 to 7 players"),
        ("--level", "godlike", "easy, normal, hard, ultra"),
        ("--set", "jokers=on", "one of: preset, seats"),
    ] {
        let ran = bondi(&["play", option, value], "");
        assert!(!ran.succeeded && ran.err.contains(reason), "{}", ran.err);
    }
}

#[test]
fn a_finished_round_is_reviewed_the_same_each_time() {
    let every_card: String = Hand::decks(1).iter().map(|card| card.to_string() + "\n").collect();
    // Two seats and a few passes through the deck finish the first round but not the match.
    let input = format!("review\n{}review\nreview\nquit\n", every_card.repeat(12));
    let ran = bondi(&["play", "--seed", "1", "--seats", "2", "--rounds", "7", "--playouts", "10"], input);
    assert!(ran.succeeded && ran.out.contains("No round has finished yet.") && ran.out.contains("Type review"));
    let answers: Vec<&str> = ran.out.rsplit("> ").skip(1).take(2).collect();
    assert!(answers[0].starts_with("Round ") && answers[0] == answers[1], "{answers:?}");
}
