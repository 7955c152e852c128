use super::words::count;
use crate::{
    discord::{
        action::{Action, Purpose},
        message::{Button, Message, clip},
    },
    model::UploadId,
    render::plain_result,
    reversi::{Game, notation::Record},
};

/// Asks which of a file's games is meant. `listed` has the number and title of those on offer.
pub fn which_record(
    records: &[Record],
    listed: &[(usize, Option<&str>, &Game)],
    upload: UploadId,
    purpose: Purpose,
) -> Message {
    let mut text = format!("There are {} games in that. Which one?", records.len());
    let faults: Vec<_> = (1..)
        .zip(records)
        .filter_map(|(number, record)| Some((number, record.game.as_ref().err()?)))
        .collect();
    if let Some((number, why)) = faults.first() {
        text +=
            &format!("\nI can't read {}. In game {number}, {why}.", count(faults.len(), "game"));
    }
    if listed.len() + faults.len() < records.len() {
        text += &format!(
            "\nThe first {} are listed. For a later one, run the command again and give its number in `pick`.",
            listed.len()
        );
    }
    let options = listed.iter().enumerate().map(|(index, &(number, title, game))| {
        let title = title.map_or_else(|| clip(&game.transcript(), 17), |title| clip(title, 60));
        Button::new(
            format!("{number}. {title} · {}", plain_result(game)),
            Action::Pick(purpose, upload, index),
        )
    });
    let number = |option: &Button| option.label.split('.').next().unwrap_or_default().to_owned();
    Message::private(text).menus(options, |options| {
        format!("Games {} to {}", number(&options[0]), number(&options[options.len() - 1]))
    })
}
