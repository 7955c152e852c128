//! A game as an animated GIF, in which each frame holds only what changed.

use std::borrow::Cow;

use image::RgbImage;
use imageproc::drawing::draw_filled_circle_mut;

use super::{
    Mark, Scene, Theme,
    bitmap::Bitmap,
    board::compose,
    brush,
    palette::TRANSPARENT,
    sprites::{GRID, MARGIN, SIDE, Sprites, TILE, corner},
};
use crate::reversi::{Color, Game, Position, Squares};

// The delays are in hundredths of a second.
const PLACE_DELAY: u16 = 35;
const FLIP_DELAY: u16 = 50;
const RESULT_DELAY: u16 = 500;

/// The game as a GIF. Its last frame stays for a while, with the score above the board.
pub fn replay_gif(game: &Game, theme: Theme) -> Vec<u8> {
    encode(game, Sprites::of(theme)).expect("frames of this size can be written to memory")
}

fn encode(game: &Game, sprites: &Sprites) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), SIDE as u16, SIDE as u16, &sprites.palette.bytes())?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut shown = compose(&Scene::new(game.start()), sprites);
    encoder.write_frame(&frame(&shown, (0, 0), FLIP_DELAY))?;
    for turn in game.turns() {
        // The disc lands in one frame, and the others flip in the next. That keeps each frame's box
        // small.
        let placed = Squares::from(turn.square);
        for (changed, mark, delay) in [
            (placed, Some(&Mark::Played), PLACE_DELAY),
            (placed | turn.flipped(), None, FLIP_DELAY),
        ] {
            let (origin, size) = bounds(changed);
            let mut patch = Bitmap::new(size.0, vec![TRANSPARENT; (size.0 * size.1) as usize]);
            for (x, y) in changed.map(corner) {
                patch.paste(
                    &shown.swap(sprites.disc(turn.color, mark), (x, y)),
                    (x - origin.0, y - origin.1),
                );
            }
            encoder.write_frame(&frame(&patch, origin, delay))?;
        }
    }
    encoder.write_frame(&frame(&banner(game.position(), sprites), (MARGIN, 0), RESULT_DELAY))?;
    encoder.into_inner()
}

/// The top left corner and the size of the smallest box round `squares`.
fn bounds(squares: Squares) -> ((u32, u32), (u32, u32)) {
    let (left, top) =
        squares.map(corner).fold((SIDE, SIDE), |(left, top), (x, y)| (left.min(x), top.min(y)));
    let (right, bottom) =
        squares.map(corner).fold((0, 0), |(right, bottom), (x, y)| (right.max(x), bottom.max(y)));
    ((left, top), (right + TILE - left, bottom + TILE - top))
}

/// The banner of the last frame, with each side's count beside one of its discs.
fn banner(position: Position, sprites: &Sprites) -> Bitmap {
    let palette = sprites.palette;
    let middle = (GRID as f32 / 2.0, MARGIN as f32 / 2.0);
    let mut image = RgbImage::from_pixel(GRID, MARGIN, palette.accent);
    let [dark, light] = Color::BOTH
        .map(|color| position.score().map_or(position.discs(color).len(), |score| score.of(color)));
    let ink = palette.disc(Color::Dark).face;
    brush::centred_text(&mut image, middle, 31.0, ink, &format!("{dark} - {light}"));
    for (color, offset) in Color::BOTH.into_iter().zip([-72.0, 72.0]) {
        let centre = ((middle.0 + offset) as i32, middle.1 as i32);
        draw_filled_circle_mut(&mut image, centre, 13, ink);
        draw_filled_circle_mut(&mut image, centre, 11, palette.disc(color).face);
    }
    palette.index(&image)
}

fn frame(bitmap: &Bitmap, (left, top): (u32, u32), delay: u16) -> gif::Frame<'_> {
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: bitmap.width() as u16,
        height: bitmap.height() as u16,
        delay,
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        buffer: Cow::Borrowed(bitmap.pixels()),
        ..gif::Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reversi::testing::random_game;

    #[test]
    fn the_frames_add_up_to_each_position_and_the_last_one_holds() {
        let game = random_game(Position::START, 60, 1);
        let bytes = replay_gif(&game, Theme::Classic);
        assert!(game.moves().len() == 60 && bytes.len() < 400_000, "{} bytes", bytes.len());

        let scenes = game.turns().flat_map(|turn| [None, Some(Scene::new(turn.after))]);
        let mut frames = gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap);
        let mut screen = vec![TRANSPARENT; (SIDE * SIDE) as usize];
        for (scene, frame) in
            std::iter::once(Some(Scene::new(game.start()))).chain(scenes).zip(&mut frames)
        {
            for (at, &index) in
                frame.buffer.iter().enumerate().filter(|&(_, &index)| index != TRANSPARENT)
            {
                let (x, y) = (at % usize::from(frame.width), at / usize::from(frame.width));
                screen
                    [(usize::from(frame.top) + y) * SIDE as usize + usize::from(frame.left) + x] =
                    index;
            }
            assert!(scene.is_none_or(
                |scene| screen == compose(&scene, Sprites::of(Theme::Classic)).pixels()
            ));
        }
        assert_eq!(frames.map(|frame| frame.delay).collect::<Vec<_>>(), [RESULT_DELAY]);
    }
}
