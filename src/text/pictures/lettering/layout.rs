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

use super::cleaning::{is_bidi_control, is_join_control};
use crate::text::pictures::fonts::Font;

/// The font size of all outlines, before they are scaled.
pub const EM: f32 = 1000.0;

/// Returns the fallback fonts, and is called only when one is needed.
pub type Fallbacks = fn() -> &'static [Font];

/// Lays out lines of text, and keeps the fonts that it has loaded for them.
pub struct Layouter {
    fallbacks: Fallbacks,
    fonts: FontContext,
    layouts: LayoutContext<()>,
    /// Parley's name for each font that has been read, or `None` if it could not be.
    families: HashMap<*const Font, Option<FontFamilyName<'static>>>,
}

impl Layouter {
    pub fn new(fallbacks: Fallbacks) -> Layouter {
        let collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Layouter { fallbacks, fonts, layouts: LayoutContext::new(), families: HashMap::new() }
    }

    /// Removes from cleaned text the characters that have no font, and the combining marks on them.
    pub fn drawable(&self, text: &str) -> String {
        let has_font = |character| {
            can_draw_with(Font::built_in(), character) || self.fallback(|font| font.has(character)).is_some()
        };
        let graphemes = text.graphemes(true).filter(|grapheme| grapheme.starts_with(has_font));
        graphemes.flat_map(|grapheme| grapheme.matches(has_font)).collect()
    }

    /// Lays out one line. The first letter outside any isolate gives it its direction.
    pub fn lay_out(&mut self, text: &str) -> Layout<()> {
        let script_fonts = self.script_fonts(text);
        let fonts = self.fonts_needed(text, &script_fonts);
        let usual: Vec<_> = fonts.into_iter().filter_map(|font| self.family(font)).collect();

        // Each script tries its own font before the usual ones.
        let mut scripts = Vec::new();
        for (script, font) in script_fonts {
            let families: Vec<_> = self.family(font).into_iter().chain(usual.clone()).collect();
            scripts.push((script, families));
        }

        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontSize(EM));
        builder.push_default(StyleProperty::FontWeight(FontWeight::BOLD));
        builder.push_default(FontFamily::List(usual.as_slice().into()));

        // A script's own punctuation, and the space after a word, are in its font. Digits look the same everywhere.
        let mut current = None;
        for (start, grapheme) in text.grapheme_indices(true) {
            if grapheme != " " {
                current = scripts
                    .iter()
                    .find(|(script, _)| grapheme.starts_with(|character| belongs_to_script(character, *script)));
            }
            if let Some((_, families)) = current {
                builder.push(FontFamily::List(families.as_slice().into()), start..start + grapheme.len());
            }
        }

        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    /// The built-in font, the scripts' fonts, and a fallback for each character that those lack.
    fn fonts_needed(&self, text: &str, script_fonts: &[(Script, &'static Font)]) -> Vec<&'static Font> {
        let mut fonts = vec![Font::built_in()];
        fonts.extend(script_fonts.iter().map(|&(_, font)| font));
        for character in text.chars() {
            if !fonts.iter().any(|font| can_draw_with(font, character)) {
                fonts.extend(self.fallback(|font| font.has(character)));
            }
        }
        fonts
    }

    /// The scripts that need an installed font, each with its font. Letters join only within one font, so that font
    /// must have every letter of the script that the text uses.
    fn script_fonts(&self, text: &str) -> Vec<(Script, &'static Font)> {
        let mut seen = vec![Script::Common, Script::Inherited, Script::Unknown, Script::Latin];
        let mut found = Vec::new();
        for script in text.chars().map(|character| character.script()) {
            if seen.contains(&script) {
                continue;
            }
            seen.push(script);

            let fits = |font: &Font| {
                text.chars()
                    .filter(|character| character.script() == script)
                    .all(|character| can_draw_with(font, character))
            };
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

    /// Parley's name for the font, which is loaded and registered on first use.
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

fn can_draw_with(font: &Font, character: char) -> bool {
    is_bidi_control(character) || is_join_control(character) || font.has(character)
}

/// Whether this is one of the script's letters, or a symbol that it shares with only a few others.
fn belongs_to_script(character: char, script: Script) -> bool {
    let scripts = character.script_extension();
    scripts.contains_script(script) && !scripts.contains_script(Script::Latin)
}
