//! Times a board and a replay, each beside the plain way of encoding the same pixels.

use std::{hint::black_box, io::Cursor, time::Instant};

use outflank::{
    engine::{Cancel, Level, choose_move},
    game_gif, game_png,
    reversi::Game,
};

/// The median milliseconds of a job, and the kilobytes that it makes.
fn measure(mut job: impl FnMut() -> Vec<u8>) -> (f64, f64) {
    let mut times = [(); 21].map(|()| {
        let began = Instant::now();
        black_box(job());
        began.elapsed()
    });
    times.sort();
    (times[times.len() / 2].as_secs_f64() * 1000.0, job().len() as f64 / 1000.0)
}

fn report(name: &str, (time, size): (f64, f64), (plain_time, plain_size): (f64, f64)) {
    println!(
        "{name}: {time:.2} ms and {size:.0} KB; {:.2} of the time and {:.2} of the size of the baseline",
        time / plain_time,
        size / plain_size
    );
}

fn decode(png: &[u8], how: png::Transformations) -> (png::Info<'static>, Vec<u8>) {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(how);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    (reader.info().clone(), pixels)
}

/// A board's palette indices, a byte for each. The PNG holds two in a byte.
fn indexed(png: &[u8]) -> (png::Info<'static>, Vec<u8>) {
    let (info, pairs) = decode(png, png::Transformations::IDENTITY);
    assert_eq!(info.bit_depth, png::BitDepth::Four);
    (info, pairs.into_iter().flat_map(|pair| [pair >> 4, pair & 0xf]).collect())
}

/// The baseline for a board: full colour, with the encoder's defaults.
fn plain_png(side: u32, rgba: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(rgba).unwrap();
    bytes
}

/// The baseline for a replay: every frame whole.
fn plain_gif(frames: &[(png::Info<'_>, Vec<u8>)]) -> Vec<u8> {
    let side = frames[0].0.width as u16;
    let palette = frames[0].0.palette.as_deref().unwrap();
    let mut encoder = gif::Encoder::new(Vec::new(), side, side, palette).unwrap();
    for (_, pixels) in frames {
        encoder
            .write_frame(&gif::Frame {
                width: side,
                height: side,
                buffer: pixels.into(),
                ..gif::Frame::default()
            })
            .unwrap();
    }
    encoder.into_inner().unwrap()
}

fn main() {
    let mut game = Game::default();
    while let Some(square) = choose_move(game.position(), Level::Hard, 1, &Cancel::default()) {
        game.play(square).unwrap();
    }
    for moves in [0, 30, 50, 60] {
        let so_far = game.first(moves);
        let (info, rgba) = decode(&game_png(&so_far), png::Transformations::EXPAND);
        report(
            &format!("a board after {moves} moves"),
            measure(|| game_png(&so_far)),
            measure(|| plain_png(info.width, &rgba)),
        );
    }
    let frames: Vec<_> =
        (0..=game.moves().len()).map(|moves| indexed(&game_png(&game.first(moves)))).collect();
    report(
        &format!("a replay of {} moves", game.moves().len()),
        measure(|| game_gif(&game)),
        measure(|| plain_gif(&frames)),
    );
}
