//! Checks each `say!` against the English messages at compile time. None of this code runs.

use std::collections::HashMap;

include!(concat!(env!("OUT_DIR"), "/takes_no_arguments.rs"));

/// What `fl!` calls instead of its own loader, which would build a hash map for every sentence.
pub(crate) struct Loader;

impl Loader {
    pub(crate) const fn get(self, _key: &str) {}

    pub(crate) fn get_args_concrete(self, _key: &str, _args: HashMap<&str, ()>) {}
}

/// Fails to compile unless there is such a message, and these are exactly its variables.
macro_rules! message {
    ($key:tt) => {
        $crate::text::check::takes_no_arguments!($key);
        let _ = || i18n_embed_fl::fl!($crate::text::check::Loader, $key);
    };
    ($key:tt $(, $name:ident)+) => {
        let _ = || i18n_embed_fl::fl!($crate::text::check::Loader, $key $(, $name = ())+);
    };
}
pub(crate) use message;
