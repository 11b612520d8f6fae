//! A finished round: its review, and each of its positions with every hand open.

use super::{
    names::{SEAT_STYLE, label},
    table_view::{game_event, table_view, trick_cards},
};
use crate::{
    ai::Mistake,
    cards::Hand,
    coach::{Replay, Review},
    game::{Finish, MatchEvent},
    rules::{Round, Ruleset, Seat},
    table::{Lineup, Player},
    text::{Naming, Narrator, Words, say},
    wire::{self, CostlyMove, ReplayStep, ReplayView, RoundPlayer, SeatHolder},
};

/// `players` held the round's seats. Those who played together have seen each other's names, so none is hidden.
pub fn review(words: Words, review: &Review, players: &[Player]) -> wire::Review {
    let names = Naming::new(words, SEAT_STYLE).seat_names(&Lineup::at_one_moment(players));
    let narrator = narrator(words, review.rules, review.seat, &names);

    let replay = Replay::of(review);
    let mut found = Vec::new();
    replay.walk(|round, _, next| {
        let Some(here) = next.and_then(|next| replay.mistake(round, next)) else { return };
        let is_here = |mistake: &Mistake| (mistake.trick, mistake.played) == (here.trick, here.played);
        let rank = review.mistakes.iter().position(is_here);
        found.extend(rank.map(|rank| (rank, costly_move(&narrator, round, &review.mistakes[rank]))));
    });
    found.sort_by_key(|&(rank, _)| rank);

    let round_player = |(player, name): (&Player, &String)| RoundPlayer {
        name: name.clone(),
        person: player.person().map(|person| person.id.0),
        computer: player.computer(),
    };
    wire::Review {
        lines: narrator.review(review),
        replay: replay.code(),
        players: players.iter().zip(&narrator.names).map(round_player).collect(),
        mistakes: found.into_iter().map(|(_, mistake)| mistake).collect(),
    }
}

/// A replay's link holds no names. Unless `names` has one for each seat, the others are called by their seats.
pub fn replay_view(words: Words, replay: &Replay, names: &[String]) -> ReplayView {
    let mut steps = Vec::new();
    let mut title = say!(words, "replay-you-are-out");

    replay.walk(|round, event, next| {
        let view = round.seat_view(replay.seat);
        let board = &view.public.board;
        let seats = || Seat::all(board.seats.into());

        let name = |seat: Seat| match names.get(seat.index()) {
            Some(name) => name.clone(),
            None => say!(words, "seat-name", seat = seat.0 + 1),
        };
        let narrator = narrator(words, board.rules, replay.seat, &Vec::from_iter(seats().map(name)));
        if let Some(finish) = Finish::of(&view.public) {
            title = narrator.loser(&finish);
        }

        let mut table = table_view(&narrator, &view.public, Some(&view), Hand::EMPTY);
        for seat in &mut table.seats {
            seat.holder = SeatHolder::Person;
        }
        let mistake = next.and_then(|next| replay.explained_mistake(round, next));

        steps.push(ReplayStep {
            table,
            hands: seats().map(|seat| round.position().hand(seat).iter().collect()).collect(),
            event: event.map(|event| game_event(&narrator, &MatchEvent::Event(event))),
            mistake: mistake.map(|mistake| costly_move(&narrator, round, &mistake)),
        });
    });
    ReplayView { title, steps }
}

/// Calls the viewer "You", and the others by `names`.
fn narrator(words: Words, rules: Ruleset, viewer: Seat, names: &[String]) -> Narrator<'static> {
    let mut names = names.to_vec();
    names[viewer.index()] = say!(words, "name-you");
    Narrator { words, rules, names, loser_word: None, viewer: Some(viewer), markup: &label }
}

/// `round` is as it stood before the mistake.
fn costly_move(narrator: &Narrator, round: &Round, mistake: &Mistake) -> CostlyMove {
    let position = round.position();

    CostlyMove {
        text: narrator.mistake(mistake),
        step: round.moves().len(),
        trick: trick_cards(mistake.trick, &mistake.open_trick),
        hand: position.hand(position.board.turn).iter().collect(),
        played: mistake.played.card(),
        played_percent: mistake.played_percent(),
        better: mistake.better.card(),
        better_percent: mistake.better_percent(),
    }
}
