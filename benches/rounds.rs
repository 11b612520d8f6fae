//! The speed of the engine and the networks, with baseline instructions and with the best that this processor has.

use std::hint::black_box;

use bondi::internals::{
    ai::{
        learning::{Memory, POLICY, PlayoutState, Policy, PolicyFeatures, Sums, VALUE, Value},
        random_card_with,
    },
    game,
    rules::{Move, Phase, Position, Preset, Round},
};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fearless_simd::{Level, Simd, dispatch};
use rand::{SeedableRng, rngs::SmallRng};

/// The instruction sets to compare, each with its name in the report.
fn levels() -> [(&'static str, Level); 2] {
    [("baseline", Level::baseline()), ("tuned", Level::new())]
}

/// Times whole rounds of random legal cards, shuffle and deal included.
fn random_rounds(criterion: &mut Criterion) {
    let rules = Preset::Bondi.ruleset(4);
    let mut rng = SmallRng::seed_from_u64(1);

    let mut group = criterion.benchmark_group("rounds");
    for (name, level) in levels() {
        group.throughput(Throughput::Elements(1)).bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut position = Position::new(rules, &game::deal(&rules, 4, None, &mut rng)).expect("a fair deal");
                dispatch!(level, simd => while position.board.phase == Phase::Play {
                    let playable = position.board.playable(position.hand(position.board.turn));
                    position.apply(Move::Play(random_card_with(simd, playable, &mut rng)));
                });
                position.board.loser()
            });
        });
    }
}

/// Every position with more than one choice in 20 rounds that the policy plays against itself.
fn sample_positions() -> Vec<PlayoutState> {
    let rules = Preset::Bondi.ruleset(4);
    let mut rng = SmallRng::seed_from_u64(1);

    let mut worlds = Vec::new();
    for _ in 0..20 {
        let round = Round::new(rules, game::deal(&rules, 4, None, &mut rng)).expect("a fair deal");
        let mut world = PlayoutState { position: *round.position(), memory: Memory::of(&round.public_view()) };
        while world.position.board.phase == Phase::Play {
            if world.observation().choices().len() > 1 {
                worlds.push(world);
            }
            world.advance(&mut rng, |outlook, rng| POLICY.play(outlook, 1.0, rng));
        }
    }
    worlds
}

/// Times each network from a position to its output, including the extraction of features.
fn evaluations(criterion: &mut Criterion) {
    let worlds = sample_positions();
    let mut group = criterion.benchmark_group("evaluations");
    group.throughput(Throughput::Elements(1));
    for (name, instructions) in levels() {
        let policy = Policy { instructions, ..POLICY.clone() };
        let mut outlooks = worlds.iter().map(PlayoutState::observation).cycle();
        group.bench_function(format!("policy/{name}"), |bencher| {
            bencher.iter(|| outlooks.next().map(|outlook| policy.scores(&outlook, outlook.choices())));
        });

        let value = Value { instructions, ..VALUE.clone() };
        let mut leads = worlds.iter().filter(|world| world.is_between_tricks()).cycle();
        group.bench_function(format!("value/{name}"), |bencher| {
            bencher.iter(|| leads.next().map(|world| value.forecast(world)));
        });
    }
}

/// Times the policy network's arithmetic alone, for one card whose features are already extracted.
fn layers(criterion: &mut Criterion) {
    #[inline(always)]
    fn score<S: Simd>(simd: S, policy: &Policy, rows: &[u16]) -> f32 {
        let sums = policy.network.add(simd, Sums::zero(simd), rows);
        policy.network.output(simd, &sums, Policy::OUTPUTS)
    }

    let rows_of = |world: &PlayoutState| {
        let outlook = world.observation();
        let rivals = outlook.opponents();
        let card = outlook.choices().nth_distinct(0);
        let features = PolicyFeatures::new(&outlook, &rivals);
        [&features.table()[..], &features.suit(card.suit()), &features.card(card)].concat()
    };
    let cards: Vec<Vec<u16>> = sample_positions().iter().map(rows_of).collect();

    let mut group = criterion.benchmark_group("layers");
    for (name, level) in levels() {
        let policy = &*POLICY;
        let mut cards = cards.iter().cycle();
        group.throughput(Throughput::Elements(1)).bench_function(name, |bencher| {
            bencher.iter(|| cards.next().map(|rows| dispatch!(level, simd => score(simd, policy, black_box(rows)))));
        });
    }
}

criterion_group!(benches, random_rounds, evaluations, layers);
criterion_main!(benches);
