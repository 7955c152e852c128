use super::{
    Mark, Scene, Theme,
    bitmap::Bitmap,
    sprites::{Sprites, corner},
};
use crate::reversi::Square;

/// A scene as an indexed PNG.
pub fn board_png(scene: &Scene, theme: Theme) -> Vec<u8> {
    let sprites = Sprites::of(theme);
    compose(scene, sprites).png(sprites.palette)
}

pub(super) fn compose(scene: &Scene, sprites: &Sprites) -> Bitmap {
    let mut board = sprites.board.clone();
    for square in Square::all() {
        let at = corner(square);
        match (scene.position.disc_at(square), scene.marks.get(&square)) {
            (Some(color), mark) => board.paste(sprites.disc(color, mark), at),
            (None, Some(Mark::Label(text))) if *text == square.to_string() => {
                board.paste(sprites.name(square), at)
            }
            (None, Some(Mark::Label(text))) => board.paste(&sprites.label(text, false), at),
            (None, Some(Mark::Highlight(text))) => board.paste(&sprites.label(text, true), at),
            (None, _) => {}
        }
    }
    board
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use proptest::prelude::*;

    use super::*;
    use crate::reversi::{
        Color, Position, Squares,
        testing::{any_game, game, seeded, square},
    };

    /// The picture's width, and its pixels in grey.
    fn grey(png: &[u8]) -> (usize, Vec<u8>) {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgba).unwrap().width;
        let luma = |pixel: &[u8]| {
            (0.3 * f32::from(pixel[0]) + 0.59 * f32::from(pixel[1]) + 0.11 * f32::from(pixel[2]))
                as u8
        };
        (width as usize, rgba.chunks(4).map(luma).collect())
    }

    fn sample(
        (width, pixels): &(usize, Vec<u8>),
        square: Square,
        (across, down): (u32, u32),
    ) -> u8 {
        let (x, y) = corner(square);
        pixels[(y + down) as usize * width + (x + across) as usize]
    }

    proptest! {
        #![proptest_config(seeded(16))]

        #[test]
        fn a_board_is_large_light_and_shows_every_disc_in_grey(game in any_game()) {
            for theme in [Theme::Classic, Theme::HighContrast] {
                let png = board_png(&Scene::of(&game).with_legal_moves(), theme);
                let picture = grey(&png);
                prop_assert!(png.len() <= 40_000 && picture.0 >= 600, "{} bytes", png.len());
                for square in Square::all() {
                    let seen = match sample(&picture, square, (34, 54)) {
                        0..50 => Some(Color::Dark),
                        200.. => Some(Color::Light),
                        _ => None,
                    };
                    prop_assert_eq!(seen, game.position().disc_at(square), "{}", square);
                }
            }
        }
    }

    #[test]
    fn the_last_move_and_its_flips_differ_from_other_discs_in_grey() {
        let picture = grey(&board_png(&Scene::of(&game("f5")), Theme::Classic));
        let bright = |name, at| sample(&picture, square(name), at) > 150;
        let (centre, ring) = ((34, 34), (2, 34));
        assert_eq!(
            ["f5", "e5", "d5"].map(|name| (bright(name, centre), bright(name, ring))),
            [(true, true), (true, false), (false, false)]
        );
    }

    #[test]
    fn the_busiest_boards_stay_under_40_kb() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10 {
            let (filled, dark) = (rng.u64(..), rng.u64(..));
            let position =
                Position::new(Squares(filled & dark), Squares(filled & !dark), Color::Dark)
                    .unwrap();
            let scene = Scene::new(position)
                .with(Squares(filled & rng.u64(..)), Mark::Flipped)
                .with_names(position.empties());
            assert!(board_png(&scene, Theme::Classic).len() <= 40_000);
        }
    }

    #[test]
    fn the_alt_text_gives_the_position() {
        assert_eq!(
            Scene::of(&game("f5")).alt_text(),
            "Reversi board. Dark, 4: e4 d5 e5 f5. Light, 1: d4. Last move: f5. Light can play f4 d6 f6."
        );
    }
}
