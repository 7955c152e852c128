use super::palette::{Palette, TRANSPARENT};

const MOST_BYTES: usize = 40_000;

/// A picture made of palette indices.
#[derive(Clone, PartialEq, Eq)]
pub struct Bitmap {
    width: u32,
    pixels: Vec<u8>,
}

impl Bitmap {
    pub fn new(width: u32, pixels: Vec<u8>) -> Bitmap {
        Bitmap { width, pixels }
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.pixels.len() as u32 / self.width
    }

    /// Copies `tile` in, with its top left corner at `(x, y)`.
    pub fn paste(&mut self, tile: &Bitmap, (x, y): (u32, u32)) {
        let rows = self.pixels.chunks_exact_mut(self.width as usize).skip(y as usize);
        for (row, source) in rows.zip(tile.pixels.chunks_exact(tile.width as usize)) {
            row[x as usize..][..source.len()].copy_from_slice(source);
        }
    }

    /// Like `paste`, and returns the tile with the pixels that changed nothing made transparent.
    pub fn swap(&mut self, tile: &Bitmap, (x, y): (u32, u32)) -> Bitmap {
        let mut changes = tile.clone();
        let rows = self.pixels.chunks_exact_mut(self.width as usize).skip(y as usize);
        for (row, source) in rows.zip(changes.pixels.chunks_exact_mut(tile.width as usize)) {
            for (old, new) in row[x as usize..].iter_mut().zip(source) {
                (*old, *new) = (*new, if old == new { TRANSPARENT } else { *new });
            }
        }
        changes
    }

    pub fn round_corners(&mut self, radius: u32) {
        let (width, height) = (self.width, self.height());
        for (x, y) in (0..radius).flat_map(|x| (0..radius).map(move |y| (x, y))) {
            if (radius - x).pow(2) + (radius - y).pow(2) > radius.pow(2) + radius {
                for (x, y) in [
                    (x, y),
                    (width - 1 - x, y),
                    (x, height - 1 - y),
                    (width - 1 - x, height - 1 - y),
                ] {
                    self.pixels[(y * width + x) as usize] = TRANSPARENT;
                }
            }
        }
    }

    pub fn png(&self, palette: &Palette) -> Vec<u8> {
        // Repeated tiles compress well as they are, so only the busiest boards need a slower level.
        let quick = self.encode(palette, 2);
        if quick.len() <= MOST_BYTES { quick } else { self.encode(palette, 7) }
    }

    fn encode(&self, palette: &Palette, level: u8) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.bytes());
        encoder.set_trns(&[0][..]);
        encoder.set_deflate_compression(png::DeflateCompression::Level(level));
        encoder.set_filter(png::Filter::NoFilter);
        encoder
            .write_header()
            .and_then(|mut writer| {
                writer.write_image_data(&self.pixels).and_then(|()| writer.finish())
            })
            .expect("a whole bitmap can be written to memory");
        bytes
    }
}
