//! Finds the game in a Discord message: on one of the bot's boards, in a file, or among its words.

use itertools::Itertools;

use super::{Chosen, Source, choose, in_words, stored};
use crate::{
    club::{Failure, GameId, Outcome, Refusal, messages::actions::restored::Numbered},
    discord::{interaction::Interaction, message::Purpose, shared::restored},
};

/// Returns the game, and whether it is only a guess at what the message's words mean. Returns
/// `None` if the caller has been asked which of several games they mean.
pub async fn in_message(
    interaction: &Interaction,
    message: serenity::all::Message,
    purpose: Purpose,
) -> Outcome<Option<(Chosen, bool)>> {
    let is_ours = message.author.id.get() == interaction.app.application.get();
    if is_ours && let Some(game) = only_game_number(&message.content) {
        restored::check_number(interaction.db(), Numbered::Game(game), &message).await?;
        return Ok(Some((stored(interaction, Some(game)).await?, false)));
    }
    // Only pictures and videos have a width, and they hold no game:
    // https://discord.com/developers/docs/resources/message#attachment-object
    let files = message.attachments.into_iter().filter(|file| file.width.is_none());
    let files = files.map(|file| Source { game: None, file: Some(file), pick: None });
    let words = Source { game: Some(message.content.clone()), file: None, pick: None };
    let sources = files.chain([words]).collect_vec();
    let mut first_refusal = None;
    for source in sources {
        match choose(interaction, source, purpose).await {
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

/// The number that follows `#` in the text, if there is exactly one such number.
fn only_game_number(text: &str) -> Option<GameId> {
    let number = |rest: &str| {
        rest.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok().map(GameId)
    };
    // A mention of a channel also has `#` before a number, and must not count.
    text.replace("<#", "").split('#').skip(1).filter_map(number).all_equal_value().ok()
}
