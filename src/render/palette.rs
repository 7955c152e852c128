//! Each theme's colours, and the one indexed palette that all its pictures share.

use std::{collections::HashMap, sync::LazyLock};

use image::{Rgb, RgbImage};

use super::bitmap::Bitmap;
pub use super::bitmap::TRANSPARENT;
use crate::reversi::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Classic,
    HighContrast,
}

pub type Paint = Rgb<u8>;

/// A disc is shaded from its rim in to a highlight.
pub struct DiscPaints {
    pub rim: Paint,
    pub face: Paint,
    pub highlight: Paint,
}

pub struct Palette {
    pub frame: Paint,
    pub coordinates: Paint,
    pub felt: Paint,
    pub grid: Paint,
    pub shadow: Paint,
    /// The patch under a square's label.
    pub well: Paint,
    pub label: Paint,
    pub accent: Paint,
    /// The background of a move that is a mistake.
    pub warning: Paint,
    dark: DiscPaints,
    light: DiscPaints,
    /// The colours of the indices after `TRANSPARENT`: the paints, and shades between those that
    /// touch, for smooth edges. Sixteen indices fit in four bits, which halves what is compressed.
    opaque: [Paint; 15],
}

const fn hex(rgb: u32) -> Paint {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Rgb([red, green, blue])
}

/// The colour `share` of the way from one paint to another.
pub fn mix(from: Paint, to: Paint, share: f32) -> Paint {
    Rgb([0, 1, 2].map(|channel| {
        (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share).round() as u8
    }))
}

impl Theme {
    pub(super) fn palette(self) -> &'static Palette {
        static CLASSIC: LazyLock<Palette> = LazyLock::new(classic);
        static HIGH_CONTRAST: LazyLock<Palette> = LazyLock::new(high_contrast);
        match self {
            Theme::Classic => &CLASSIC,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }
}

fn classic() -> Palette {
    let black = hex(0x161a1c);
    let sheen = hex(0x22262b);
    let silver = hex(0xc4cdcb);
    let ivory = hex(0xeceeef);
    let white = hex(0xfafbfb);
    let felt = hex(0x23905d);
    let well = hex(0x1a7349);
    let grid = hex(0x125536);
    let accent = hex(0xffc53d);
    let warning = hex(0xd42a2a);
    Palette {
        frame: black,
        coordinates: silver,
        felt,
        grid,
        shadow: grid,
        well,
        label: white,
        accent,
        warning,
        dark: DiscPaints { rim: black, face: black, highlight: sheen },
        light: DiscPaints { rim: silver, face: ivory, highlight: white },
        opaque: [
            black,
            sheen,
            silver,
            ivory,
            white,
            felt,
            well,
            grid,
            accent,
            warning,
            mix(black, silver, 0.45),
            mix(well, white, 0.25),
            mix(well, white, 0.5),
            mix(felt, accent, 0.5),
            mix(black, accent, 0.5),
        ],
    }
}

fn high_contrast() -> Palette {
    let black = hex(0x000000);
    let white = hex(0xffffff);
    let felt = hex(0x3d78c8);
    let well = hex(0x1c4a8c);
    let accent = hex(0xffe600);
    let warning = hex(0xd00000);
    Palette {
        frame: black,
        coordinates: white,
        felt,
        grid: black,
        shadow: felt,
        well,
        label: white,
        accent,
        warning,
        dark: DiscPaints { rim: white, face: black, highlight: black },
        light: DiscPaints { rim: black, face: white, highlight: white },
        opaque: [
            black,
            white,
            felt,
            well,
            accent,
            warning,
            mix(felt, black, 0.67),
            mix(black, white, 0.25),
            mix(black, white, 0.5),
            mix(black, white, 0.75),
            mix(well, white, 0.25),
            mix(well, white, 0.5),
            mix(felt, white, 0.7),
            mix(felt, accent, 0.5),
            mix(black, accent, 0.5),
        ],
    }
}

impl Palette {
    pub fn disc(&self, color: Color) -> &DiscPaints {
        match color {
            Color::Dark => &self.dark,
            Color::Light => &self.light,
        }
    }

    /// Red, green and blue for each index in turn. A viewer that ignores transparency shows the frame.
    pub fn bytes(&self) -> Vec<u8> {
        [self.frame].iter().chain(&self.opaque).flat_map(|color| color.0).collect()
    }

    /// Gives each pixel its nearest index.
    pub fn index(&self, image: &RgbImage) -> Bitmap {
        let mut known = HashMap::new();
        let mut previous = None;
        let pixels = image.pixels().map(|&pixel| match previous {
            Some((paint, index)) if paint == pixel => index,
            _ => {
                let index = *known.entry(pixel).or_insert_with(|| self.nearest(pixel));
                previous = Some((pixel, index));
                index
            }
        });
        Bitmap::new(image.width(), pixels.collect())
    }

    fn nearest(&self, paint: Paint) -> u8 {
        let distance = |other: &Paint| {
            (0..3)
                .map(|channel| u32::from(paint[channel].abs_diff(other[channel])).pow(2))
                .sum::<u32>()
        };
        let opaque = (TRANSPARENT + 1..).zip(&self.opaque);
        opaque.min_by_key(|(_, color)| distance(color)).map_or(TRANSPARENT, |(index, _)| index)
    }
}
