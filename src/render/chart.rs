//! Charts: who stood better through a game, and a rating or an accuracy over time.

use std::ops::RangeInclusive;

use image::RgbImage;

use super::{
    Theme,
    brush::{self, Canvas, Point},
    palette::Palette,
};
use crate::reversi::Color;

const WIDTH: u32 = 664;
const HEIGHT: u32 = 400;
const LEFT: u32 = 78;
const TOP: u32 = 22;
const PLOT: (u32, u32) = (WIDTH - LEFT - 24, HEIGHT - TOP - 48);
const TEXT: f32 = 26.0;
const BADGE_RADIUS: f32 = 16.5;

/// How a game swung.
pub struct Swings {
    /// The number of the move before the first value.
    pub first_move: usize,
    /// Dark's lead in discs before each move, and after the last. The chart has a gap at a `None`.
    pub leads: Vec<Option<f32>>,
    /// The index in `leads` from which the values are exact.
    pub exact_from: Option<usize>,
    /// The indices in `leads` that get a badge. The badges are numbered from 1, in this order.
    pub marked: Vec<usize>,
}

/// Maps steps and values onto the picture.
struct Axes {
    steps: usize,
    low: f32,
    high: f32,
}

impl Axes {
    fn point(&self, step: usize, value: f32) -> Point {
        let across = step as f32 / self.steps.max(1) as f32;
        let up = (value - self.low) / (self.high - self.low);
        (LEFT as f32 + across * PLOT.0 as f32, TOP as f32 + (1.0 - up) * PLOT.1 as f32)
    }

    /// The value at the bottom, and at each quarter of the way up.
    fn levels(&self) -> impl Iterator<Item = f32> {
        (0..=4u8).map(|quarter| self.low + (self.high - self.low) * f32::from(quarter) / 4.0)
    }

    fn canvas(&self, palette: &Palette) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, HEIGHT, 2, palette.frame);
        let [(left, top), (right, bottom)] =
            [self.point(0, self.high), self.point(self.steps.max(1), self.low)];
        canvas.polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)], palette.felt);
        for (_, y) in self.levels().map(|level| self.point(0, level)) {
            canvas.line((left, y), (right, y), 1.5, palette.grid);
        }
        canvas
    }

    /// Labels the axes, and encodes the picture.
    fn finish(
        &self,
        mut image: RgbImage,
        palette: &Palette,
        first_step: usize,
        level: impl Fn(f32) -> String,
    ) -> Vec<u8> {
        for value in self.levels() {
            brush::centred_text(
                &mut image,
                (LEFT as f32 / 2.0, self.point(0, value).1),
                TEXT,
                palette.coordinates,
                &level(value),
            );
        }
        let every = [1, 2, 5, 10, 20, 50]
            .into_iter()
            .find(|every| self.steps <= 7 * every)
            .unwrap_or(self.steps / 5);
        for step in (0..=self.steps).filter(|step| (first_step + step).is_multiple_of(every)) {
            let at = (self.point(step, 0.0).0, HEIGHT as f32 - 24.0);
            brush::centred_text(
                &mut image,
                at,
                TEXT,
                palette.coordinates,
                &(first_step + step).to_string(),
            );
        }
        let mut bitmap = palette.index(&image);
        bitmap.round_corners(18);
        bitmap.png(palette)
    }
}

