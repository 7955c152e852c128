//! A picture made of palette indices, and the ways to copy tiles into it.

/// The index that stands for "see through", outside the rounded corners and in replays.
pub const TRANSPARENT: u8 = 0;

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

    /// Copies `tile` in as `paste` does, and returns it with the pixels that changed nothing made
    /// transparent.
    pub fn swap(&mut self, tile: &Bitmap, (x, y): (u32, u32)) -> Bitmap {
        let mut changes = tile.clone();
        let rows = self.pixels.chunks_exact_mut(self.width as usize).skip(y as usize);
        for (row, source) in rows.zip(changes.pixels.chunks_exact_mut(tile.width as usize)) {
            for (old, new) in row[x as usize..].iter_mut().zip(source) {
                let change = if old == new { TRANSPARENT } else { *new };
                *old = *new;
                *new = change;
            }
        }
        changes
    }

    pub fn round_corners(&mut self, radius: u32) {
        let width = self.width;
        let height = self.height();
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
}
