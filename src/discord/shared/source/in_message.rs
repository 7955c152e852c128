//! The game in a message: on one of our boards, in a file, or among its words.

use itertools::Itertools;

use super::{Chosen, Source, choose, in_words, stored};
use crate::{
    club::{Failure, GameId, Outcome, Refusal, messages::actions::restored::Numbered},
    discord::{interaction::Interaction, message::Purpose, shared::restored},
};

/// With whether it is only a guess at what the words mean. `None` if the caller has been asked which.
pub async fn in_message(
    it: &Interaction,
    message: serenity::all::Message,
    purpose: Purpose,
) -> Outcome<Option<(Chosen, bool)>> {
    let is_ours = message.author.id.get() == it.app.application.get();
    if let Some(game) = only_game_number(&message.content).filter(|_| is_ours) {
        restored::check_number(it.db(), Numbered::Game(game), &message).await?;
        return Ok(Some((stored(it, Some(game)).await?, false)));
    }
    // Discord gives a picture or a video its size.
    let files = message.attachments.into_iter().filter(|file| file.width.is_none());
    let files = files.map(|file| Source { game: None, file: Some(file), pick: None });
    let mut first_refusal = None;
    for source in files
        .chain([Source { game: Some(message.content.clone()), file: None, pick: None }])
        .collect_vec()
    {
        match choose(it, source, purpose).await {
            Err(Failure::Refused(why @ (Refusal::Unreadable(_) | Refusal::FileTooBig))) => {
                first_refusal = first_refusal.or(Some(why))
            }
            outcome => return Ok(outcome?.map(|chosen| (chosen, false))),
        }
    }
    let game = in_words::guess(&message.content)
        .ok_or(first_refusal.unwrap_or(Refusal::NothingToReview))?;
    Ok(Some((Chosen { is_private: true, ..Chosen::bare(game) }, true)))
}

fn only_game_number(text: &str) -> Option<GameId> {
    let number = |rest: &str| {
        rest.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok().map(GameId)
    };
    // A channel's mention has the sign too.
    text.replace("<#", "").split('#').skip(1).filter_map(number).all_equal_value().ok()
}
