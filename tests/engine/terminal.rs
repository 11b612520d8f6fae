//! `bondi play`, with scripted input.

use bondi::internals::cards::Hand;

use crate::bondi;

#[test]
fn a_match_is_played_to_its_standings_with_hints_and_typing_mistakes() {
    // Whatever is dealt, some line of each pass through the deck is a legal answer.
    let every_card: String = Hand::decks(1).iter().map(|card| card.to_string() + "\n").collect();
    let input = format!("rules\n\u{fffd}banana\nhint\n{}", format!("\n{every_card}").repeat(400));
    let args = "play --seed 1 --rules kazhutha --rounds 1 --level easy --set take=leader --playouts 10";
    let output = bondi(&args.split(' ').collect::<Vec<_>>(), input);
    assert!(output.succeeded, "{}", output.stderr);
    for expected in ["How to play Kazhutha", "💡 Play ", "You can play: ", "is a donkey with", "🏆"] {
        assert!(output.stdout.contains(expected), "{expected}");
    }
}

#[test]
fn quitting_or_closing_the_input_ends_the_match() {
    for input in ["quit\n", ""] {
        let output = bondi(&["play", "--seed", "1"], input);
        assert!(output.succeeded && output.stdout.ends_with("left unfinished.\n"), "{}", output.stdout);
    }
}

#[test]
fn a_bad_choice_is_named() {
    for (option, value, reason) in [
        ("--seats", "9", "Bondi is for 2 to 7 players"),
        ("--level", "godlike", "easy, normal, hard, ultra"),
        ("--set", "jokers=on", "one of: preset, seats"),
    ] {
        let output = bondi(&["play", option, value], "");
        assert!(!output.succeeded && output.stderr.contains(reason), "{}", output.stderr);
    }
}

#[test]
fn a_finished_round_is_reviewed_the_same_each_time() {
    let every_card: String = Hand::decks(1).iter().map(|card| card.to_string() + "\n").collect();
    // Two seats and a few passes through the deck finish the first round but not the match.
    let input = format!("review\n{}review\nreview\nquit\n", every_card.repeat(12));
    let output = bondi(&["play", "--seed", "1", "--seats", "2", "--rounds", "7", "--playouts", "10"], input);
    assert!(
        output.succeeded
            && output.stdout.contains("No round has finished yet.")
            && output.stdout.contains("Type review")
    );
    let answers: Vec<&str> = output.stdout.rsplit("> ").skip(1).take(2).collect();
    assert!(answers[0].starts_with("Round ") && answers[0] == answers[1], "{answers:?}");
}
