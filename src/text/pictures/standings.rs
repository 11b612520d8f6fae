//! The picture that ends a match.

use super::{
    canvas::{
        Anchor, BRONZE, Canvas, DARK_GREEN, GOLD, INK, LIGHT_GREEN, LayoutDirection, PALE, Point, RED, SILVER, Size,
        TROPHY, WHITE, WIDTH, at, size,
    },
    lettering::{Lettering, Typesetter},
};

const MARGIN: f32 = 18.0;
const HEADER_HEIGHT: f32 = 116.0;
const ROW_HEIGHT: f32 = 60.0;
const ROW_GAP: f32 = 6.0;
const BADGE_X: f32 = MARGIN + 36.0;
const NAME_X: f32 = MARGIN + 74.0;
const NAME_SIZE: f32 = 32.0;
/// The width that a long name may take before any goes to the rounds' chips.
const RESERVED_NAME_WIDTH: f32 = 260.0;
const ROBOT_WIDTH: f32 = 42.0;
const TOTAL_END: f32 = WIDTH - MARGIN - 16.0;
const MAX_TOTAL_WIDTH: f32 = 180.0;
const COLUMN_GAP: f32 = 14.0;
/// A chip is the small card that shows the place in one round.
const CHIP: Size = size(32.0, 42.0);
const CHIP_SPACING: f32 = 36.0;

const STAR: &str = r#"<path d="M0 -16L2.4 -10.6L8 -10L3.8 -6.1L5 -.4L0 -3.3L-5 -.4L-3.8 -6.1L-8 -10L-2.4 -10.6Z"/>"#;
const MEDAL: &str = r#"<circle r="22" fill="none" stroke="currentColor" stroke-width="2"/><circle r="18.5"/>"#;
const ROBOT: &str = r#"<circle cy="-14" r="3"/><path d="M-1 -13H1V-7H-1ZM-16 -1H-13V8H-16ZM13 -1H16V8H13Z"/>
    <path fill-rule="evenodd" d="M-7 -8H7Q12 -8 12 -3V9Q12 14 7 14H-7Q-12 14 -12 9V-3Q-12 -8 -7 -8Z
        M-8 0a3 3 0 0 0 6 0a3 3 0 0 0 -6 0ZM2 0a3 3 0 0 0 6 0a3 3 0 0 0 -6 0ZM-5 7H5V10H-5Z"/>"#;

struct RowColours {
    background: &'static str,
    text: &'static str,
    icon: &'static str,
    /// The background of a chip that is for neither first nor last place.
    chip: &'static str,
}

const WINNER_COLOURS: RowColours = RowColours { background: GOLD, text: INK, icon: INK, chip: "#e0ab24" };
const OTHER_COLOURS: RowColours = RowColours { background: DARK_GREEN, text: WHITE, icon: PALE, chip: LIGHT_GREEN };

/// One seat's result.
#[derive(Clone, Debug)]
pub struct StandingRow {
    /// Places count from 1, and ties share one.
    pub place: usize,
    /// A user's raw text.
    pub name: String,
    /// Drawn if there is no font for `name`.
    pub fallback_name: String,
    pub computer: bool,
    /// The score in words, such as "2 losses".
    pub total: String,
    /// The finishing place in each round: 1 is first out, and the number of rows is a loss. `None` if they
    /// had not joined yet.
    pub places: Vec<Option<u8>>,
}

impl StandingRow {
    fn indent(&self) -> f32 {
        if self.computer { ROBOT_WIDTH } else { 0.0 }
    }

    fn name_lettering(&self, typesetter: &mut Typesetter, column: f32) -> Lettering {
        typesetter.name(&self.name, &self.fallback_name, NAME_SIZE, column - self.indent())
    }
}

/// How the width between the badges and the totals is shared.
struct Columns {
    name_width: f32,
    chips_x: f32,
    /// The rounds that are shown: the last ones, as many as fit.
    rounds: std::ops::Range<usize>,
}

