//! The speed of the engine and the networks, with baseline instructions and with the best that this processor has.

use bondi::internals::{
    ai::{
        learning::{Memory, POLICY, PlayoutState, Policy, VALUE, Value},
        random_card_with,
    },
    game,
    rules::{Move, Phase, Position, Preset, Round},
};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use fearless_simd::{Level, dispatch};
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

    let mut states = Vec::new();
    for _ in 0..20 {
        let round = Round::new(rules, game::deal(&rules, 4, None, &mut rng)).expect("a fair deal");
        let mut state = PlayoutState { position: *round.position(), memory: Memory::of(&round.public_view()) };
        while state.position.board.phase == Phase::Play {
            if state.observation().choices().len() > 1 {
                states.push(state);
            }
            state.advance(&mut rng, |observation, rng| POLICY.play(observation, 1.0, rng));
        }
    }
    states
}

/// Times each network from a position to its output, including the extraction of features.
fn evaluations(criterion: &mut Criterion) {
    let states = sample_positions();
    let mut group = criterion.benchmark_group("evaluations");
    group.throughput(Throughput::Elements(1));
    for (name, instructions) in levels() {
        let policy = Policy { instructions, ..POLICY.clone() };
        let mut observations = states.iter().map(PlayoutState::observation).cycle();
        group.bench_function(format!("policy/{name}"), |bencher| {
            bencher.iter(|| observations.next().map(|observation| policy.scores(&observation, observation.choices())));
        });

        let value = Value { instructions, ..VALUE.clone() };
        let mut leads = states.iter().filter(|state| state.is_between_tricks()).cycle();
        group.bench_function(format!("value/{name}"), |bencher| {
            bencher.iter(|| leads.next().map(|state| value.forecast(state)));
        });
    }
}

criterion_group!(benches, random_rounds, evaluations);
criterion_main!(benches);
