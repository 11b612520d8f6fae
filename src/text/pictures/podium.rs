//! The picture that ends a tournament.

use super::{
    canvas::{Anchor, BRONZE, Canvas, DARK_FELT, GOLD, INK, PALE, RED, SILVER, TROPHY, WHITE, WIDTH},
    lettering::Typesetter,
};

const MARGIN: f32 = 18.0;
const STEP_WIDTH: f32 = 222.0;
const FLOOR: f32 = 430.0;
/// From first place on: each step's middle, its height and its colour.
const STEPS: [(f32, f32, &str); 3] =
    [(WIDTH / 2.0, 190.0, GOLD), (129.0, 130.0, SILVER), (WIDTH - 129.0, 90.0, BRONZE)];
const BONDI_HEIGHT: f32 = 104.0;

pub struct Caption {
    /// A user's raw text.
    pub name: String,
    /// Drawn if there is no font for `name`.
    pub fallback_name: String,
}

/// `best` starts with the champion. `bondi` comes with what they are called.
pub fn podium(title: &Caption, best: &[Caption], bondi: Option<(Caption, Caption)>, right_to_left: bool) -> Vec<u8> {
    let height = FLOOR + MARGIN + if bondi.is_some() { BONDI_HEIGHT + MARGIN } else { 0.0 };
    let (mut canvas, mut typesetter) = (Canvas::new(height, right_to_left), Typesetter::new());
    let mut write = |canvas: &mut Canvas, text: &Caption, (size, room), at, fill| {
        canvas.write(&typesetter.name(&text.name, &text.fallback_name, size, room), at, Anchor::Middle, fill);
    };
    write(&mut canvas, title, (40.0, WIDTH - 4.0 * MARGIN), (WIDTH / 2.0, 52.0), WHITE);
    for ((place, caption), (x, height, colour)) in (1..).zip(best).zip(STEPS) {
        let (top, number) = (FLOOR - height, Caption { name: place.to_string(), fallback_name: String::new() });
        canvas.panel((x - STEP_WIDTH / 2.0, top), (STEP_WIDTH, height), 14.0, colour);
        write(&mut canvas, &number, (60.0, STEP_WIDTH), (x, top + height / 2.0), INK);
        if place == 1 {
            canvas.mark((x, top - 104.0), &format!(r#"<g transform="scale(1.7)">{TROPHY}</g>"#), GOLD);
            write(&mut canvas, caption, (42.0, WIDTH - 8.0 * MARGIN), (x, top - 34.0), GOLD);
        } else {
            write(&mut canvas, caption, (30.0, STEP_WIDTH - 12.0), (x, top - 26.0), WHITE);
        }
    }
    if let Some((called, bondi)) = bondi {
        let (top, room) = (FLOOR + MARGIN, WIDTH - 4.0 * MARGIN);
        canvas.panel((MARGIN, top), (WIDTH - 2.0 * MARGIN, BONDI_HEIGHT), 14.0, RED);
        canvas.panel((MARGIN + 4.0, top + 4.0), (WIDTH - 2.0 * MARGIN - 8.0, BONDI_HEIGHT - 8.0), 10.0, DARK_FELT);
        write(&mut canvas, &called, (25.0, room), (WIDTH / 2.0, top + 29.0), PALE);
        write(&mut canvas, &bondi, (36.0, room), (WIDTH / 2.0, top + 70.0), WHITE);
    }
    canvas.png()
}