impl Columns {
    fn new(widest_name: f32, widest_total: f32, rounds: usize) -> Columns {
        let chips_end = TOTAL_END - widest_total - COLUMN_GAP;
        let spare_width = chips_end - COLUMN_GAP - widest_name - NAME_X;
        let shown = rounds.min((spare_width / CHIP_SPACING) as usize);
        let chips_x = chips_end - shown as f32 * CHIP_SPACING;
        Columns { name_width: chips_x - COLUMN_GAP - NAME_X, chips_x, rounds: rounds - shown..rounds }
    }

    /// Each round that is shown, with the `x` of the middle of its chips.
    fn chips(&self) -> impl Iterator<Item = (usize, f32)> {
        let middle = |column: usize| self.chips_x + column as f32 * CHIP_SPACING + CHIP.width / 2.0;
        self.rounds.clone().enumerate().map(move |(column, round)| (round, middle(column)))
    }
}

/// The standings, from rows that are sorted best first.
pub fn standings(title: &str, rows: &[StandingRow], direction: LayoutDirection) -> Vec<u8> {
    let mut typesetter = Typesetter::new();
    let totals: Vec<_> = rows.iter().map(|row| typesetter.line(&row.total, 27.0, MAX_TOTAL_WIDTH)).collect();
    let name_widths =
        rows.iter().map(|row| row.indent() + row.name_lettering(&mut typesetter, RESERVED_NAME_WIDTH).width());
    let widest_name = name_widths.fold(0.0, f32::max);
    let widest_total = totals.iter().map(Lettering::width).fold(0.0, f32::max).ceil();
    let rounds = rows.iter().map(|row| row.places.len()).max().unwrap_or(0);
    let columns = Columns::new(widest_name, widest_total, rounds);

    let height = HEADER_HEIGHT + rows.len() as f32 * (ROW_HEIGHT + ROW_GAP) - ROW_GAP + MARGIN;
    let mut canvas = Canvas::new(height, direction);

    let title = typesetter.line(title, 38.0, WIDTH - 4.0 * MARGIN);
    canvas.write(&title, at(WIDTH / 2.0, 48.0), Anchor::Middle, WHITE);
    for (round, x) in columns.chips() {
        let number = typesetter.line(&(round + 1).to_string(), 20.0, CHIP.width);
        canvas.write(&number, at(x, HEADER_HEIGHT - 16.0), Anchor::Middle, PALE);
    }

    let last_place = rows.iter().map(|row| row.place).max().unwrap_or(0);
    for (index, (row, total)) in rows.iter().zip(&totals).enumerate() {
        let top = HEADER_HEIGHT + index as f32 * (ROW_HEIGHT + ROW_GAP);
        let y = top + ROW_HEIGHT / 2.0;
        let colours = if row.place == 1 { &WINNER_COLOURS } else { &OTHER_COLOURS };
        canvas.panel(at(MARGIN, top), size(WIDTH - 2.0 * MARGIN, ROW_HEIGHT), 14.0, colours.background);
        badge(&mut canvas, &mut typesetter, row.place, last_place, y);

        if row.computer {
            canvas.icon(at(NAME_X + 16.0, y), ROBOT, colours.icon);
        }
        let name = row.name_lettering(&mut typesetter, columns.name_width);
        canvas.write(&name, at(NAME_X + row.indent(), y), Anchor::Start, colours.text);

        for (round, x) in columns.chips() {
            if let Some(&Some(place)) = row.places.get(round) {
                chip(&mut canvas, &mut typesetter, place.into(), rows.len(), colours, at(x, y));
            }
        }
        canvas.write(total, at(TOTAL_END, y), Anchor::End, colours.text);
    }
    canvas.png()
}

