//! The built-in font, and the machine's fonts for the scripts that it lacks.

use std::{
    collections::HashSet,
    ops::RangeInclusive,
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use fontdb::{Database, FaceInfo, Source, Stretch, Style, Weight};
use parley::{FontData, fontique::Blob};
use skrifa::{FontRef, MetadataProvider};

static BUILT_IN: LazyLock<Font> = LazyLock::new(|| {
    let coverage = coverage(dejavu::sans_condensed::bold(), 0).expect("the built-in font is sound");
    Font { coverage, file: None }
});

static INSTALLED: LazyLock<Vec<Font>> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();

    let mut faces: Vec<_> = database.faces().filter(|face| !is_placeholder(face)).collect();
    faces.sort_by_key(|face| preference(face));
    let mut families = HashSet::new();
    faces.retain(|face| families.insert(family(face)));

    let to_font = |face: &FaceInfo| {
        let Source::File(path) = &face.source else { return None };
        let coverage = database.with_face_data(face.id, coverage)??;
        Some(Font { coverage, file: Some((path.clone(), face.index)) })
    };
    faces.into_iter().filter_map(to_font).collect()
});

/// Only the list of a font's characters stays in memory. Its file is read for each picture that needs it.
pub struct Font {
    coverage: Vec<RangeInclusive<u32>>,
    /// The file and the face's index in it, or `None` for the built-in font.
    file: Option<(PathBuf, u32)>,
}

impl Font {
    pub fn built_in() -> &'static Font {
        &BUILT_IN
    }

    /// One face of each family, the best match for the built-in font first. The first call searches the disk.
    pub fn installed() -> &'static [Font] {
        &INSTALLED
    }

    pub fn has(&self, character: char) -> bool {
        let next = self.coverage.partition_point(|range| *range.end() < character.into());
        self.coverage.get(next).is_some_and(|range| range.contains(&character.into()))
    }

    pub fn load(&self) -> Option<FontData> {
        match &self.file {
            None => Some(FontData::new(Blob::new(Arc::new(dejavu::sans_condensed::bold())), 0)),
            Some((path, index)) => Some(FontData::new(std::fs::read(path).ok()?.into(), *index)),
        }
    }
}

fn family(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

/// These fonts claim many characters, and draw boxes or nothing for them.
fn is_placeholder(face: &FaceInfo) -> bool {
    ["LastResort", "Last Resort", "Blank", "Emoji"].iter().any(|word| family(face).contains(word))
}

/// A sort key that puts first the faces that are most like the built-in font.
fn preference(face: &FaceInfo) -> impl Ord + use<> {
    let name = family(face);
    let is_unusual = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    let distance_from_bold = face.weight.0.abs_diff(Weight::BOLD.0);
    (is_unusual, !name.starts_with("Noto Sans"), !name.contains("Sans"), distance_from_bold, name.to_owned())
}

/// The characters that a font has, in rising order, or nothing if it has no outlines to draw them with.
fn coverage(data: &[u8], index: u32) -> Option<Vec<RangeInclusive<u32>>> {
    let font = FontRef::from_index(data, index).ok()?;
    font.outline_glyphs().format()?;

    // Glyph 0 is the box for a missing character.
    let mappings = font.charmap().mappings().filter(|(_, glyph)| glyph.to_u32() != 0);
    let mut codes: Vec<_> = mappings.map(|(code, _)| code).collect();
    codes.sort_unstable();

    let runs = codes.chunk_by(|one, next| next - one <= 1);
    Some(runs.map(|run| run[0]..=run[run.len() - 1]).collect())
}
