//! The Fluent files, built into the binary. A language is parsed when it is first used.

use std::sync::OnceLock;

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use strum::VariantArray;

use super::direction::is_right_to_left;
use crate::people::Language;

type Bundle = FluentBundle<FluentResource>;

const fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../locales/en/bondi.ftl"),
        Language::Dhivehi => include_str!("../../locales/dv/bondi.ftl"),
        Language::Hindi => include_str!("../../locales/hi/bondi.ftl"),
        Language::Urdu => include_str!("../../locales/ur/bondi.ftl"),
    }
}

pub(super) fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; Language::VARIANTS.len()] = [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| load(language))
}

fn load(language: Language) -> Bundle {
    let tag: &str = language.into();
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().expect("a language tag")]);

    // Isolating keeps an argument whole: without it, the slash of a command would jump to its other end.
    // In left-to-right text only names need isolating, and they get it where they are escaped.
    bundle.set_use_isolating(is_right_to_left(language));

    // English fills any gap in a translation.
    if language != Language::English {
        bundle.add_resource_overriding(parse(Language::English));
    }
    bundle.add_resource_overriding(parse(language));
    bundle
}

/// Skips any message that has a syntax error.
fn parse(language: Language) -> FluentResource {
    FluentResource::try_new(source(language).to_owned()).unwrap_or_else(|(readable, _errors)| readable)
}