/// A chart of a game. Dark's lead rises in dark above the middle, and Light's hangs in light below
/// it.
pub fn swings_png(swings: &Swings, theme: Theme) -> Vec<u8> {
    let palette = theme.palette();
    let widest =
        swings.leads.iter().flatten().fold(0.0, |widest: f32, lead| widest.max(lead.abs()));
    let high = [16.0, 32.0, 48.0].into_iter().find(|high| widest < 0.8 * high).unwrap_or(64.0);
    let axes = Axes { steps: swings.leads.len().saturating_sub(1), low: -high, high };
    let mut canvas = axes.canvas(palette);
    for (step, pair) in swings.leads.windows(2).enumerate() {
        let &[Some(before), Some(after)] = pair else {
            // The felt is cut away too, or a gap would look like an even game.
            let corners = [(0, high), (1, high), (1, -high), (0, -high)];
            canvas
                .polygon(&corners.map(|(next, lead)| axes.point(step + next, lead)), palette.frame);
            continue;
        };
        let [from, to, from_level, to_level] = [(0, before), (1, after), (0, 0.0), (1, 0.0)]
            .map(|(next, lead)| axes.point(step + next, lead));
        let paint =
            |lead: f32| palette.disc(if lead > 0.0 { Color::Dark } else { Color::Light }).face;
        if before * after < 0.0 {
            let crossing = (from.0 + (to.0 - from.0) * before / (before - after), from_level.1);
            canvas.polygon(&[from_level, from, crossing], paint(before));
            canvas.polygon(&[crossing, to, to_level], paint(after));
        } else if before + after != 0.0 {
            canvas.polygon(&[from_level, from, to, to_level], paint(before + after));
        }
    }
    if let Some(step) = swings.exact_from {
        for dash in 0..16u8 {
            let level = |part: f32| axes.point(step, high * ((f32::from(dash) + part) / 8.0 - 1.0));
            canvas.line(level(0.25), level(0.75), 2.5, palette.accent);
        }
    }
    for (color, side) in Color::BOTH.into_iter().zip([0.87, -0.87]) {
        let (x, y) = axes.point(0, side * high);
        canvas.circle((x + 26.0, y), 15.0, palette.disc(color).rim);
        canvas.circle((x + 26.0, y), 13.5, palette.disc(color).face);
    }
    let points: Vec<Point> = swings
        .marked
        .iter()
        .filter_map(|&step| Some(axes.point(step, swings.leads[step]?)))
        .collect();
    let badges = places_for_badges(&points);
    for (&point, &badge) in points.iter().zip(&badges).filter(|(point, badge)| point != badge) {
        canvas.line(point, badge, 2.5, palette.warning);
        canvas.circle(point, 4.5, palette.warning);
    }
    for &badge in &badges {
        canvas.circle(badge, BADGE_RADIUS, palette.label);
        canvas.circle(badge, BADGE_RADIUS - 2.0, palette.warning);
    }
    let mut image = canvas.finish();
    for (rank, &badge) in (1..).zip(&badges) {
        brush::centred_text(&mut image, badge, TEXT, palette.label, &format!("{rank}"));
    }
    axes.finish(image, palette, swings.first_move, |lead| format!("{}", lead.abs()))
}

/// Where to draw the badge for each of `points`. One that would touch an earlier badge is moved up or
/// down to the nearest free place.
fn places_for_badges(points: &[Point]) -> Vec<Point> {
    let apart = 2.0 * BADGE_RADIUS + 2.0;
    let heights = TOP as f32..=(TOP + PLOT.1) as f32;
    let mut places: Vec<Point> = Vec::new();
    for &(x, y) in points {
        let shifts = (0..PLOT.1).flat_map(|pixels| [-(pixels as f32), pixels as f32]);
        let is_free = |height: &f32| {
            let is_clear = |other: &Point| (other.0 - x).hypot(other.1 - height) >= apart;
            heights.contains(height) && places.iter().all(is_clear)
        };
        let height = shifts.map(|shift| y + shift).find(is_free);
        places.push((x, height.unwrap_or(y)));
    }
    places
}

/// A chart of a rating after `first_game` games, and after each game since.
pub fn ratings_png(first_game: usize, points: &[i32], theme: Theme) -> Vec<u8> {
    let low = (points.iter().min().unwrap_or(&0) - 10).div_euclid(50) * 50;
    let high = low + ((points.iter().max().unwrap_or(&0) + 10 - low) / 200 + 1) * 200;
    line_png(first_game, points, low..=high, "", theme)
}

/// A chart of someone's accuracy in each of their games, in per cent.
pub fn accuracy_png(percents: &[u8], theme: Theme) -> Vec<u8> {
    let points: Vec<i32> = percents.iter().copied().map(i32::from).collect();
    line_png(1, &points, 0..=100, "%", theme)
}

fn line_png(
    first_game: usize,
    points: &[i32],
    scale: RangeInclusive<i32>,
    unit: &str,
    theme: Theme,
) -> Vec<u8> {
    let palette = theme.palette();
    let axes = Axes {
        steps: points.len().saturating_sub(1),
        low: *scale.start() as f32,
        high: *scale.end() as f32,
    };
    let mut canvas = axes.canvas(palette);
    let path: Vec<Point> =
        points.iter().enumerate().map(|(step, &points)| axes.point(step, points as f32)).collect();
    for pair in path.windows(2) {
        canvas.line(pair[0], pair[1], 4.0, palette.label);
        canvas.circle(pair[0], 2.0, palette.label);
    }
    if let Some(&latest) = path.last() {
        canvas.circle(latest, 8.0, palette.accent);
    }
    axes.finish(canvas.finish(), palette, first_game, |points| format!("{points}{unit}"))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;
    use crate::reversi::testing::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn five_badges_never_overlap(marked in prop::collection::vec((0..4usize, -64.0..=64.0f32), 5), is_level: bool) {
            let axes = Axes { steps: 60, low: -64.0, high: 64.0 };
            let point = |&(step, lead): &(usize, f32)| axes.point(step, if is_level { 64.0 } else { lead });
            let places = places_for_badges(&marked.iter().map(point).collect_vec());
            for (one, other) in places.iter().tuple_combinations() {
                prop_assert!((one.0 - other.0).hypot(one.1 - other.1) > 2.0 * BADGE_RADIUS);
            }
        }
    }
}
