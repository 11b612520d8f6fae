//! Tests of cleaning, laying out and fitting text.

use resvg::usvg::{Options, Resolvers, Tree};

use super::*;

/// A typesetter as on a machine with no installed fonts.
fn without_fonts() -> Typesetter {
    Typesetter::with_fallbacks(|| &[])
}

fn drawn(lettering: &Lettering) -> String {
    lettering.to_svg(0.0, 0.0, "red")
}

fn name(name: &str) -> String {
    drawn(&without_fonts().name(name, "Seat 3", 30.0, 250.0))
}

/// The words from left to right.
fn visual_order(text: &str) -> Vec<String> {
    let layout = without_fonts().layouter.lay_out(text);
    let mut words = Vec::new();
    for run in layout.lines().flat_map(|line| line.runs()) {
        let first = words.len();
        words.extend(text[run.text_range()].replace(is_bidi_control, "").split_whitespace().map(String::from));
        if run.is_rtl() {
            words[first..].reverse();
        }
    }
    words
}

#[test]
fn hostile_names_show_and_stay_in_their_box() {
    let names = [
        "</text><image href='x'/>&amp;]]>".into(),
        "\0\u{1b}\u{ffff}a\r\nb\u{2029}c\u{85}".into(),
        "\u{202e}\u{2067}abc\u{2069}\u{2069}".into(),
        format!("Z{}", "\u{30d}\u{200d}\u{31a}\u{329}".repeat(200)).repeat(9),
        "\u{301}\u{301}".into(),
        "W".repeat(5000),
        "‱".repeat(32),
        "﷽".repeat(32),
        "aب1אб ".repeat(9),
        "क्ष्".repeat(32),
        "ދިވެހި".repeat(9),
        "👩‍👩‍👧🇲🇻".into(),
        String::new(),
    ];
    for mut typesetter in [without_fonts(), Typesetter::new()] {
        for name in &names {
            let shape = typesetter.name(name, "Seat 3", 30.0, 250.0).to_svg(100.0, 100.0, "red");
            let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg">{shape}</svg>"#);
            let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default()).unwrap();
            let ink = tree.root().abs_bounding_box().unwrap();
            assert!(ink.left() > 99.0 && ink.right() < 351.0, "{name:?}: {ink:?}");
            assert!(ink.top() > 72.0 && ink.bottom() < 128.0, "{name:?}: {ink:?}");
        }
    }
}

#[test]
fn markup_is_drawn_as_it_was_typed() {
    let width = |text| without_fonts().line(text, 30.0, 900.0).width();
    assert!(width("&amp;") > 3.0 * width("&"));
    assert!(width("<g>a</g>") > 5.0 * width("a"));
}

#[test]
fn what_has_no_font_is_left_out() {
    for decorated in ["Aisha 🎉", "👩‍👩‍👧 Aisha", "Aishaツ", "\u{202e}Aisha", "Ai\0sha\n"] {
        assert_eq!(name(decorated), name("Aisha"), "{decorated:?}");
    }
}

#[test]
fn a_name_that_is_lost_gives_way_to_the_fallback() {
    for lost in ["", " ", "🎉🎉", "\u{3164}", "\u{2800}\u{200d}", "李明 7", "प्रिया_x", "عائشہ"]
    {
        assert_eq!(name(lost), name("Seat 3"), "{lost:?}");
    }
    for kept in ["!!!", "007", "Жанна"] {
        assert_ne!(name(kept), name("Seat 3"), "{kept:?}");
    }
}

#[test]
fn a_long_line_is_cut_between_graphemes() {
    let mut typesetter = without_fonts();
    let cut = typesetter.line(&"q\u{308}".repeat(40), 30.0, 200.0);
    let wanted = typesetter.line(&format!("{}…", "q\u{308}".repeat(11)), 30.0 * SMALLEST_SCALE, 200.0);
    assert_eq!(drawn(&cut).matches('M').count(), drawn(&wanted).matches('M').count());
    assert!((cut.width() - wanted.width()).abs() < 0.1);
}

#[test]
fn a_line_runs_the_way_of_its_first_letter_outside_isolates() {
    assert_eq!(visual_order("2 losses"), ["2", "losses"]);
    assert_eq!(visual_order("2 بار"), ["بار", "2"]);
    assert_eq!(visual_order("\u{2068}Ali\u{2069} بار \u{2068}12\u{2069}"), ["12", "بار", "Ali"]);
    assert_eq!(visual_order("\u{2068}بار\u{2069} won"), ["بار", "won"]);
}

#[test]
fn a_space_between_runs_stays_between_them() {
    let width = |text: &str| without_fonts().line(text, 30.0, 900.0).width();
    for text in ["بار 12", "12 بار", "بار Ali", "Ali بار", "Ali Жанна"] {
        assert!(width(text) > width(&text.replace(' ', "")) + 5.0, "{text}");
    }
}

#[test]
fn arabic_letters_join() {
    let width = |text| without_fonts().line(text, 30.0, 900.0).width();
    assert!(width("ببببب") < 0.7 * width("ب\u{200c}ب\u{200c}ب\u{200c}ب\u{200c}ب"));
}

#[test]
fn a_script_is_shaped_by_its_own_rules_in_the_middle_of_a_word() {
    let mut typesetter = Typesetter::new();
    let mut glyphs = |text| {
        let layout = typesetter.layouter.lay_out(text);
        let clusters = layout.lines().flat_map(|line| line.runs()).flat_map(|run| run.clusters());
        clusters.flat_map(|cluster| cluster.glyphs()).map(|glyph| glyph.id).collect::<Vec<_>>()
    };
    for (latin, other, both) in [("Ali", "प्रिया", "Aliप्रिया"), ("Ali", "ببب", "Aliببب")]
    {
        assert_eq!(glyphs(both), [glyphs(latin), glyphs(other)].concat(), "{both}");
    }
}

#[test]
fn marks_of_direction_take_no_room() {
    let line = |text| drawn(&without_fonts().line(text, 30.0, 900.0));
    assert_eq!(line("a \u{2068}2\u{2069} b\u{200e}"), line("a 2 b"));
}

#[test]
fn only_missing_letters_make_text_undrawable() {
    assert!(without_fonts().can_draw("🏆 \u{2068}2\u{2069} losses"));
    assert!(!without_fonts().can_draw("2 हार"));
    assert!(!without_fonts().can_draw("ދިވެހި"));
}

#[test]
fn common_text_never_looks_for_the_machines_fonts() {
    let mut typesetter = Typesetter::with_fallbacks(|| panic!("looked for fonts"));
    assert!(typesetter.line("Zoë Жанна 🎉 \u{2068}2\u{2069} · ♠", 30.0, 100.0).width() > 50.0);
}
