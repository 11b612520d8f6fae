//! Leading one suit into the same void and picking it up, again and again, while everyone else watches.

use crate::{
    cards::Suit,
    rules::{Event, Seat},
};

/// What a repeat costs for each lead that came back before it, next to the 1 that losing costs.
const TOLL: f32 = 0.01;

/// The latest tricks, in all of which `cutter` cut `suit` and `victim` picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rut {
    pub victim: Seat,
    pub cutter: Seat,
    pub suit: Suit,
    /// How many of those tricks the victim led.
    pub leads: u8,
    /// The same, counting back through other suits too, since taking two in turn is no less tedious.
    pub leads_of_any_suit: u8,
}

impl Rut {
    #[inline(always)]
    pub fn after(earlier: Option<Rut>, event: &Event) -> Option<Rut> {
        let Event::Trick(result) = event else { return None };
        let &[(leader, led), .., (cutter, _)] = result.trick.plays() else { return None };
        let (victim, suit, is_own) = (result.winner, led.suit(), u8::from(leader == result.winner));
        let earlier = earlier.filter(|earlier| earlier.victim == victim && earlier.cutter == cutter);
        let leads = is_own + earlier.filter(|earlier| earlier.suit == suit).map_or(0, |earlier| earlier.leads);
        let leads_of_any_suit = is_own + earlier.map_or(0, |earlier| earlier.leads_of_any_suit);
        let goes_on = result.picked_up && !result.went_out.contains(&cutter);
        goes_on.then_some(Rut { victim, cutter, suit, leads, leads_of_any_suit })
    }

    /// The `toll` of leading a suit that the cutter lacks. For a change of suit it soon stops growing, since seeing
    /// the cutter out is often the plan.
    pub fn toll_of(self, suit: Suit) -> f32 {
        Rut::toll(self.leads_of_any_suit.min(2).max(if suit == self.suit { self.leads } else { 0 }))
    }

    /// The gain that a lead must promise to be worth making after so many like it came back.
    pub fn toll(leads: u8) -> f32 {
        TOLL * f32::from(leads)
    }
}
