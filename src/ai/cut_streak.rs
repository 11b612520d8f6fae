//! Tracks a player who leads into the same void and picks up, again and again, while everyone else waits.
//!
//! The computer players penalise such leads because they are tedious to watch. The arena's report calls a streak a rut.

use crate::{
    cards::Suit,
    rules::{Event, Seat},
};

/// What a repeated lead costs for each earlier one that was cut. Losing the round costs 1.
const PENALTY_PER_LEAD: f32 = 0.01;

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

    /// The `penalty` for leading a suit that the cutter lacks. For a change of suit it soon stops growing, since
    /// letting the cutter go out is often the plan.
    pub fn penalty_for_leading(self, suit: Suit) -> f32 {
        let same_suit_leads = if suit == self.suit { self.leads } else { 0 };
        CutStreak::penalty(self.leads_of_any_suit.min(2).max(same_suit_leads))
    }

    /// The gain that a lead must promise to be worth making, after this many like it were cut.
    pub fn penalty(leads: u8) -> f32 {
        PENALTY_PER_LEAD * f32::from(leads)
    }
}
