//! A finished round as one seat had it, compressed into a link. It names nobody, and no server holds it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use super::Review;
use crate::{
    ai::{self, Effort, Mistake},
    game::Record,
    rules::{Event, Move, Phase, Round, Seat, SeatView},
};

/// The limit on a replay's decompressed JSON, which is some ten thousand moves.
const MAX_JSON_BYTES: usize = 64 * 1024;
/// A graph on a phone has room for no more points than this.
const MAX_GRAPH_POINTS: usize = 40;
const EFFORT_PER_POINT: Effort = Effort::playouts(150);

/// Links are kept for years: add fields with defaults, and change none.
#[derive(Serialize, Deserialize)]
pub struct Replay {
    record: Record,
    pub seat: Seat,
    /// The review's mistakes travel in the link, since a review also depends on the score and on who chose each move.
    #[serde(rename = "marks")]
    mistakes: Vec<StoredMistake>,
}

/// A mistake's trick, the move played, the better one, and the percent chance of losing after each.
///
/// It is a tuple because links hold it as a JSON array.
#[derive(Serialize, Deserialize)]
struct StoredMistake(u32, String, String, u8, u8);

impl StoredMistake {
    fn of(mistake: &Mistake) -> StoredMistake {
        let played = mistake.played.to_string();
        let better = mistake.better.to_string();
        StoredMistake(mistake.trick, played, better, mistake.played_percent(), mistake.better_percent())
    }
}

/// A card that the replay's seat played.
struct OwnPlay {
    /// How many moves the round had seen, with this one.
    moves_made: usize,
    view: SeatView,
    played: Move,
    mistake: Option<Mistake>,
}

impl Replay {
    pub fn of(review: &Review) -> Replay {
        let mistakes = review.mistakes.iter().map(StoredMistake::of).collect();
        Replay { record: review.record.clone(), seat: review.seat, mistakes }
    }

    /// The text that goes in a link: JSON, compressed with zlib, in base64.
    pub fn code(&self) -> String {
        let json = serde_json::to_vec(self).expect("a replay has only string keys");
        let compressed = compress_to_vec_zlib(&json, 9);
        BASE64_URL_SAFE_NO_PAD.encode(compressed)
    }

    /// Decodes a link's text. `None` unless it holds a whole round that was played to its end.
    pub fn read(code: &str) -> Option<Replay> {
        // A chat app may take the punctuation after a link for part of it.
        let code = code.trim().trim_end_matches(['.', ',', ')', '!', '?']);
        let compressed = BASE64_URL_SAFE_NO_PAD.decode(code).ok()?;
        let json = decompress_to_vec_zlib_with_limit(&compressed, MAX_JSON_BYTES).ok()?;
        let replay: Replay = serde_json::from_slice(&json).ok()?;

        let board = replay.record.replay().ok()?.position().board;
        (board.loser().is_some() && replay.seat.0 < board.seats).then_some(replay)
    }

    /// Calls `visit` with each position from the deal on, the event that led to it and the move that follows.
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

    /// The review's mistake, if it found `next` to be one in this position. A link holds no reasons.
    pub fn mistake(&self, round: &Round, next: Move) -> Option<Mistake> {
        let board = &round.position().board;
        if board.turn != self.seat || board.phase != Phase::Play {
            return None;
        }

        let is_here = |StoredMistake(trick, played, ..): &&StoredMistake| {
            *trick == board.tricks_played + 1 && played.parse() == Ok(next)
        };
        let StoredMistake(trick, _, better, played_percent, better_percent) = self.mistakes.iter().find(is_here)?;
        // Anyone can write a link, so its better move may not be a legal one.
        let better = better.parse().ok().filter(|&better| round.position().check(better).is_ok())?;
        Some(Mistake {
            trick: *trick,
            open_trick: board.trick,
            played: next,
            played_loss: f32::from(*played_percent) / 100.0,
            better,
            better_loss: f32::from(*better_percent) / 100.0,
            reason: None,
        })
    }

    /// `mistake`, with its reason worked out again.
    pub fn explained_mistake(&self, round: &Round, next: Move) -> Option<Mistake> {
        let mistake = self.mistake(round, next)?;
        let reason = ai::explain(&round.seat_view(self.seat), next, mistake.better, Effort::STEADY);
        Some(Mistake { reason, ..mistake })
    }

