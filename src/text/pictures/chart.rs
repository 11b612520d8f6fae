//! The chart of a player's rating, round by round.

use super::{
    canvas::{
        Anchor, Canvas, DARK_GREEN, GOLD, INK, LIGHT_GREEN, LayoutDirection, PALE, Point, WHITE, WIDTH, at, size,
    },
    lettering::{Lettering, Typesetter},
};

const HEIGHT: f32 = 460.0;
const MARGIN: f32 = 22.0;
const TOP: f32 = 104.0;
const BOTTOM: f32 = HEIGHT - 68.0;
const LABEL_SIZE: f32 = 25.0;
const MAX_LABEL_WIDTH: f32 = 130.0;
const LABEL_SPACING: f32 = 32.0;
/// Keeps the line's ends off the sides of the plot.
const INSET: f32 = 16.0;
/// The least range of ratings on the axis, so that a small change looks small.
const LEAST_SPAN: f64 = 40.0;
/// A level this close to the ratings is always shown.
const NEAR: f64 = 100.0;
/// A longer history gets no dot for each round.
const MOST_DOTS: usize = 24;
/// A long history is divided into this many buckets, and only the extremes of each are drawn.
const BUCKETS: usize = 100;
const SKY: &str = "#a5d8ff";

/// `ratings` has one value for each round, oldest first. `levels` are named ratings, drawn as lines if they are near.
pub fn rating_chart(title: &str, ratings: &[f64], levels: &[(String, f64)]) -> Vec<u8> {
    let mut typesetter = Typesetter::new();
    let mut canvas = Canvas::new(HEIGHT, LayoutDirection::LeftToRight);
    let title = typesetter.line(title, 36.0, WIDTH - 3.0 * MARGIN);
    canvas.write(&title, at(WIDTH / 2.0, 48.0), Anchor::Middle, WHITE);

    let ratings: Vec<_> =
        ratings.iter().filter(|rating| rating.is_finite()).map(|rating| rating.clamp(-1e6, 1e6)).collect();
    let Some(&latest) = ratings.last() else { return canvas.png() };

    let axis = Axis::around(&ratings, levels);
    let mut label_at = |text: &str, rating: f64| AxisLabel {
        lettering: typesetter.line(text, LABEL_SIZE, MAX_LABEL_WIDTH),
        y: axis.y(rating).round(),
    };
    let ticks: Vec<_> = axis.ticks().map(|tick| label_at(&whole_number(tick), tick)).collect();
    let levels = levels.iter().filter(|(_, rating)| (axis.low..=axis.high).contains(rating));
    let levels: Vec<_> = levels.map(|(name, rating)| label_at(name, *rating)).collect();

    // The latest rating is written on a tag to the right of the plot.
    let tag = typesetter.line(&whole_number(latest), 30.0, MAX_LABEL_WIDTH);
    let tag_width = tag.width() + 20.0;
    let tag_y = axis.y(latest);

    let plot = Plot {
        left: (MARGIN + widest(&ticks) + 12.0).round(),
        right: (WIDTH - MARGIN - tag_width.max(widest(&levels) + 6.0) - 8.0).round(),
        rounds: ratings.len(),
    };
    plot.draw_grid(&mut canvas, &ticks);
    plot.draw_round_numbers(&mut canvas, &mut typesetter);
    plot.draw_levels(&mut canvas, &levels, tag_y);

    let point = |index: usize| at(plot.x(index), axis.y(ratings[index]));
    let points: Vec<_> = rounds_to_draw(&ratings).into_iter().map(point).collect();
    draw_curve(&mut canvas, &points);

    canvas.panel(at(plot.right + 8.0, tag_y - 20.0), size(tag_width, 40.0), 10.0, GOLD);
    canvas.write(&tag, at(plot.right + 18.0, tag_y), Anchor::Start, INK);
    canvas.png()
}

/// The label of a tick or a level, and the height of its line.
struct AxisLabel {
    lettering: Lettering,
    y: f32,
}

fn widest(labels: &[AxisLabel]) -> f32 {
    labels.iter().map(|label| label.lettering.width()).fold(0.0, f32::max)
}

/// The area between the labels, across which the rounds are spread.
struct Plot {
    left: f32,
    right: f32,
    rounds: usize,
}

impl Plot {
    /// The position of a round, by its index from 0.
    fn x(&self, index: usize) -> f32 {
        let Plot { left, right, rounds } = *self;
        if rounds == 1 {
            (left + right) / 2.0
        } else {
            left + INSET + (right - left - 2.0 * INSET) * index as f32 / (rounds - 1) as f32
        }
    }

