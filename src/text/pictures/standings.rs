//! The picture that ends a match.

use super::{
    canvas::{Anchor, BRONZE, Canvas, DARK_FELT, GOLD, INK, LIGHT_FELT, PALE, RED, SILVER, TROPHY, WHITE, WIDTH},
    lettering::{Lettering, Typesetter},
};

const MARGIN: f32 = 18.0;
const HEADER: f32 = 116.0;
const ROW: f32 = 60.0;
const GAP: f32 = 6.0;
const BADGE_X: f32 = MARGIN + 36.0;
const NAME_X: f32 = MARGIN + 74.0;
const NAME_SIZE: f32 = 32.0;
/// What a long name may take before the rounds get their share.
const NAME_CLAIM: f32 = 260.0;
const ROBOT_ROOM: f32 = 42.0;
const TOTAL_END: f32 = WIDTH - MARGIN - 16.0;
const TOTAL_ROOM: f32 = 180.0;
const COLUMN_GAP: f32 = 14.0;
const CHIP: (f32, f32) = (32.0, 42.0);
const CHIP_PITCH: f32 = 36.0;

const STAR: &str = r#"<path d="M0 -16L2.4 -10.6L8 -10L3.8 -6.1L5 -.4L0 -3.3L-5 -.4L-3.8 -6.1L-8 -10L-2.4 -10.6Z"/>"#;
const MEDAL: &str = r#"<circle r="22" fill="none" stroke="currentColor" stroke-width="2"/><circle r="18.5"/>"#;
const ROBOT: &str = r#"<circle cy="-14" r="3"/><path d="M-1 -13H1V-7H-1ZM-16 -1H-13V8H-16ZM13 -1H16V8H13Z"/>
    <path fill-rule="evenodd" d="M-7 -8H7Q12 -8 12 -3V9Q12 14 7 14H-7Q-12 14 -12 9V-3Q-12 -8 -7 -8Z
        M-8 0a3 3 0 0 0 6 0a3 3 0 0 0 -6 0ZM2 0a3 3 0 0 0 6 0a3 3 0 0 0 -6 0ZM-5 7H5V10H-5Z"/>"#;

/// One seat's result.
#[derive(Clone, Debug)]
pub struct StandingRow {
    /// From 1. Ties share a place.
    pub place: usize,
    /// A user's raw text.
    pub name: String,
    /// Drawn if there is no font for `name`.
    pub fallback_name: String,
    pub computer: bool,
    /// Such as "2 losses".
    pub total: String,
    /// The finishing place in each round: 1 is first out, and the number of rows is a loss. `None` if they
    /// had not joined yet.
    pub places: Vec<Option<u8>>,
}

impl StandingRow {
    fn indent(&self) -> f32 {
        if self.computer { ROBOT_ROOM } else { 0.0 }
    }

    fn name_lettering(&self, typesetter: &mut Typesetter, column: f32) -> Lettering {
        typesetter.name(&self.name, &self.fallback_name, NAME_SIZE, column - self.indent())
    }
}

/// How the width between the badges and the totals is shared.
struct Columns {
    name_width: f32,
    chips_x: f32,
    /// The last rounds, as many as fit.
    rounds: std::ops::Range<usize>,
}

impl Columns {
    fn new(widest_name: f32, widest_total: f32, rounds: usize) -> Columns {
        let chips_end = TOTAL_END - widest_total - COLUMN_GAP;
        let shown = rounds.min(((chips_end - COLUMN_GAP - widest_name - NAME_X) / CHIP_PITCH) as usize);
        let chips_x = chips_end - shown as f32 * CHIP_PITCH;
        Columns { name_width: chips_x - COLUMN_GAP - NAME_X, chips_x, rounds: rounds - shown..rounds }
    }

    /// Each round that is shown, with the middle of its chips.
    fn chips(&self) -> impl Iterator<Item = (usize, f32)> {
        self.rounds
            .clone()
            .zip(0..)
            .map(|(round, column)| (round, self.chips_x + column as f32 * CHIP_PITCH + CHIP.0 / 2.0))
    }
}

/// The standings, from rows that are sorted best first.
pub fn standings(title: &str, rows: &[StandingRow], right_to_left: bool) -> Vec<u8> {
    let mut typesetter = Typesetter::new();
    let totals: Vec<_> = rows.iter().map(|row| typesetter.line(&row.total, 27.0, TOTAL_ROOM)).collect();
    let columns = Columns::new(
        rows.iter()
            .map(|row| row.indent() + row.name_lettering(&mut typesetter, NAME_CLAIM).width())
            .fold(0.0, f32::max),
        totals.iter().map(Lettering::width).fold(0.0, f32::max).ceil(),
        rows.iter().map(|row| row.places.len()).max().unwrap_or(0),
    );

    let mut canvas = Canvas::new(HEADER + rows.len() as f32 * (ROW + GAP) - GAP + MARGIN, right_to_left);
    canvas.write(&typesetter.line(title, 38.0, WIDTH - 4.0 * MARGIN), (WIDTH / 2.0, 48.0), Anchor::Middle, WHITE);
    for (round, x) in columns.chips() {
        canvas.write(
            &typesetter.line(&(round + 1).to_string(), 20.0, CHIP.0),
            (x, HEADER - 16.0),
            Anchor::Middle,
            PALE,
        );
    }

    let last_place = rows.iter().map(|row| row.place).max().unwrap_or(0);
    for (index, (row, total)) in rows.iter().zip(&totals).enumerate() {
        let top = HEADER + index as f32 * (ROW + GAP);
        let (y, won) = (top + ROW / 2.0, row.place == 1);
        let (ground, strong, soft) = if won { (GOLD, INK, INK) } else { (DARK_FELT, WHITE, PALE) };
        canvas.panel((MARGIN, top), (WIDTH - 2.0 * MARGIN, ROW), 14.0, ground);
        badge(&mut canvas, &mut typesetter, row.place, last_place, y);
        if row.computer {
            canvas.mark((NAME_X + 16.0, y), ROBOT, soft);
        }
        let name = row.name_lettering(&mut typesetter, columns.name_width);
        canvas.write(&name, (NAME_X + row.indent(), y), Anchor::Start, strong);
        for (round, x) in columns.chips() {
            if let Some(&Some(place)) = row.places.get(round) {
                chip(&mut canvas, &mut typesetter, place.into(), rows.len(), won, (x, y));
            }
        }
        canvas.write(total, (TOTAL_END, y), Anchor::End, strong);
    }
    canvas.png()
}

