//! The stored form of a log entry: a kind and a body. It shares its format version with the match's stored rules.

use super::Entry;
use crate::rules::Seat;

/// Returns the entry's kind and its body.
pub fn encode(entry: &Entry) -> (&'static str, String) {
    match entry {
        Entry::Deal(deal) => ("deal", serde_json::to_string(deal).expect("a deal has only string keys")),
        Entry::Move(step, mover) => (mover.into(), step.to_string()),
        Entry::Presence(seat, presence) => (presence.into(), seat.to_string()),
        Entry::Hint(seat) => ("hint", seat.to_string()),
        Entry::Help(seat) => ("help", seat.to_string()),
        Entry::Undo(seat) => ("undo", seat.to_string()),
        Entry::Join(seat) => ("join", seat.to_string()),
        Entry::Remove(seat) => ("remove", seat.to_string()),
        Entry::Kick(seat) => ("kick", seat.to_string()),
    }
}

pub fn decode(kind: &str, body: &str) -> Option<Entry> {
    let seat = || body.parse().ok().map(Seat);
    Some(match kind {
        "deal" => Entry::Deal(serde_json::from_str(body).ok()?),
        "hint" => Entry::Hint(seat()?),
        "help" => Entry::Help(seat()?),
        "undo" => Entry::Undo(seat()?),
        "join" => Entry::Join(seat()?),
        "remove" => Entry::Remove(seat()?),
        "kick" => Entry::Kick(seat()?),
        // Any other kind is the name of a `Mover` or of a `Presence`.
        _ => match kind.parse() {
            Ok(mover) => Entry::Move(body.parse().ok()?, mover),
            Err(_) => Entry::Presence(seat()?, kind.parse().ok()?),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Mover, Presence},
        rules::Deal,
    };

    #[test]
    fn entries_keep_their_stored_form() {
        let hands = vec![["AS".parse().unwrap()].into_iter().collect(); 2];
        let moved = |text: &str, mover| Entry::Move(text.parse().unwrap(), mover);
        for (entry, kind, body) in [
            (
                Entry::Deal(Deal { hands, leader: Seat(1), handicap: None }),
                "deal",
                r#"{"hands":[["AS"],["AS"]],"leader":1}"#,
            ),
            (moved("TH", Mover::Person), "person", "TH"),
            (moved("take 12", Mover::Computer), "computer", "take 12"),
            (moved("2C", Mover::Timeout), "timeout", "2C"),
            (moved("2C", Mover::Forced), "forced", "2C"),
            (moved("2C", Mover::Playout), "playout", "2C"),
            (moved("draw 5D", Mover::Chance), "chance", "draw 5D"),
            (Entry::Presence(Seat(3), Presence::Present), "present", "3"),
            (Entry::Presence(Seat(3), Presence::Idle), "idle", "3"),
            (Entry::Presence(Seat(3), Presence::Covered), "covered", "3"),
            (Entry::Presence(Seat(3), Presence::Left), "left", "3"),
            (Entry::Hint(Seat(0)), "hint", "0"),
            (Entry::Help(Seat(0)), "help", "0"),
            (Entry::Undo(Seat(0)), "undo", "0"),
            (Entry::Join(Seat(2)), "join", "2"),
            (Entry::Remove(Seat(1)), "remove", "1"),
            (Entry::Kick(Seat(1)), "kick", "1"),
        ] {
            assert_eq!(encode(&entry), (kind, body.to_owned()));
            assert!(decode(kind, body) == Some(entry), "{kind}");
        }
    }

    const BODIES: &[&str] = &["3", "AS", "take 2", "draw 10H", r#"{"hands":["AS 2C","3D"],"leader":0}"#];

    proptest::proptest! {
        #![proptest_config(crate::fuzz::seeded())]
        #[test]
        fn an_entry_that_is_read_is_written_as_the_same_entry(text in crate::fuzz::damaged(BODIES)) {
            for entry in ["deal", "hint", "kick", "person", "left"].into_iter().filter_map(|kind| decode(kind, &text)) {
                let (kind, body) = encode(&entry);
                assert!(decode(kind, &body) == Some(entry));
            }
        }
    }
}
