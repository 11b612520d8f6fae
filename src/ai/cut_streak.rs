//! Tracks a player who leads into the same void and picks up, again and again, while everyone else waits.
//!
//! The computer players penalise such leads because they are tedious to watch. The manual calls a streak a rut.

use crate::{
    cards::Suit,
    rules::{Event, Seat},
};

/// What a lead that is cut costs, for each earlier one of the same suit.
const PENALTY_PER_REPEAT: f32 = 0.01;
/// A few leads into a void are often the plan, to win a low card or to let the cutter go out. This many are too many.
const LONG_STREAK: u8 = 5;
const PENALTY_WHEN_LONG: f32 = 0.2;

/// The latest tricks, in all of which `cutter` cut `suit` and `victim` picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutStreak {
    pub victim: Seat,
    pub cutter: Seat,
    pub suit: Suit,
    /// How many of those tricks the victim led.
    pub leads: u8,
    /// Like `leads`, but a change of suit does not restart it, since alternating two suits is no less tedious.
    pub leads_of_any_suit: u8,
}

impl CutStreak {
    /// The streak after `event`. `None` unless the event is a trick that was cut by someone who is still in.
    #[inline(always)]
    pub fn after(earlier: Option<CutStreak>, event: &Event) -> Option<CutStreak> {
        let Event::Trick(result) = event else { return None };
        let &[(leader, led), .., (cutter, _)] = result.trick.plays() else { return None };
        let victim = result.winner;
        let suit = led.suit();
        let new_leads = u8::from(leader == victim);

        let same_players = earlier.filter(|earlier| earlier.victim == victim && earlier.cutter == cutter);
        let same_suit = same_players.filter(|earlier| earlier.suit == suit);
        let leads = new_leads + same_suit.map_or(0, |earlier| earlier.leads);
        let leads_of_any_suit = new_leads + same_players.map_or(0, |earlier| earlier.leads_of_any_suit);

        let continues = result.picked_up && !result.went_out.contains(&cutter);
        continues.then_some(CutStreak { victim, cutter, suit, leads, leads_of_any_suit })
    }

    /// What the trick that made this streak costs its victim, for being tedious. Losing the round costs 1.
    pub fn penalty(self) -> f32 {
        let repeats = self.leads.saturating_sub(1);
        let is_long = self.leads_of_any_suit >= LONG_STREAK;
        PENALTY_PER_REPEAT * f32::from(repeats) + if is_long { PENALTY_WHEN_LONG } else { 0.0 }
    }
}