    fn draw_grid(&self, canvas: &mut Canvas, ticks: &[AxisLabel]) {
        let width = self.right - self.left;
        canvas.panel(at(self.left, TOP - 14.0), size(width, BOTTOM - TOP + 28.0), 12.0, DARK_GREEN);
        for tick in ticks {
            canvas.panel(at(self.left, tick.y - 1.0), size(width, 2.0), 0.0, LIGHT_GREEN);
            canvas.write(&tick.lettering, at(self.left - 12.0, tick.y), Anchor::End, PALE);
        }
    }

    fn draw_round_numbers(&self, canvas: &mut Canvas, typesetter: &mut Typesetter) {
        for round in round_ticks(self.rounds) {
            let number = typesetter.line(&round.to_string(), LABEL_SIZE, MAX_LABEL_WIDTH);
            canvas.write(&number, at(self.x(round - 1), BOTTOM + 38.0), Anchor::Middle, PALE);
        }
    }

    /// Draws a dashed line for each level, and its label if there is room for that.
    fn draw_levels(&self, canvas: &mut Canvas, levels: &[AxisLabel], tag_y: f32) {
        let Plot { left, right, .. } = *self;
        let heights: Vec<_> = levels.iter().map(|level| level.y).collect();

        for (AxisLabel { lettering, y }, label_y) in levels.iter().zip(spread_labels(&heights, tag_y)) {
            let line =
                format!(r#"<path d="M{left} {y}H{right}" stroke="{SKY}" stroke-width="3" stroke-dasharray="10 8"/>"#);
            canvas.add(&line);

            if (TOP - 24.0..HEIGHT - 24.0).contains(&label_y) {
                let end = right + 8.0;
                let pointer = format!(r#"<path d="M{right} {y}L{end} {label_y}" stroke="{SKY}" stroke-width="2"/>"#);
                canvas.add(&pointer);
                canvas.write(lettering, at(right + 14.0, label_y), Anchor::Start, SKY);
            }
        }
    }
}

fn whole_number(rating: f64) -> String {
    (rating.round() as i64).to_string()
}

fn draw_curve(canvas: &mut Canvas, points: &[Point]) {
    let Some(&last) = points.last() else { return };

    if points.len() > 1 {
        let steps: String = points.iter().map(|Point { x, y }| format!("{x:.1},{y:.1} ")).collect();
        let start = points[0].x;
        let end = last.x;
        let floor = BOTTOM + 14.0;
        let width = if points.len() > BUCKETS { 3 } else { 5 };
        canvas.add(&format!(
            r#"<polygon points="{start},{floor} {steps} {end},{floor}" fill="{GOLD}" fill-opacity=".13"/>
            <polyline points="{steps}" fill="none" stroke="{GOLD}" stroke-width="{width}" stroke-linejoin="round"/>"#
        ));
    }

    if points.len() <= MOST_DOTS {
        for &point in points {
            canvas.icon(point, r#"<circle r="6"/>"#, GOLD);
        }
    }
    canvas.icon(last, &format!(r#"<circle r="8" stroke="{GOLD}" stroke-width="4"/>"#), WHITE);
}

/// The vertical axis. Both of its ends are ticks.
struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    fn around(ratings: &[f64], levels: &[(String, f64)]) -> Axis {
        let mut low = ratings.iter().copied().fold(f64::INFINITY, f64::min);
        let mut high = ratings.iter().copied().fold(f64::NEG_INFINITY, f64::max);

        let reach = NEAR.max((high - low) / 3.0);
        let near = low - reach..=high + reach;
        for &(_, rating) in levels {
            if near.contains(&rating) {
                low = low.min(rating);
                high = high.max(rating);
            }
        }

        let padding = (LEAST_SPAN - (high - low)).max(0.0) / 2.0;
        low -= padding;
        high += padding;

        let step = tick_step((high - low) / 5.0);
        Axis { low: (low / step).floor() * step, high: (high / step).ceil() * step, step }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        let steps = ((self.high - self.low) / self.step).round() as u32;
        (0..=steps).map(|tick| self.low + f64::from(tick) * self.step)
    }

    fn y(&self, rating: f64) -> f32 {
        BOTTOM - (BOTTOM - TOP) * ((rating - self.low) / (self.high - self.low)) as f32
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn tick_step(least: f64) -> f64 {
    let power = 10_f64.powi(least.max(1.0).log10() as i32);
    [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// The rounds that are numbered below the plot, from 1.
fn round_ticks(rounds: usize) -> impl Iterator<Item = usize> {
    let most_ticks = if rounds < 1000 { 6.0 } else { 4.0 };
    let step = tick_step(rounds as f64 / most_ticks) as usize;
    let first_round = (step != 1).then_some(1);
    first_round.into_iter().chain((step..=rounds).step_by(step))
}

/// The rounds to draw: the first, the last, and the lowest and highest of each bucket, so that no peak is lost.
fn rounds_to_draw(ratings: &[f64]) -> Vec<usize> {
    let rounds: Vec<_> = (0..ratings.len()).collect();
    let by_rating = |one: &&usize, other: &&usize| ratings[**one].total_cmp(&ratings[**other]);
    let buckets = rounds.chunks(rounds.len().div_ceil(BUCKETS));
    let extremes = buckets.flat_map(|bucket| [bucket.iter().min_by(by_rating), bucket.iter().max_by(by_rating)]);

    let mut kept: Vec<_> = extremes.chain([rounds.first(), rounds.last()]).flatten().copied().collect();
    kept.sort_unstable();
    kept.dedup();
    kept
}

/// Moves labels away from the latest rating's tag at `tag`, and then from each other.
fn spread_labels(heights: &[f32], tag: f32) -> Vec<f32> {
    let mut nearest_first: Vec<_> = (0..heights.len()).collect();
    nearest_first.sort_by(|&one, &other| (heights[one] - tag).abs().total_cmp(&(heights[other] - tag).abs()));

    let mut placed = heights.to_vec();
    let mut above = tag - 6.0;
    let mut below = tag + 6.0;
    for index in nearest_first {
        if heights[index] < tag {
            above = heights[index].min(above - LABEL_SPACING);
            placed[index] = above;
        } else {
            below = heights[index].max(below + LABEL_SPACING);
            placed[index] = below;
        }
    }
    placed
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;

    fn ticks(ratings: &[f64], levels: &[f64]) -> Vec<f64> {
        let levels: Vec<_> = levels.iter().map(|&rating| (String::new(), rating)).collect();
        Axis::around(ratings, &levels).ticks().collect()
    }

    #[test]
    fn ticks_are_round_and_take_in_near_levels_only() {
        assert_eq!(ticks(&[1000.0], &[]), [980.0, 990.0, 1000.0, 1010.0, 1020.0]);
        assert_eq!(ticks(&[1013.0, 1190.0], &[400.0, f64::NAN]), [1000.0, 1050.0, 1100.0, 1150.0, 1200.0]);
        assert_eq!(ticks(&[1013.0, 1190.0], &[1280.0]), [1000.0, 1100.0, 1200.0, 1300.0]);
        assert_eq!(round_ticks(1).collect::<Vec<_>>(), [1]);
        assert_eq!(round_ticks(23).collect::<Vec<_>>(), [1, 5, 10, 15, 20]);
        assert_eq!(round_ticks(34_000).collect::<Vec<_>>(), [1, 10_000, 20_000, 30_000]);
    }

    #[test]
    fn a_long_history_is_thinned_but_keeps_its_ends_and_peaks() {
        let mut ratings = vec![1000.0; 50_000];
        ratings[777] = 1500.0;
        ratings[778] = 600.0;
        let kept = rounds_to_draw(&ratings);
        assert!(kept.len() <= 2 * BUCKETS + 2);
        assert!([0, 777, 778, 49_999].iter().all(|round| kept.contains(round)));
        assert_eq!(rounds_to_draw(&[3.0, 1.0, 2.0]), [0, 1, 2]);
    }

    #[test]
    fn labels_move_only_when_crowded() {
        assert_eq!(spread_labels(&[110.0, 195.0, 205.0, 200.0, 380.0], 200.0), [110.0, 162.0, 270.0, 238.0, 380.0]);
    }

    #[test]
    fn the_last_rating_is_tagged_at_its_height() {
        let long: Vec<_> = (0..30_000).map(|round| 1000.0 + 200.0 * f64::from(round).sin()).collect();
        for ratings in [&[1000.0][..], &[1000.0; 9], &[-30.0, 2900.0], &[2900.0, -30.0], &long] {
            let picture = Pixmap::decode_png(&rating_chart("Aisha", ratings, &[])).unwrap();
            let y = Axis::around(ratings, &[]).y(ratings[ratings.len() - 1]);
            let tag = picture.pixel((WIDTH - MARGIN - 4.0) as u32, y as u32).unwrap();
            assert_eq!(format!("#{:02x}{:02x}{:02x}", tag.red(), tag.green(), tag.blue()), GOLD);
        }
    }

    #[test]
    fn values_that_are_not_numbers_are_passed_over() {
        let chart = |ratings: &[f64]| rating_chart("Aisha", ratings, &[("Easy".into(), f64::INFINITY)]);
        assert_eq!(chart(&[f64::NAN, 1000.0, f64::INFINITY]), chart(&[1000.0]));
        assert_eq!(chart(&[f64::NAN]), chart(&[]));
    }
}
