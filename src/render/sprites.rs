//! The empty board and the tiles that go on it, painted once for each theme.

use std::sync::OnceLock;

use image::RgbImage;

use super::{
    bitmap::Bitmap,
    brush::{self, Canvas},
    palette::{Palette, Theme, mix},
    scene::{Advice, Mark},
};
use crate::reversi::{Color, Square};

/// The width and height of a board picture.
pub const SIDE: u32 = MARGIN + GRID + EDGE;
/// The frame is wide at the top and left, for the coordinates, and narrow on the other sides.
pub const MARGIN: u32 = 34;
const EDGE: u32 = 12;
pub const GRID: u32 = 8 * PITCH + LINE;
/// The distance from one tile to the next.
const PITCH: u32 = 70;
const LINE: u32 = 2;
/// The distance from the top or left of the picture to the nearest tile.
const FIRST_TILE: u32 = MARGIN + LINE;
pub const TILE: u32 = PITCH - LINE;
const MIDDLE: (f32, f32) = (TILE as f32 / 2.0, TILE as f32 / 2.0);
const DISC_RADIUS: f32 = 29.0;
const ZOOM: u32 = 4;
const DISC_MARKS: [Option<Mark>; 6] = [
    None,
    Some(Mark::Played),
    Some(Mark::Flipped),
    Some(Mark::Previous { is_flipped: false }),
    Some(Mark::Previous { is_flipped: true }),
    Some(Mark::Noted),
];

pub struct Sprites {
    pub palette: &'static Palette,
    pub board: Bitmap,
    /// The tiles of discs, by colour and then in the order of `DISC_MARKS`.
    discs: [[Bitmap; DISC_MARKS.len()]; 2],
    /// The backgrounds that a label is written on, in the order of `Advice`.
    wells: [RgbImage; 3],
    names: [OnceLock<Bitmap>; 64],
}

/// Where a square's tile goes.
pub fn corner(square: Square) -> (u32, u32) {
    let offset = |line: u8| FIRST_TILE + u32::from(line) * PITCH;
    (offset(square.column()), offset(square.row()))
}

/// Which of a colour's discs shows `mark`.
fn disc_variant(mark: Option<&Mark>) -> usize {
    match mark {
        Some(Mark::Played) => 1,
        Some(Mark::Flipped) => 2,
        Some(&Mark::Previous { is_flipped }) => 3 + usize::from(is_flipped),
        Some(Mark::Noted) => 5,
        _ => 0,
    }
}

impl Sprites {
    pub fn of(theme: Theme) -> &'static Sprites {
        static SPRITES: [OnceLock<Sprites>; 2] = [const { OnceLock::new() }; 2];
        SPRITES[theme as usize].get_or_init(|| Sprites::paint(theme.palette()))
    }

    fn paint(palette: &'static Palette) -> Sprites {
        Sprites {
            palette,
            board: empty_board(palette),
            discs: Color::BOTH.map(|color| {
                DISC_MARKS
                    .each_ref()
                    .map(|mark| palette.index(&disc(palette, color, mark.as_ref())))
            }),
            wells: [Advice::Neutral, Advice::Best, Advice::Avoid]
                .map(|advice| well(palette, advice)),
            names: [const { OnceLock::new() }; 64],
        }
    }

    pub fn disc(&self, color: Color, mark: Option<&Mark>) -> &Bitmap {
        &self.discs[color as usize][disc_variant(mark)]
    }

    /// The tile with a square's own name. Every live board needs these, so they are kept.
    pub fn name(&self, square: Square) -> &Bitmap {
        self.names[square.index()].get_or_init(|| self.label(&square.to_string(), Advice::Neutral))
    }

    pub fn label(&self, text: &str, advice: Advice) -> Bitmap {
        let mut tile = self.wells[advice as usize].clone();
        let paint = match advice {
            Advice::Best => self.palette.disc(Color::Dark).face,
            Advice::Neutral | Advice::Avoid => self.palette.label,
        };
        let size = if text.chars().count() > 2 { 27.0 } else { 33.0 };
        brush::centred_text(&mut tile, MIDDLE, size, paint, text);
        self.palette.index(&tile)
    }

    /// The tile of a numbered move in a line of play. It is smaller than a real disc.
    pub fn step(&self, color: Color, number: u8, advice: Advice) -> Bitmap {
        let palette = self.palette;
        let mut canvas = Canvas::new(TILE, TILE, ZOOM, self.palette.felt);
        paint_advice(&mut canvas, palette, advice);
        canvas.circle(MIDDLE, 23.0, palette.disc(!color).face);
        canvas.circle(MIDDLE, 21.5, palette.disc(color).face);
        let mut tile = canvas.finish();
        brush::centred_text(
            &mut tile,
            MIDDLE,
            36.0,
            palette.disc(!color).face,
            &number.to_string(),
        );
        palette.index(&tile)
    }
}

