//! Hints and reviews.

use super::fixtures::{round, seeded_rng};
use crate::{
    ai::{Effect, Effort, Reason, hint, hint::hinted_card, random_card, review},
    cards::Card,
    game::{self, Decision},
    rules::{Move, Preset, Round, Seat, SeatView},
};

/// Seat 0 wins by leading the 2♥, which seat 1 must beat, and loses by leading the ace into a void.
const ENDING: &str = r#""hands": [["2H", "AC"], ["5H", "9D"]], "leader": 0"#;

fn decision(round: &Round, step: &str) -> Decision {
    Decision { view: round.seat_view(round.position().board.turn), played: step.parse().unwrap() }
}

#[test]
fn a_hint_says_what_is_wrong_with_another_card_or_that_there_is_no_choice() {
    let mut round = round(ENDING);
    let Decision { view, played } = decision(&round, "2H");
    let first = hint(&view, Effort::playouts(200));
    assert_eq!(Move::Play(first.card), played);
    let Some(Reason::Cause(cause)) = first.reason else { panic!("{first:?}") };
    assert_eq!((cause.worse.code().as_str(), cause.effect), ("AC", Effect::ComesBack));

    round.play(played).unwrap();
    let second = hint(&decision(&round, "5H").view, Effort::playouts(10));
    assert_eq!(second.reason, Some(Reason::OnlyCard));
}

#[test]
fn a_review_names_a_blunder_and_passes_over_good_moves() {
    let round = round(r#""hands": [["2H", "AC"], ["5H"]], "leader": 0"#);
    let other = self::round(ENDING);
    let decisions = [decision(&round, "AC"), decision(&other, "2H")];
    let review = |decisions| review(decisions, Effort::playouts(40));
    assert_eq!(review(&decisions), [], "nothing could have saved the first, and the second is best");
    let blunder = [decision(&self::round(r#""hands": [["2H", "9H"], ["5H", "3D"]], "leader": 0"#), "9H")];
    let [mistake] = review(&blunder)[..] else { panic!("one mistake was made") };
    assert_eq!((mistake.trick, mistake.played, mistake.better), (1, blunder[0].played, "2H".parse().unwrap()));
    assert_eq!((mistake.played_loss, mistake.better_loss), (1.0, 0.0));
    assert!(mistake.reason.is_some());
}

#[test]
fn a_review_keeps_the_three_costliest_in_order() {
    // Whoever beats the 5♥ is cut by the last seat, which has already shown that it has no hearts.
    let round = round(
        r#""hands": [["5H", "7C"], ["3H", "4H", "KH", "9C"], ["2C", "3D"]], "leader": 0,
           "moves": ["5H", "3H", "2C", "5H"]"#,
    );
    let mistakes = review(&vec![decision(&round, "KH"); 5], Effort::playouts(200));
    assert_eq!(mistakes.len(), 3);
    assert!(mistakes.is_sorted_by(|a, b| a.played_loss - a.better_loss >= b.played_loss - b.better_loss));
    assert!(mistakes.iter().all(|mistake| mistake.trick == 2
        && mistake.better.to_string() == "4H"
        && mistake.open_trick.plays().len() == 1));
}

/// Seat 0's decisions in a round in which it plays by `policy` and the others at random.
fn decisions_of(seed: u64, policy: impl Fn(&SeatView) -> Card) -> Vec<Decision> {
    let rules = Preset::Bondi.ruleset(4);
    let rng = &mut seeded_rng(seed);
    let mut round = Round::new(rules, game::deal(&rules, 4, None, rng)).unwrap();
    let mut decisions = Vec::new();
    while round.position().board.still_in.contains(Seat(0)) {
        let view = round.seat_view(round.position().board.turn);
        let step = Move::Play(if view.seat == Seat(0) { policy(&view) } else { random_card(view.playable(), rng) });
        round.play(step).unwrap();
        if view.seat == Seat(0) {
            decisions.push(Decision { view, played: step });
        }
    }
    decisions
}

#[test]
fn a_review_never_blames_a_hint() {
    let effort = Effort::playouts(30);
    for seed in 0..3 {
        // A stopwatch that has always run out, as on a machine under load.
        let hurried = effort.timed(|| std::time::UNIX_EPOCH.elapsed().unwrap() * 1_000_000);
        assert_eq!(review(&decisions_of(seed, |view| hinted_card(view, hurried).best), effort), []);
    }
}

#[test]
fn a_round_has_one_review_and_its_better_cards_are_the_hints() {
    let effort = Effort::playouts(100);
    let decisions = decisions_of(1, |view| view.playable().iter().next().unwrap());
    let mistakes = review(&decisions, effort);
    assert!(!mistakes.is_empty() && mistakes == review(&decisions, effort), "{mistakes:?}");
    for mistake in mistakes {
        let mut views = decisions.iter().map(|decision| &decision.view);
        let view = views.find(|view| view.public.board.tricks_played + 1 == mistake.trick).unwrap();
        assert_eq!(mistake.better, Move::Play(hint(view, effort).card));
    }
}
