//! The 52 card faces, made to be read at the size of an emoji.

use super::canvas::render;
use crate::cards::{Card, Suit};

/// This is part of the emojis' names. Raise it whenever a face changes, so that the redrawn deck is uploaded again.
pub const FACES_VERSION: u8 = 1;

const SIDE_PIXELS: u32 = 128;
const PARTS: &str = include_str!("../../../assets/cards/parts.svg");

/// A card's face, 128 pixels square.
pub fn card(card: Card) -> Vec<u8> {
    render(&face(&format!(r##"<use href="#blank"/>{}{}"##, rank(card), pip(card.suit()))))
}

fn face(shapes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE_PIXELS}" height="{SIDE_PIXELS}">{PARTS}{shapes}</svg>"#
    )
}

/// The red leans to orange and the green to blue, which keeps them apart for red-green colour-blind eyes.
fn suit_colour(suit: Suit) -> &'static str {
    match suit {
        Suit::Spades => "#14161a",
        Suit::Hearts => "#e5301c",
        Suit::Diamonds => "#1a66f0",
        Suit::Clubs => "#007a5e",
    }
}

fn rank(card: Card) -> String {
    format!(
        r##"<use href="#rank-{}" transform="translate(17.5 18) scale(.93)" fill="none" stroke="{}" stroke-width="15"
            stroke-linecap="round" stroke-linejoin="round"/>"##,
        &card.code()[..1],
        suit_colour(card.suit()),
    )
}

fn pip(suit: Suit) -> String {
    format!(
        r##"<use href="#pip-{}" transform="translate(65 64) scale(.92)" fill="{}"/>"##,
        suit.letter(),
        suit_colour(suit)
    )
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use resvg::tiny_skia::Pixmap;

    use super::*;
    use crate::cards::Hand;

    /// The pixels that the shapes cover.
    fn inked(shapes: &str) -> HashSet<(u32, u32)> {
        let picture = Pixmap::decode_png(&render(&face(shapes))).unwrap();
        let points = (0..SIDE_PIXELS).flat_map(|x| (0..SIDE_PIXELS).map(move |y| (x, y)));
        points.filter(|&(x, y)| picture.pixel(x, y).unwrap().alpha() > 127).collect()
    }

    #[test]
    fn the_faces_all_differ_and_are_fit_to_be_emojis() {
        let faces: HashSet<_> = Hand::decks(1).iter().map(card).collect();
        assert_eq!(faces.len(), 52);
        for png in faces {
            let picture = Pixmap::decode_png(&png).unwrap();
            assert_eq!((picture.width(), picture.height()), (128, 128));
            assert!(png.len() < 256 * 1024);
        }
    }

    #[test]
    fn rank_and_pip_are_large_and_never_run_together() {
        for card in Hand::decks(1).iter() {
            let rank = inked(&rank(card));
            let pip = inked(&pip(card.suit()));
            assert!(rank.len() > 1200 && pip.len() > 1200, "{card}: {} and {}", rank.len(), pip.len());
            let near_rank = |&(x, y): &(u32, u32)| (0..=3).any(|step| rank.contains(&(x - step, y - (3 - step))));
            assert!(!pip.iter().any(near_rank), "{card}");
        }
    }

    #[test]
    fn the_suits_differ_in_shape_alone() {
        let pips = Suit::ALL.map(|suit| inked(&pip(suit)));
        for (index, one) in pips.iter().enumerate() {
            for other in &pips[..index] {
                assert!(one.symmetric_difference(other).count() * 5 > one.union(other).count());
            }
        }
    }
}
