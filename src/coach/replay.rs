//! A finished round as one seat had it, packed into a link. It names nobody, and no server holds it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::Review;
use crate::{
    ai::{self, Effort, Mistake},
    game::Record,
    rules::{Event, Move, Round, Seat},
};

/// Of its JSON: some ten thousand moves.
const LARGEST: usize = 64 * 1024;
/// A graph on a phone has room for no more.
const MOST_CHANCES: usize = 40;
const EFFORT_A_CHANCE: Effort = Effort::playouts(150);

/// Links are kept for years: add fields with defaults, and change none.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    record: Record,
    pub seat: Seat,
    /// They travel with it, since a review also rests on the score and on who chose each move.
    marks: Vec<Mark>,
}

/// A costly move's trick, the move, the better one, and the percent chance of losing after each.
#[derive(Serialize, Deserialize)]
struct Mark(u32, String, String, u8, u8);

impl Replay {
    pub fn of(review: &Review) -> Replay {
        let percent = |chance: f32| (100.0 * f64::from(chance)).round() as u8;
        let mark = |it: &Mistake| {
            Mark(
                it.trick,
                it.played.to_string(),
                it.better.to_string(),
                percent(it.played_loss),
                percent(it.better_loss),
            )
        };
        Replay { record: review.record.clone(), seat: review.seat, marks: review.mistakes.iter().map(mark).collect() }
    }

    pub fn code(&self) -> String {
        BASE64_URL_SAFE_NO_PAD
            .encode(compress_to_vec_zlib(&serde_json::to_vec(self).expect("it has only string keys"), 9))
    }

    /// `None` unless it is a whole round that was played to its end.
    pub fn read(code: &str) -> Option<Replay> {
        // A chat app may take the sentence's last mark for part of the link.
        let packed = BASE64_URL_SAFE_NO_PAD.decode(code.trim().trim_end_matches(['.', ',', ')', '!', '?'])).ok()?;
        let replay: Replay = serde_json::from_slice(&decompress_to_vec_zlib_with_limit(&packed, LARGEST).ok()?).ok()?;
        let board = replay.record.replay().ok()?.position().board;
        (board.loser().is_some() && replay.seat.0 < board.seats).then_some(replay)
    }

    /// Shows `visit` each position from the deal on, with the event that led to it and the move that follows.
    pub fn walk(&self, mut visit: impl FnMut(&Round, Option<Event>, Option<Move>)) {
        let whole = self.record.replay().expect("it was checked when it was made or read");
        let mut round = Round::new(whole.position().board.rules, whole.deal().clone()).expect("it has been played");
        let mut event = None;
        for &step in whole.moves() {
            visit(&round, event, Some(step));
            event = round.play(step).expect("it has been played");
        }
        visit(&round, event, None);
    }

    /// If `next` was a costly move in this position.
    pub fn mistake(&self, round: &Round, next: Move) -> Option<Mistake> {
        let board = &round.position().board;
        let is_here = |Mark(trick, played, ..): &&Mark| {
            (*trick, played.parse(), board.turn) == (board.tricks_played + 1, Ok(next), self.seat)
        };
        let Mark(trick, _, better, played_loss, better_loss) = self.marks.iter().find(is_here)?;
        let [played_loss, better_loss] = [played_loss, better_loss].map(|&percent| f32::from(percent) / 100.0);
        let better = better.parse().ok()?;
        Some(Mistake {
            trick: *trick,
            open_trick: board.trick,
            played: next,
            played_loss,
            better,
            better_loss,
            reason: None,
        })
    }

    /// The seat's percent chance of losing after its cards, by what it could know, each with the number of moves made by then.
    pub fn chances(&self) -> Vec<(usize, u8)> {
        let (mut plays, mut end) = (Vec::new(), (0, 0));
        self.walk(|round, _, next| match next {
            Some(next @ Move::Play(_)) if round.position().board.turn == self.seat => {
                plays.push((round.moves().len() + 1, round.seat_view(self.seat), next, self.mistake(round, next)));
            }
            _ => end = (round.moves().len(), if round.position().board.loser() == Some(self.seat) { 100 } else { 0 }),
        });
        let every = plays.len().div_ceil(MOST_CHANCES);
        let shown = plays
            .iter()
            .enumerate()
            .filter(|(index, (step, .., mistake))| *step < end.0 && (index % every == 0 || mistake.is_some()));
        let chances = shown.map(|(_, (step, view, played, mistake))| {
            let chance =
                mistake.map_or_else(|| ai::chance_of_losing(view, *played, EFFORT_A_CHANCE), |it| it.played_loss);
            (*step, (100.0 * chance).round() as u8)
        });
        chances.chain([end]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(moves: &str, seat: u8) -> String {
        let record = format!(r#"{{"format":1,"hands":[["AS","3H"],["2S","4H","5C"]],"moves":[{moves}]}}"#);
        let marks = vec![Mark(1, "AS".into(), "3H".into(), 40, 10)];
        Replay { record: serde_json::from_str(&record).unwrap(), seat: Seat(seat), marks }.code()
    }

    const WHOLE: &str = r#""AS","2S","3H","4H""#;

    #[test]
    fn only_a_finished_round_opens() {
        assert!(Replay::read(&format!("{}.", code(WHOLE, 0))).is_some());
        for bad in
            [code(r#""AS","2S""#, 0), code(WHOLE, 2), code(r#""2S""#, 0), code(WHOLE, 0)[..60].into(), String::new()]
        {
            assert!(Replay::read(&bad).is_none());
        }
    }

    #[test]
    fn the_graph_takes_a_costly_moves_figure_from_the_review_and_ends_in_the_result() {
        assert_eq!(Replay::read(&code(WHOLE, 0)).unwrap().chances(), [(1, 40), (3, 0), (4, 0)]);
        assert_eq!(Replay::read(&code(WHOLE, 1)).unwrap().chances().last(), Some(&(4, 100)));
    }
}
