//! Draws a scene as a picture of the board.

use super::{
    bitmap::Bitmap,
    palette::Theme,
    scene::{Advice, Mark, Scene},
    sprites::{Sprites, corner},
};
use crate::reversi::Square;

/// A scene as an indexed PNG.
pub fn board_png(scene: &Scene, theme: Theme) -> Vec<u8> {
    compose(scene, Sprites::of(theme)).png(theme.palette())
}

pub(super) fn compose(scene: &Scene, sprites: &Sprites) -> Bitmap {
    let mut board = sprites.board.clone();
    for square in Square::all() {
        let tile = match (scene.position.disc_at(square), scene.marks.get(&square)) {
            (_, Some(Mark::Label(text, Advice::Avoid))) => &sprites.label(text, Advice::Avoid),
            (Some(color), mark) => sprites.disc(color, mark),
            (None, Some(Mark::Label(text, Advice::Neutral))) if *text == square.to_string() => {
                sprites.name(square)
            }
            (None, Some(Mark::Label(text, advice))) => &sprites.label(text, *advice),
            (None, Some(&Mark::Step(color, number, advice))) => {
                &sprites.step(color, number, advice)
            }
            (None, None) => continue,
            (None, Some(Mark::Played | Mark::Flipped | Mark::Previous { .. } | Mark::Noted)) => {
                continue;
            }
        };
        board.paste(tile, corner(square));
    }
    board
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        render::png_file::MOST_BYTES,
        reversi::{
            Color, Position, Squares,
            testing::{any_game, any_position, game, seeded, square},
        },
    };

    const ADVICE: [Advice; 3] = [Advice::Neutral, Advice::Best, Advice::Avoid];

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

    /// The palette index of each pixel, from a decoder that also verifies the checksums.
    fn indices(png: &[u8]) -> Vec<u8> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut pairs = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pairs).unwrap();
        reader.finish().unwrap();
        pairs.into_iter().flat_map(|pair| [pair >> 4, pair & 0xf]).collect()
    }

    /// Any marks anywhere, even on squares where they do not show.
    fn any_scene() -> impl Strategy<Value = Scene> {
        let advice = || prop::sample::select(ADVICE.to_vec());
        let mark = prop_oneof![
            Just(Mark::Played),
            Just(Mark::Flipped),
            any::<bool>().prop_map(|is_flipped| Mark::Previous { is_flipped }),
            Just(Mark::Noted),
            ("[-+0-9a-hW]{0,5}", advice()).prop_map(|(text, advice)| Mark::Label(text, advice)),
            (0..2usize, 1..25u8, advice()).prop_map(|(color, number, advice)| Mark::Step(
                Color::BOTH[color],
                number,
                advice
            )),
        ];
        let square = prop::sample::select(Square::all().collect::<Vec<_>>());
        let position = prop_oneof![any_position(), any_game().prop_map(|game| game.position())];
        (position, prop::collection::btree_map(square, mark, 0..24))
            .prop_map(|(position, marks)| Scene { position, marks }.with_legal_moves())
    }

    proptest! {
        #![proptest_config(seeded(48))]

        #[test]
        fn any_board_is_light_and_decodes_to_the_composed_pixels(scene in any_scene()) {
            for theme in [Theme::Classic, Theme::HighContrast] {
                let png = board_png(&scene, theme);
                prop_assert!(png.len() <= MOST_BYTES, "{} bytes", png.len());
                prop_assert!(indices(&png) == compose(&scene, Sprites::of(theme)).pixels());
            }
        }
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
    fn a_board_with_a_long_label_on_every_square_stays_under_40_kb() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut scene = Scene::new(Position::START);
        for square in Position::START.empties() {
            let text = (0..4).map(|_| rng.alphanumeric()).collect();
            scene.marks.insert(square, Mark::Label(text, ADVICE[rng.usize(..3)]));
        }
        for theme in [Theme::Classic, Theme::HighContrast] {
            assert!(board_png(&scene, theme).len() <= 40_000);
        }
    }

    #[test]
    fn the_busiest_boards_stay_under_40_kb() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..10 {
            let filled = rng.u64(..);
            let dark = rng.u64(..);
            let position =
                Position::new(Squares(filled & dark), Squares(filled & !dark), Color::Dark)
                    .unwrap();
            let scene = Scene::new(position)
                .with(Squares(filled & rng.u64(..)), Mark::Flipped)
                .with_names(position.empties());
            assert!(board_png(&scene, Theme::Classic).len() <= 40_000);
        }
    }
}
