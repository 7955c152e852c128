//! Asks which game is meant, when a pasted or uploaded text holds several.

use super::MOST_LISTED;
use crate::{
    club::UploadId,
    discord::{
        interaction::unreadable,
        message::{Button, ButtonId, Message, Purpose, clip, results::caption, words::lines},
    },
    reversi::notation::Record,
    text::{Language, text},
};

/// Offers the readable games in menus, and says why the first unreadable one could not be read.
pub fn which_record(
    language: Language,
    records: &[Record],
    upload: UploadId,
    purpose: Purpose,
) -> Message {
    let numbered = || (1usize..).zip(records);
    let faults =
        || numbered().filter_map(|(number, record)| Some((number, record.game.as_ref().err()?)));
    let readable = numbered()
        .filter_map(|(number, record)| Some((number, &record.title, record.game.as_ref().ok()?)));
    let listed: Vec<_> = readable.take(MOST_LISTED).collect();
    let text = lines([
        Some(text!(language, "source-which", games = records.len())),
        faults().next().map(|(number, error)| {
            text!(
                language,
                "source-unreadable",
                games = faults().count(),
                number,
                why = unreadable::why(language, error.cause())
            )
        }),
        (listed.len() + faults().count() < records.len())
            .then(|| text!(language, "source-more", games = listed.len())),
    ]);
    let options = listed.iter().enumerate().map(|(index, &(number, title, game))| {
        let title =
            title.as_ref().map_or_else(|| clip(&game.transcript(), 17), |title| clip(title, 60));
        Button::new(
            format!("{number}. {title} · {}", caption(language, game)),
            ButtonId::Pick(purpose, upload, index),
        )
    });
    let number = |option: &Button| option.label.split('.').next().unwrap_or_default().to_owned();
    Message::private(text).menus(options, |options| {
        text!(
            language,
            "source-menu",
            first = number(&options[0]),
            last = number(&options[options.len() - 1])
        )
    })
}
