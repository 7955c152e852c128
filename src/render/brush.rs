//! Smooth shapes and text, on top of imageproc.

use std::sync::LazyLock;

use ab_glyph::FontRef;
use image::{RgbImage, imageops};
use imageproc::{drawing, rect::Rect};

use super::palette::Paint;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../fonts/Inter-Bold.otf"))
        .expect("the bundled font is valid")
});

pub type Point = (f32, f32);

/// A canvas that is drawn large and scaled down, since imageproc's circles have hard edges.
pub struct Canvas {
    large: RgbImage,
    zoom: f32,
}

impl Canvas {
    pub fn new(width: u32, height: u32, zoom: u32, background: Paint) -> Canvas {
        Canvas {
            large: RgbImage::from_pixel(width * zoom, height * zoom, background),
            zoom: zoom as f32,
        }
    }

    fn zoomed(&self, length: f32) -> i32 {
        (length * self.zoom).round() as i32
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, paint: Paint) {
        let centre = (self.zoomed(x), self.zoomed(y));
        let radius = self.zoomed(radius);
        drawing::draw_filled_circle_mut(&mut self.large, centre, radius, paint);
    }

    pub fn polygon(&mut self, corners: &[Point], paint: Paint) {
        let mut corners: Vec<_> = corners
            .iter()
            .map(|&(x, y)| imageproc::point::Point::new(self.zoomed(x), self.zoomed(y)))
            .collect();
        corners.dedup();
        // imageproc closes the outline itself, and panics if it is closed already.
        if corners.first() == corners.last() {
            corners.pop();
        }
        if corners.len() > 2 {
            drawing::draw_polygon_mut(&mut self.large, &corners, paint);
        }
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, paint: Paint) {
        let scale = width / 2.0 / (to.0 - from.0).hypot(to.1 - from.1);
        let (across, down) = ((from.1 - to.1) * scale, (to.0 - from.0) * scale);
        let beside = |(x, y): Point, side: f32| (x + across * side, y + down * side);
        self.polygon(
            &[beside(from, 1.0), beside(to, 1.0), beside(to, -1.0), beside(from, -1.0)],
            paint,
        );
    }

    pub fn finish(self) -> RgbImage {
        let zoom = self.zoom as u32;
        imageops::thumbnail(&self.large, self.large.width() / zoom, self.large.height() / zoom)
    }
}

pub fn rectangle(
    image: &mut RgbImage,
    (x, y): (u32, u32),
    (width, height): (u32, u32),
    paint: Paint,
) {
    drawing::draw_filled_rect_mut(
        image,
        Rect::at(x as i32, y as i32).of_size(width, height),
        paint,
    );
}

/// Draws `text` with the middle of its digits' height at `(x, y)`.
pub fn centred_text(image: &mut RgbImage, (x, y): Point, size: f32, paint: Paint, text: &str) {
    let (width, _) = drawing::text_size(size, &*FONT, text);
    let left = x - width as f32 / 2.0;
    let top = y - size / 2.0;
    drawing::draw_text_mut(
        image,
        paint,
        left.round() as i32,
        top.round() as i32,
        size,
        &*FONT,
        text,
    );
}
