//! Encodes pixels and their palette as a PNG file.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{bitmap::Bitmap, palette::Palette};

pub const MOST_BYTES: usize = 40_000;

/// Flat colours compress well at the quickest level, which every board of a game is encoded at.
const QUICK_LEVEL: u8 = 1;
/// For a picture so full of labels that the quickest level leaves it over `MOST_BYTES`.
const THOROUGH_LEVEL: u8 = 6;

impl Bitmap {
    /// The bitmap as a PNG of four bits a pixel. Its width must be even.
    pub fn png(&self, palette: &Palette) -> Vec<u8> {
        let encode = |level| {
            encode(self, palette, level).expect("a bitmap of even width can be written to memory")
        };
        let quick = encode(QUICK_LEVEL);
        if quick.len() <= MOST_BYTES { quick } else { encode(THOROUGH_LEVEL) }
    }
}

fn encode(bitmap: &Bitmap, palette: &Palette, level: u8) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, bitmap.width(), bitmap.height());
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Four);
    encoder.set_palette(palette.bytes());
    encoder.set_trns(&[0][..]);
    encoder.set_deflate_compression(DeflateCompression::Level(level));
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&two_to_a_byte(bitmap.pixels()))?;
    writer.finish()?;
    Ok(bytes)
}

fn two_to_a_byte(pixels: &[u8]) -> Vec<u8> {
    let (pairs, _) = pixels.as_chunks();
    // Taking each pair as one number lets the compiler pack many pairs at once.
    pairs
        .iter()
        .map(|&pair| u16::from_le_bytes(pair))
        .map(|pair| (pair << 4 | pair >> 8) as u8)
        .collect()
}
