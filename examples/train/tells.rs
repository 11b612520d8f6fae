//! Learns the weights of tells by guessing who hides each card, in rounds between players of several styles.

use bondi::internals::{
    ai::learning::{BLOCK, Memory, Outlook, Policy, Style, TELL_UNIT, TELLS, Tells, exp},
    game,
    rules::{MAX_SEATS, Move, Phase, Round, Seat},
};
use rand::{Rng, RngExt};

use crate::{adam::Adam, tables, vector::Row};

const BATCHES: u16 = 600;
const ROUNDS_PER_BATCH: usize = 200;

/// Each style's tells make one row.
const BLOCKS: usize = TELLS.div_ceil(BLOCK);

pub fn train(policy: &Policy, rng: &mut impl Rng) -> Vec<u8> {
    let mut tells = Adam::<BLOCKS>::new(Style::ALL.len(), TELL_UNIT, |_| 0.0);
    let mut gradient = [Row::ZERO; Style::ALL.len()];
    for batch in 0..BATCHES {
        for _ in 0..ROUNDS_PER_BATCH {
            play_round(policy, rng, |round, styles| guess(round, styles, &tells.weights, &mut gradient));
        }
        tells.descend(&mut [&mut gradient], 0.03 * f32::from(BATCHES - batch) / f32::from(BATCHES));
    }
    tells.rounded().chunks(BLOCKS * BLOCK).flat_map(|row| &row[..TELLS]).copied().collect()
}

/// Stops now and then to `look` at the round.
fn play_round(policy: &Policy, rng: &mut impl Rng, mut look: impl FnMut(&Round, &[Style])) {
    let mut round = tables::round(rng);
    let styles = [(); MAX_SEATS].map(|()| tables::style(rng));
    let mut world = tables::world(&round);
    while world.position.board.still_in.len() > 2 {
        let outlook: Outlook = world.outlook();
        let step = match outlook.board.phase {
            Phase::Draw(pool) => game::draw(pool, rng),
            _ => Move::Play(styles[outlook.seat.index()].card(policy, 1.0, &outlook, rng)),
        };
        world.apply(step);
        round.play(step).expect("every style plays legally");
        if rng.random_ratio(1, 20) {
            look(&round, &styles);
        }
    }
}

/// Softmax regression over the seats that could hide each card.
fn guess(round: &Round, styles: &[Style], weights: &[Row<BLOCKS>], gradient: &mut [Row<BLOCKS>]) {
    let view = round.public_view();
    let (memory, tells) = (Memory::of(&view), Tells::of(&view));
    let row = |seat: Seat| styles[seat.index()] as usize;
    let hidden = |seat| round.position().hand(seat).minus(memory.shown(seat));
    let unplaced = view.board.still_in.iter().flat_map(|seat| hidden(seat).iter().map(move |card| (seat, card)));
    let unplaced: Vec<_> = unplaced.collect();
    // A seat that can hide few kinds of card is likelier to hide any one of them.
    let share = |seat| {
        let options = unplaced.iter().filter(|(_, card)| memory.may_hide(seat, card.suit())).count();
        (seat, memory.hidden(seat) as f32 / options.max(1) as f32)
    };
    let shares: Vec<_> = view.board.still_in.iter().map(share).collect();
    for &(holder, card) in &unplaced {
        let suspects = shares.iter().filter(|&&(seat, _)| memory.may_hide(seat, card.suit()));
        let evidence =
            |seat| tells.about(seat, card).map(|tell| weights[row(seat)].units()[tell]).sum::<f32>().min(20.0);
        let odds: Vec<_> = suspects.map(|&(seat, share)| (seat, share * exp(evidence(seat)))).collect();
        let total: f32 = odds.iter().map(|(_, odds)| odds).sum();
        for (seat, odds) in odds {
            tells
                .about(seat, card)
                .for_each(|tell| gradient[row(seat)].units_mut()[tell] += odds / total - f32::from(seat == holder));
        }
    }
}
