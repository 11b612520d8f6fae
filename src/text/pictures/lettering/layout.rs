//! Has parley lay out a line: its direction, its runs, the font of each character, and shaping.
//!
//! Parley is given only the fonts that the text needs. Its own search links fontconfig, and would run for all text.

use std::{collections::HashMap, ptr};

use parley::{
    FontContext, FontFamily, FontFamilyName, FontWeight, Layout, LayoutContext, StyleProperty,
    fontique::{Collection, CollectionOptions, FontInfoOverride, SourceCache},
};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::cleaning::{steers_direction, steers_joining};
use crate::text::pictures::fonts::Font;

/// The font size of all outlines, before they are scaled.
pub const EM: f32 = 1000.0;

/// Gives the fonts to fall back on, and is called only when one is needed.
pub type Fallbacks = fn() -> &'static [Font];

pub struct Layouter {
    fallbacks: Fallbacks,
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// Parley's name for each font that has been read, or nothing if it could not be.
    families: HashMap<*const Font, Option<FontFamilyName<'static>>>,
}

impl Layouter {
    pub fn new(fallbacks: Fallbacks) -> Layouter {
        let collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Layouter { fallbacks, fonts, layouts: LayoutContext::new(), families: HashMap::new() }
    }

    /// What is left of clean text without the characters that have no font, and the marks that sat on them.
    pub fn drawable(&self, text: &str) -> String {
        let has_font = |sign| draws(Font::built_in(), sign) || self.fallback(|font| font.has(sign)).is_some();
        let graphemes = text.graphemes(true).filter(|grapheme| grapheme.starts_with(has_font));
        graphemes.flat_map(|grapheme| grapheme.matches(has_font)).collect()
    }

    /// One line. The first letter outside any isolate gives it its direction.
    pub fn lay_out(&mut self, text: &str) -> Layout<()> {
        let scripts = self.script_fonts(text);
        let mut fonts = vec![Font::built_in()];
        fonts.extend(scripts.iter().map(|&(_, font)| font));
        for sign in text.chars() {
            if !fonts.iter().any(|font| draws(font, sign)) {
                fonts.extend(self.fallback(|font| font.has(sign)));
            }
        }
        let usual: Vec<_> = fonts.into_iter().filter_map(|font| self.family(font)).collect();
        let mut own_first = |font| self.family(font).into_iter().chain(usual.clone()).collect::<Vec<_>>();
        let scripts: Vec<_> = scripts.into_iter().map(|(script, font)| (script, own_first(font))).collect();

        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontSize(EM));
        builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
        builder.push_default(FontFamily::List(usual.as_slice().into()));
        // A script's own punctuation, and the space after a word, are in its font. Digits look the same everywhere.
        let mut current = None;
        for (start, grapheme) in text.grapheme_indices(true) {
            if grapheme != " " {
                current = scripts.iter().find(|(script, _)| grapheme.starts_with(|sign| belongs(sign, *script)));
            }
            if let Some((_, families)) = current {
                builder.push(FontFamily::List(families.as_slice().into()), start..start + grapheme.len());
            }
        }
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    /// The scripts that need an installed font. Letters join only within a font, so it has all that the text uses.
    fn script_fonts(&self, text: &str) -> Vec<(Script, &'static Font)> {
        let mut seen = vec![Script::Common, Script::Inherited, Script::Unknown, Script::Latin];
        let mut found = Vec::new();
        for script in text.chars().map(|sign| sign.script()) {
            if seen.contains(&script) {
                continue;
            }
            seen.push(script);
            let fits = |font: &Font| text.chars().filter(|sign| sign.script() == script).all(|sign| draws(font, sign));
            // The built-in font has only some of Urdu's letters, and all Urdu in a picture should look alike.
            if script == Script::Arabic || !fits(Font::built_in()) {
                found.extend(self.fallback(fits).map(|font| (script, font)));
            }
        }
        found
    }

    fn fallback(&self, fits: impl Fn(&Font) -> bool) -> Option<&'static Font> {
        (self.fallbacks)().iter().find(|font| fits(font))
    }

    fn family(&mut self, font: &'static Font) -> Option<FontFamilyName<'static>> {
        let collection = &mut self.fonts.collection;
        let register = || {
            let file = font.load()?;
            // An installed font can be of the same family as the built-in one.
            let family_name = ptr::eq(font, Font::built_in()).then_some("Built in");
            let families =
                collection.register_fonts(file.data, Some(FontInfoOverride { family_name, ..Default::default() }));
            let (family, _) = families.iter().find(|(_, faces)| faces.iter().any(|face| face.index() == file.index))?;
            Some(FontFamilyName::Named(collection.family_name(*family)?.to_owned().into()))
        };
        self.families.entry(ptr::from_ref(font)).or_insert_with(register).clone()
    }
}

fn draws(font: &Font, sign: char) -> bool {
    steers_direction(sign) || steers_joining(sign) || font.has(sign)
}

/// Whether this is one of the script's letters, or a sign that it shares with only a few others.
fn belongs(sign: char, script: Script) -> bool {
    let users = sign.script_extension();
    users.contains_script(script) && !users.contains_script(Script::Latin)
}