/// Draws a trophy, a medal or a plain number. Coming last earns no medal, however small the table.
fn badge(canvas: &mut Canvas, typesetter: &mut Typesetter, place: usize, last_place: usize, y: f32) {
    let centre = at(BADGE_X, y);
    if place == 1 {
        canvas.icon(centre, TROPHY, INK);
        canvas.icon(centre, STAR, GOLD);
        return;
    }

    let has_medal = matches!(place, 2 | 3) && place < last_place;
    if has_medal {
        canvas.icon(centre, MEDAL, if place == 2 { SILVER } else { BRONZE });
    }
    let number = typesetter.line(&place.to_string(), 27.0, 44.0);
    canvas.write(&number, centre, Anchor::Middle, if has_medal { INK } else { PALE });
}

/// Draws one round's place on a small card: white for first out, and red for the loss.
fn chip(
    canvas: &mut Canvas,
    typesetter: &mut Typesetter,
    place: usize,
    seats: usize,
    row_colours: &RowColours,
    centre: Point,
) {
    let (background, text_colour) = match place {
        1 => (WHITE, INK),
        _ if place == seats => (RED, WHITE),
        _ => (row_colours.chip, row_colours.text),
    };
    canvas.panel(at(centre.x - CHIP.width / 2.0, centre.y - CHIP.height / 2.0), CHIP, 6.0, background);

    let number = typesetter.line(&place.to_string(), 24.0, CHIP.width - 7.0);
    canvas.write(&number, centre, Anchor::Middle, text_colour);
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
    fn difference(one: &[StandingRow], other: &[StandingRow], direction: LayoutDirection) -> Option<(f32, f32)> {
        let draw = |rows| Pixmap::decode_png(&standings("", rows, direction)).unwrap();
        let one = draw(one);
        let other = draw(other);

        let differs = |&x: &u32| (0..one.height()).any(|y| one.pixel(x, y) != other.pixel(x, y));
        let leftmost = (0..one.width()).find(differs)?;
        let rightmost = (0..one.width()).rfind(differs)?;
        Some((leftmost as f32, rightmost as f32))
    }

    #[test]
    fn a_long_name_touches_only_its_column_on_either_side() {
        let wide = rows(2, 99, &"W".repeat(32));
        let markup = rows(2, 99, &"<a>&".repeat(8));
        let columns =
            Columns::new(RESERVED_NAME_WIDTH, Typesetter::new().line("2 losses", 27.0, MAX_TOTAL_WIDTH).width(), 99);

        let (left, right) = difference(&wide, &markup, LayoutDirection::LeftToRight).unwrap();
        assert!(left >= NAME_X - 1.0 && right < columns.chips_x, "{left} to {right}");

        let (left, right) = difference(&wide, &markup, LayoutDirection::RightToLeft).unwrap();
        assert!(left > WIDTH - columns.chips_x && right <= WIDTH - NAME_X + 1.0, "{left} to {right}");
    }

    #[test]
    fn a_long_match_shows_its_last_rounds() {
        let plain = rows(2, 99, "Aisha");
        for (round, shown) in [(0, false), (95, true), (98, true)] {
            let mut changed = plain.clone();
            changed[0].places[round] = Some(2);
            assert_eq!(difference(&plain, &changed, LayoutDirection::LeftToRight).is_some(), shown, "{round}");
        }
    }

    #[test]
    fn the_widest_names_and_totals_leave_room_for_rounds() {
        let columns = Columns::new(RESERVED_NAME_WIDTH, MAX_TOTAL_WIDTH, 99);
        assert!(columns.name_width >= RESERVED_NAME_WIDTH);
        assert_eq!(columns.rounds, 96..99);
    }

    #[test]
    fn the_largest_table_is_a_small_file() {
        let png = standings("Final standings", &rows(13, 99, "Aishath Hassan Mohamed"), LayoutDirection::LeftToRight);
        assert!(Pixmap::decode_png(&png).unwrap().height() < 1000);
        assert!(png.len() < 200 * 1024, "{}", png.len());
    }
}
