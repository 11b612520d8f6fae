//! Input for the parsers' property tests: good samples, damaged. `PROPTEST_CASES` sets how many are tried.

use proptest::{prelude::*, sample::Index};

/// Pieces that tend to find the edges.
const AWKWARD: &str =
    r#"18446744073709551615|4294967295|255|-1|0|1e19|[0-9]{1,3}|[\[\]{}<>@&"',:=# \n\r\x00]|null|ms|[♠٩İ\u{feff}]|\PC"#;

pub fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), 0..4_usize, prop::option::of(AWKWARD));
    (prop::sample::select(samples), prop::collection::vec(edit, 0..5)).prop_map(|(sample, edits)| {
        let mut signs = Vec::from_iter(sample.chars());
        for (at, removed, added) in edits {
            let at = at.index(signs.len() + 1);
            signs.splice(at..signs.len().min(at + removed), added.unwrap_or_default().chars());
        }
        signs.into_iter().collect()
    })
}

/// The same cases at every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}
