//! A player's rating, round by round.

use super::{
    canvas::{Anchor, Canvas, DARK_FELT, GOLD, INK, LIGHT_FELT, PALE, WHITE, WIDTH},
    lettering::{Lettering, Typesetter},
};

const HEIGHT: f32 = 460.0;
const MARGIN: f32 = 22.0;
const TOP: f32 = 104.0;
const BOTTOM: f32 = HEIGHT - 68.0;
const LABEL_SIZE: f32 = 25.0;
const LABEL_ROOM: f32 = 130.0;
const LABEL_PITCH: f32 = 32.0;
/// Keeps the line's ends off the sides of the plot.
const INSET: f32 = 16.0;
/// The least range of ratings on the axis, so that a small change looks small.
const LEAST_SPAN: f64 = 40.0;
/// A mark this close to the ratings is always shown.
const NEAR: f64 = 100.0;
const MOST_DOTS: usize = 24;
/// A long history is drawn as this many stretches.
const STRETCHES: usize = 100;
const SKY: &str = "#a5d8ff";

/// `ratings` has one value for each round, oldest first. `marks` are named levels, drawn if they are near.
pub fn rating_chart(title: &str, ratings: &[f64], marks: &[(String, f64)]) -> Vec<u8> {
    let mut typesetter = Typesetter::new();
    let mut canvas = Canvas::new(HEIGHT, false);
    canvas.write(&typesetter.line(title, 36.0, WIDTH - 3.0 * MARGIN), (WIDTH / 2.0, 48.0), Anchor::Middle, WHITE);
    let ratings: Vec<_> =
        ratings.iter().filter(|rating| rating.is_finite()).map(|rating| rating.clamp(-1e6, 1e6)).collect();
    let Some(&latest) = ratings.last() else { return canvas.png() };

    let axis = Axis::around(&ratings, marks);
    let mut label = |text: &str| typesetter.line(text, LABEL_SIZE, LABEL_ROOM);
    let ticks: Vec<_> = axis.ticks().map(|tick| (label(&whole(tick)), axis.y(tick).round())).collect();
    let marks = marks.iter().filter(|(_, rating)| (axis.low..=axis.high).contains(rating));
    let marks: Vec<_> = marks.map(|(name, rating)| (label(name), axis.y(*rating).round())).collect();
    let rounds: Vec<_> = round_ticks(ratings.len()).map(|round| (label(&round.to_string()), round - 1)).collect();
    let latest_label = typesetter.line(&whole(latest), 30.0, LABEL_ROOM);
    let tag_width = latest_label.width() + 20.0;

    let widest = |labels: &[(Lettering, f32)]| labels.iter().map(|(label, _)| label.width()).fold(0.0, f32::max);
    let left = (MARGIN + widest(&ticks) + 12.0).round();
    let right = (WIDTH - MARGIN - tag_width.max(widest(&marks) + 6.0) - 8.0).round();
    let x = |index: usize| match ratings.len() {
        1 => (left + right) / 2.0,
        count => left + INSET + (right - left - 2.0 * INSET) * index as f32 / (count - 1) as f32,
    };

    canvas.panel((left, TOP - 14.0), (right - left, BOTTOM - TOP + 28.0), 12.0, DARK_FELT);
    for (label, y) in &ticks {
        canvas.panel((left, y - 1.0), (right - left, 2.0), 0.0, LIGHT_FELT);
        canvas.write(label, (left - 12.0, *y), Anchor::End, PALE);
    }
    for (label, index) in &rounds {
        canvas.write(label, (x(*index), BOTTOM + 38.0), Anchor::Middle, PALE);
    }
    let heights: Vec<_> = marks.iter().map(|&(_, y)| y).collect();
    for ((label, y), label_y) in marks.iter().zip(spread(&heights, axis.y(latest))) {
        canvas.add(&format!(
            r#"<path d="M{left} {y}H{right}" stroke="{SKY}" stroke-width="3" stroke-dasharray="10 8"/>"#
        ));
        if (TOP - 24.0..HEIGHT - 24.0).contains(&label_y) {
            canvas
                .add(&format!(r#"<path d="M{right} {y}L{} {label_y}" stroke="{SKY}" stroke-width="2"/>"#, right + 8.0));
            canvas.write(label, (right + 14.0, label_y), Anchor::Start, SKY);
        }
    }

    let points: Vec<_> = outline(&ratings).into_iter().map(|index| (x(index), axis.y(ratings[index]))).collect();
    curve(&mut canvas, &points);
    canvas.panel((right + 8.0, axis.y(latest) - 20.0), (tag_width, 40.0), 10.0, GOLD);
    canvas.write(&latest_label, (right + 18.0, axis.y(latest)), Anchor::Start, INK);
    canvas.png()
}

fn whole(rating: f64) -> String {
    (rating.round() as i64).to_string()
}

fn curve(canvas: &mut Canvas, points: &[(f32, f32)]) {
    let (Some(&(start, _)), Some(&last)) = (points.first(), points.last()) else { return };
    let steps: String = points.iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    let (end, floor, width) = (last.0, BOTTOM + 14.0, if points.len() > STRETCHES { 3 } else { 5 });
    if points.len() > 1 {
        canvas.add(&format!(
            r#"<polygon points="{start},{floor} {steps} {end},{floor}" fill="{GOLD}" fill-opacity=".13"/>
            <polyline points="{steps}" fill="none" stroke="{GOLD}" stroke-width="{width}" stroke-linejoin="round"/>"#
        ));
    }
    if points.len() <= MOST_DOTS {
        points.iter().for_each(|&point| canvas.mark(point, r#"<circle r="6"/>"#, GOLD));
    }
    canvas.mark(last, &format!(r#"<circle r="8" stroke="{GOLD}" stroke-width="4"/>"#), WHITE);
}

/// The upright axis. Both of its ends are ticks.
struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    fn around(ratings: &[f64], marks: &[(String, f64)]) -> Axis {
        let widen = |(low, high): (f64, f64), rating: &f64| (low.min(*rating), high.max(*rating));
        let (low, high) = ratings.iter().fold((f64::INFINITY, f64::NEG_INFINITY), widen);
        let reach = NEAR.max((high - low) / 3.0);
        let near =
            marks.iter().map(|(_, rating)| rating).filter(|rating| (low - reach..=high + reach).contains(rating));
        let (low, high) = near.fold((low, high), widen);
        let padding = (LEAST_SPAN - (high - low)).max(0.0) / 2.0;
        let (low, high) = (low - padding, high + padding);
        let step = round_step((high - low) / 5.0);
        Axis { low: (low / step).floor() * step, high: (high / step).ceil() * step, step }
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=((self.high - self.low) / self.step).round() as u32).map(|tick| self.low + f64::from(tick) * self.step)
    }

    fn y(&self, rating: f64) -> f32 {
        BOTTOM - (BOTTOM - TOP) * ((rating - self.low) / (self.high - self.low)) as f32
    }
}

/// The first of 1, 2, 5, 10, 20, 50 and so on that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powi(least.max(1.0).log10() as i32);
    [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// The rounds that are numbered below the plot, from 1.
fn round_ticks(rounds: usize) -> impl Iterator<Item = usize> {
    let step = round_step(rounds as f64 / if rounds < 1000 { 6.0 } else { 4.0 }) as usize;
    (step != 1).then_some(1).into_iter().chain((step..=rounds).step_by(step))
}

/// The rounds to draw: the first, the last, and the lowest and highest of each stretch, so that no peak is lost.
fn outline(ratings: &[f64]) -> Vec<usize> {
    let rounds: Vec<_> = (0..ratings.len()).collect();
    let by_rating = |one: &&usize, other: &&usize| ratings[**one].total_cmp(&ratings[**other]);
    let stretches = rounds.chunks(rounds.len().div_ceil(STRETCHES));
    let extremes = stretches.flat_map(|stretch| [stretch.iter().min_by(by_rating), stretch.iter().max_by(by_rating)]);
    let mut kept: Vec<_> = extremes.chain([rounds.first(), rounds.last()]).flatten().copied().collect();
    kept.sort_unstable();
    kept.dedup();
    kept
}

/// Moves labels away from the latest rating's tag at `tag`, and then from each other.
fn spread(heights: &[f32], tag: f32) -> Vec<f32> {
    let mut nearest_first: Vec<_> = (0..heights.len()).collect();
    nearest_first.sort_by(|&one, &other| (heights[one] - tag).abs().total_cmp(&(heights[other] - tag).abs()));
    let (mut placed, mut above, mut below) = (heights.to_vec(), tag - 6.0, tag + 6.0);
    for index in nearest_first {
        if heights[index] < tag {
            above = heights[index].min(above - LABEL_PITCH);
            placed[index] = above;
        } else {
            below = heights[index].max(below + LABEL_PITCH);
            placed[index] = below;
        }
    }
    placed
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;

    fn ticks(ratings: &[f64], marks: &[f64]) -> Vec<f64> {
        let marks: Vec<_> = marks.iter().map(|&rating| (String::new(), rating)).collect();
        Axis::around(ratings, &marks).ticks().collect()
    }

    #[test]
    fn ticks_are_round_and_take_in_near_marks_only() {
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
        (ratings[777], ratings[778]) = (1500.0, 600.0);
        let kept = outline(&ratings);
        assert!(kept.len() <= 2 * STRETCHES + 2);
        assert!([0, 777, 778, 49_999].iter().all(|round| kept.contains(round)));
        assert_eq!(outline(&[3.0, 1.0, 2.0]), [0, 1, 2]);
    }

    #[test]
    fn labels_move_only_when_crowded() {
        assert_eq!(spread(&[110.0, 195.0, 205.0, 200.0, 380.0], 200.0), [110.0, 162.0, 270.0, 238.0, 380.0]);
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
