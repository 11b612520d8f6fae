//! The picture that ends a tournament.

use super::{
    canvas::{
        Anchor, BRONZE, Canvas, DARK_GREEN, GOLD, INK, LayoutDirection, PALE, RED, SILVER, TROPHY, WHITE, WIDTH, at,
        size,
    },
    lettering::{Lettering, Typesetter},
};

const MARGIN: f32 = 18.0;
const STEP_WIDTH: f32 = 222.0;
const FLOOR: f32 = 430.0;
const BONDI_HEIGHT: f32 = 104.0;
/// The width that the title and the Bondi's lines may take.
const LINE_WIDTH: f32 = WIDTH - 4.0 * MARGIN;

/// The steps for first, second and third place.
const STEPS: [Step; 3] = [
    Step { middle: WIDTH / 2.0, height: 190.0, colour: GOLD },
    Step { middle: 129.0, height: 130.0, colour: SILVER },
    Step { middle: WIDTH - 129.0, height: 90.0, colour: BRONZE },
];

struct Step {
    middle: f32,
    height: f32,
    colour: &'static str,
}

/// Text for the picture that may be in any script.
pub struct Caption {
    /// A user's raw text.
    pub name: String,
    /// Drawn if there is no font for `name`.
    pub fallback_name: String,
}

impl Caption {
    fn lettering(&self, typesetter: &mut Typesetter, font_size: f32, max_width: f32) -> Lettering {
        typesetter.name(&self.name, &self.fallback_name, font_size, max_width)
    }
}

/// The overall loser's box.
pub struct BondiCaptions {
    /// What the loser is called, such as "The night's Bondi".
    pub label: Caption,
    pub name: Caption,
}

/// `best` starts with the champion.
pub fn podium(title: &Caption, best: &[Caption], bondi: Option<BondiCaptions>, direction: LayoutDirection) -> Vec<u8> {
    let height = FLOOR + MARGIN + if bondi.is_some() { BONDI_HEIGHT + MARGIN } else { 0.0 };
    let mut canvas = Canvas::new(height, direction);
    let mut typesetter = Typesetter::new();

    let title = title.lettering(&mut typesetter, 40.0, LINE_WIDTH);
    canvas.write(&title, at(WIDTH / 2.0, 52.0), Anchor::Middle, WHITE);
    for (index, name) in best.iter().take(STEPS.len()).enumerate() {
        draw_step(&mut canvas, &mut typesetter, index + 1, name);
    }
    if let Some(BondiCaptions { label, name }) = bondi {
        draw_bondi(&mut canvas, &mut typesetter, &label, &name);
    }
    canvas.png()
}

fn draw_step(canvas: &mut Canvas, typesetter: &mut Typesetter, place: usize, name: &Caption) {
    let Step { middle, height, colour } = STEPS[place - 1];
    let top = FLOOR - height;
    canvas.panel(at(middle - STEP_WIDTH / 2.0, top), size(STEP_WIDTH, height), 14.0, colour);

    let number = typesetter.line(&place.to_string(), 60.0, STEP_WIDTH);
    canvas.write(&number, at(middle, top + height / 2.0), Anchor::Middle, INK);

    if place == 1 {
        canvas.icon(at(middle, top - 104.0), &format!(r#"<g transform="scale(1.7)">{TROPHY}</g>"#), GOLD);
        let name = name.lettering(typesetter, 42.0, WIDTH - 8.0 * MARGIN);
        canvas.write(&name, at(middle, top - 34.0), Anchor::Middle, GOLD);
    } else {
        let name = name.lettering(typesetter, 30.0, STEP_WIDTH - 12.0);
        canvas.write(&name, at(middle, top - 26.0), Anchor::Middle, WHITE);
    }
}

/// Draws the overall loser's box, below the steps.
fn draw_bondi(canvas: &mut Canvas, typesetter: &mut Typesetter, label: &Caption, name: &Caption) {
    let top = FLOOR + MARGIN;
    let width = WIDTH - 2.0 * MARGIN;
    canvas.panel(at(MARGIN, top), size(width, BONDI_HEIGHT), 14.0, RED);
    canvas.panel(at(MARGIN + 4.0, top + 4.0), size(width - 8.0, BONDI_HEIGHT - 8.0), 10.0, DARK_GREEN);

    let label = label.lettering(typesetter, 25.0, LINE_WIDTH);
    canvas.write(&label, at(WIDTH / 2.0, top + 29.0), Anchor::Middle, PALE);
    let name = name.lettering(typesetter, 36.0, LINE_WIDTH);
    canvas.write(&name, at(WIDTH / 2.0, top + 70.0), Anchor::Middle, WHITE);
}
