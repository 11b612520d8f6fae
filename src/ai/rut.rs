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
}

impl Rut {
    #[inline(always)]
    pub fn after(earlier: Option<Rut>, event: &Event) -> Option<Rut> {
        let Event::Trick(result) = event else { return None };
        let &[(leader, led), .., (cutter, _)] = result.trick.plays() else { return None };
        let rut = Rut { victim: result.winner, cutter, suit: led.suit(), leads: 0 };
        let before = earlier.filter(|&earlier| Rut { leads: 0, ..earlier } == rut).map_or(0, |earlier| earlier.leads);
        let goes_on = result.picked_up && !result.went_out.contains(&cutter);
        goes_on.then_some(Rut { leads: before + u8::from(leader == rut.victim), ..rut })
    }

    /// The gain that a lead must promise to be worth making after so many like it came back.
    pub fn toll(leads: u8) -> f32 {
        TOLL * f32::from(leads)
    }
}