/// A trophy, a medal or a plain number. Coming last earns no medal, however small the table.
fn badge(canvas: &mut Canvas, typesetter: &mut Typesetter, place: usize, last_place: usize, y: f32) {
    let at = (BADGE_X, y);
    let colour = match place {
        1 => {
            canvas.mark(at, TROPHY, INK);
            return canvas.mark(at, STAR, GOLD);
        }
        2 | 3 if place < last_place => {
            canvas.mark(at, MEDAL, if place == 2 { SILVER } else { BRONZE });
            INK
        }
        _ => PALE,
    };
    canvas.write(&typesetter.line(&place.to_string(), 27.0, 44.0), at, Anchor::Middle, colour);
}

/// One round's place, on a small card: white for first out, and red for the loss.
fn chip(
    canvas: &mut Canvas,
    typesetter: &mut Typesetter,
    place: usize,
    seats: usize,
    on_gold: bool,
    (x, y): (f32, f32),
) {
    let (ground, colour) = match place {
        1 => (WHITE, INK),
        _ if place == seats => (RED, WHITE),
        _ if on_gold => ("#e0ab24", INK),
        _ => (LIGHT_FELT, WHITE),
    };
    canvas.panel((x - CHIP.0 / 2.0, y - CHIP.1 / 2.0), CHIP, 6.0, ground);
    canvas.write(&typesetter.line(&place.to_string(), 24.0, CHIP.0 - 7.0), (x, y), Anchor::Middle, colour);
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;

    fn rows(seats: u8, rounds: usize, name: &str) -> Vec<StandingRow> {
        let row = |place: u8| StandingRow {
            place: place.into(),
            name: name.into(),
            fallback_name: format!("Seat {place}"),
            computer: place.is_multiple_of(2),
            total: "2 losses".into(),
            places: vec![Some(place); rounds],
        };
        (1..=seats).map(row).collect()
    }

    /// The leftmost and rightmost columns in which two pictures differ.
    fn difference(one: &[StandingRow], other: &[StandingRow], right_to_left: bool) -> Option<(f32, f32)> {
        let [one, other] = [one, other].map(|rows| Pixmap::decode_png(&standings("", rows, right_to_left)).unwrap());
        let differs = |&x: &u32| (0..one.height()).any(|y| one.pixel(x, y) != other.pixel(x, y));
        Some(((0..one.width()).find(differs)? as f32, (0..one.width()).rfind(differs)? as f32))
    }

    #[test]
    fn a_long_name_touches_only_its_column_on_either_side() {
        let (wide, markup) = (rows(2, 99, &"W".repeat(32)), rows(2, 99, &"<a>&".repeat(8)));
        let columns = Columns::new(NAME_CLAIM, Typesetter::new().line("2 losses", 27.0, TOTAL_ROOM).width(), 99);
        let (left, right) = difference(&wide, &markup, false).unwrap();
        assert!(left >= NAME_X - 1.0 && right < columns.chips_x, "{left} to {right}");
        let (left, right) = difference(&wide, &markup, true).unwrap();
        assert!(left > WIDTH - columns.chips_x && right <= WIDTH - NAME_X + 1.0, "{left} to {right}");
    }

    #[test]
    fn a_long_match_shows_its_last_rounds() {
        let plain = rows(2, 99, "Aisha");
        for (round, shown) in [(0, false), (95, true), (98, true)] {
            let mut changed = plain.clone();
            changed[0].places[round] = Some(2);
            assert_eq!(difference(&plain, &changed, false).is_some(), shown, "{round}");
        }
    }

    #[test]
    fn the_widest_names_and_totals_leave_room_for_rounds() {
        let columns = Columns::new(NAME_CLAIM, TOTAL_ROOM, 99);
        assert!(columns.name_width >= NAME_CLAIM);
        assert_eq!(columns.rounds, 96..99);
    }

    #[test]
    fn the_largest_table_is_a_small_file() {
        let png = standings("Final standings", &rows(13, 99, "Aishath Hassan Mohamed"), false);
        assert!(Pixmap::decode_png(&png).unwrap().height() < 1000);
        assert!(png.len() < 200 * 1024, "{}", png.len());
    }
}