    /// The round as it might have gone with the better move in place of the mistake that followed `moves_made` moves.
    /// It stops when the seat is out. `None` if there is no mistake there.
    pub fn with_better_move(&self, moves_made: usize) -> Option<Replay> {
        let (mut round, mistake) = self.mistake_after(moves_made)?;
        for step in ai::typical_line(&round, mistake.better) {
            round.play(step).expect("a line is legal");
        }
        Some(Replay { record: Record::of(&round), seat: self.seat, mistakes: Vec::new() })
    }

    /// The mistake that followed this many moves, and the round as it then stood.
    pub(super) fn mistake_after(&self, moves_made: usize) -> Option<(Round, Mistake)> {
        let mut found = None;
        self.walk(|round, _, next| {
            if round.moves().len() == moves_made {
                found = next.and_then(|next| Some((round.clone(), self.mistake(round, next)?)));
            }
        });
        found
    }

    /// The points of a graph: a number of moves made, and the seat's percent chance of losing then.
    ///
    /// Each chance is judged after one of the seat's cards, by what the seat could know. The last point is the result.
    pub fn loss_graph(&self) -> Vec<(usize, u8)> {
        let mut plays = Vec::new();
        let mut total_moves = 0;
        let mut lost = false;
        self.walk(|round, _, next| {
            let board = &round.position().board;
            match next {
                Some(played @ Move::Play(_)) if board.turn == self.seat => plays.push(OwnPlay {
                    moves_made: round.moves().len() + 1,
                    view: round.seat_view(self.seat),
                    played,
                    mistake: self.mistake(round, played),
                }),
                Some(_) => {}
                None => {
                    total_moves = round.moves().len();
                    lost = board.loser() == Some(self.seat);
                }
            }
        });

        // A long round is thinned out, but every mistake keeps its point.
        let stride = plays.len().div_ceil(MAX_GRAPH_POINTS);
        let mut points = Vec::new();
        for (index, play) in plays.iter().enumerate() {
            if play.moves_made < total_moves && (index % stride == 0 || play.mistake.is_some()) {
                let chance = match play.mistake {
                    Some(mistake) => mistake.played_loss,
                    None => ai::chance_of_losing(&play.view, play.played, EFFORT_PER_POINT),
                };
                points.push((play.moves_made, ai::percent(chance)));
            }
        }
        points.push((total_moves, if lost { 100 } else { 0 }));
        points
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(moves: &str, seat: u8) -> String {
        let record = format!(r#"{{"format":1,"hands":[["AS","3H"],["2S","4H","5C"]],"moves":[{moves}]}}"#);
        let mistakes = vec![StoredMistake(1, "AS".into(), "3H".into(), 40, 10)];
        Replay { record: serde_json::from_str(&record).unwrap(), seat: Seat(seat), mistakes }.code()
    }

    const WHOLE: &str = r#""AS","2S","3H","4H""#;

    #[test]
    fn only_a_finished_round_opens() {
        assert!(Replay::read(&format!("{}.", code(WHOLE, 0))).is_some());
        let unfinished = code(r#""AS","2S""#, 0);
        let no_such_seat = code(WHOLE, 2);
        let illegal = code(r#""2S""#, 0);
        let truncated = code(WHOLE, 0)[..60].to_owned();
        for bad in [unfinished, no_such_seat, illegal, truncated, String::new()] {
            assert!(Replay::read(&bad).is_none());
        }
    }

    #[test]
    fn a_mistake_can_be_played_out_with_its_better_move_if_that_is_legal() {
        let mut replay = Replay::read(&code(WHOLE, 0)).unwrap();
        let other = replay.with_better_move(0).unwrap().record.replay().unwrap();
        assert_eq!(other.moves()[0].to_string(), "3H");
        assert!(!other.position().board.still_in.contains(Seat(0)));
        assert!(replay.with_better_move(2).is_none());

        replay.mistakes[0].2 = "KD".into();
        assert!(replay.with_better_move(0).is_none());
    }

    #[test]
    fn the_graph_takes_a_costly_moves_figure_from_the_review_and_ends_in_the_result() {
        assert_eq!(Replay::read(&code(WHOLE, 0)).unwrap().loss_graph(), [(1, 40), (3, 0), (4, 0)]);
        assert_eq!(Replay::read(&code(WHOLE, 1)).unwrap().loss_graph().last(), Some(&(4, 100)));
    }
}
