//! Input for the parsers' property tests: good samples, damaged. `PROPTEST_CASES` sets how many are tried.

use proptest::{prelude::*, sample::Index};

/// A regular expression for text that tends to hit edge cases: integer limits, punctuation and odd Unicode.
const EDGE_CASES: &str =
    r#"18446744073709551615|4294967295|255|-1|0|1e19|[0-9]{1,3}|[\[\]{}<>@&"',:=# \n\r\x00]|null|ms|[♠٩İ\u{feff}]|\PC"#;

/// Picks one of the samples and makes up to four random edits, each of which may delete and insert characters.
pub fn damaged(samples: &'static [&'static str]) -> impl Strategy<Value = String> {
    let edit = (any::<Index>(), 0..4_usize, prop::option::of(EDGE_CASES));
    (prop::sample::select(samples), prop::collection::vec(edit, 0..5)).prop_map(|(sample, edits)| {
        let mut chars = Vec::from_iter(sample.chars());
        for (at, removed, added) in edits {
            let start = at.index(chars.len() + 1);
            let end = chars.len().min(start + removed);
            chars.splice(start..end, added.unwrap_or_default().chars());
        }
        chars.into_iter().collect()
    })
}

/// A configuration with a fixed seed, so that every run tries the same cases.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}