fn empty_board(palette: &Palette) -> Bitmap {
    let mut image = RgbImage::from_pixel(SIDE, SIDE, palette.frame);

    brush::rectangle(&mut image, (MARGIN, MARGIN), (GRID, GRID), palette.grid);
    for square in Square::all() {
        brush::rectangle(&mut image, corner(square), (TILE, TILE), palette.felt);
    }
    for line in 0..8 {
        let along = (MARGIN + LINE / 2 + PITCH / 2 + u32::from(line) * PITCH) as f32;
        let column = char::from(b'a' + line).to_string();
        let row = (line + 1).to_string();
        let across = MARGIN as f32 / 2.0;
        brush::centred_text(&mut image, (along, across - 1.0), 29.0, palette.coordinates, &column);
        brush::centred_text(&mut image, (across, along), 27.0, palette.coordinates, &row);
    }
    let mut board = palette.index(&image);
    board.round_corners(18);
    board
}

fn well(palette: &Palette, advice: Advice) -> RgbImage {
    let mut canvas = Canvas::new(TILE, TILE, ZOOM, palette.felt);
    if advice == Advice::Neutral {
        canvas.circle(MIDDLE, 27.0, mix(palette.well, palette.label, 0.5));
        canvas.circle(MIDDLE, 25.5, palette.well);
    }
    paint_advice(&mut canvas, palette, advice);
    canvas.finish()
}

/// Paints the background that gives the advice. Neither shape is round, so that in grey it cannot
/// pass for a disc.
fn paint_advice(canvas: &mut Canvas, palette: &Palette, advice: Advice) {
    match advice {
        Advice::Neutral => {}
        Advice::Best => {
            let (near, far) = (4.0, TILE as f32 - 4.0);
            canvas.polygon(&[(near, near), (far, near), (far, far), (near, far)], palette.accent);
        }
        Advice::Avoid => {
            canvas.polygon(&octagon(35.5), palette.label);
            canvas.polygon(&octagon(32.0), palette.warning);
        }
    }
}

/// The corners of a stop sign in the middle of a tile.
fn octagon(radius: f32) -> [(f32, f32); 8] {
    std::array::from_fn(|corner| {
        let (sine, cosine) = ((corner as f32 + 0.5) * std::f32::consts::FRAC_PI_4).sin_cos();
        (MIDDLE.0 + radius * cosine, MIDDLE.1 + radius * sine)
    })
}

fn disc(palette: &Palette, color: Color, mark: Option<&Mark>) -> RgbImage {
    let mut canvas = Canvas::new(TILE, TILE, ZOOM, palette.felt);
    let (x, y) = MIDDLE;
    let paints = palette.disc(color);
    let ink = palette.disc(!color).face;
    if mark == Some(&Mark::Played) {
        canvas.circle(MIDDLE, DISC_RADIUS + 4.5, palette.accent);
        // Without this gap, the ring and a light disc are one shape in grey.
        canvas.circle(MIDDLE, DISC_RADIUS, palette.disc(Color::Dark).face);
    } else {
        canvas.circle((x + 0.5, y + 2.5), DISC_RADIUS, palette.shadow);
    }
    let radius = if mark == Some(&Mark::Played) { DISC_RADIUS - 2.5 } else { DISC_RADIUS };
    canvas.circle(MIDDLE, radius, paints.rim);
    canvas.circle(MIDDLE, radius - 2.0, paints.face);
    // The disc has one sheen and no gradient, because every further shade makes each board's file
    // larger.
    canvas.circle((x - 2.0, y - 3.0), radius - 9.0, paints.highlight);
    match mark {
        Some(Mark::Played) => {
            canvas.circle(MIDDLE, 12.0, palette.disc(Color::Dark).face);
            canvas.circle(MIDDLE, 9.5, palette.accent);
        }
        Some(Mark::Previous { .. }) => {
            canvas.circle(MIDDLE, 17.0, ink);
            canvas.circle(MIDDLE, 13.0, paints.highlight);
        }
        Some(Mark::Noted) => {
            canvas.line((x - 13.0, y), (x + 13.0, y), 6.0, ink);
            canvas.line((x, y - 13.0), (x, y + 13.0), 6.0, ink);
        }
        _ => {}
    }
    if mark.is_some_and(Mark::shows_a_flip) {
        canvas.polygon(&[(x, y - 8.0), (x + 8.0, y), (x, y + 8.0), (x - 8.0, y)], ink);
    }
    canvas.finish()
}
