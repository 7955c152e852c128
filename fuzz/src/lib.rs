//! What must hold of anything that the readers are given.

use outflank::reversi::{Game, notation};

/// Checks that each game in `input` writes and reads back the same, and that each refusal is fit
/// to show. A panic in a reader fails too.
pub fn check(input: &[u8]) {
    let records = match notation::read(input) {
        Ok(records) => records,
        Err(fault) => return check_refusal(&fault),
    };
    assert!(!records.is_empty());
    for record in &records {
        let mut captions = record.players.iter().chain([&record.title]).flatten();
        assert!(captions.all(|caption| !caption.contains(char::is_control)));
        match &record.game {
            Ok(game) => check_round_trips(game, record),
            Err(fault) => check_refusal(fault),
        }
    }
}

fn check_round_trips(game: &Game, record: &notation::Record) {
    assert!(record.dealt <= game.moves().len());
    assert_eq!(notation::write(game).parse().as_ref(), Ok(game));

    let [dark, light] = record.players.each_ref().map(|name| name.as_deref().unwrap_or_default());
    let ggf = notation::write_ggf(game, record.dealt, dark, light);
    let again = notation::read(&ggf).expect("our own GGF can be read");
    assert_eq!(again.len(), 1, "{ggf}");
    assert_eq!(again[0].game.as_ref(), Ok(game), "{ggf}");
    assert_eq!(again[0].dealt, record.dealt, "{ggf}");
}

fn check_refusal(fault: &notation::ReadError) {
    let message = fault.to_string();
    assert!(message.chars().count() < 100, "{message}");
    assert!(!message.contains(char::is_control), "{message}");
}
