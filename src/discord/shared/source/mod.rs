//! Finds the game that `/transcript`, `/replay`, `/review` or `/explore` is to work on, whether it
//! is stored, pasted or uploaded.

mod in_message;
mod in_words;
mod which_record;

use anyhow::anyhow;
pub use in_message::in_message;
use serenity::all::Attachment;
pub use which_record::which_record;

use super::{
    openings::{is_a_name, named_opening},
    options::as_game_number,
    which_game::or_ask_which,
};
use crate::{
    club::{
        GameId, Outcome, Refusal, UploadId,
        coach::store::uploads,
        ensure,
        game::{Listed, Match, actions::lookup},
    },
    discord::{
        interaction::Interaction,
        message::{
            Message, PendingCommand, Purpose,
            results::result,
            words::{called, lines},
        },
    },
    reversi::{
        Game,
        notation::{self, Record},
    },
    text::{Language, text},
};

/// How many of a file's games are offered to choose from. They fill four menus.
const MOST_LISTED: usize = 100;
/// Files of this many bytes or more are read one at a time, to bound the memory that they take.
const LARGE_FILE: usize = 512 << 10;

/// The options that say which game.
pub struct Source {
    pub game: Option<String>,
    pub file: Option<Attachment>,
    pub pick: Option<u32>,
}

/// The game that a command is to work on.
pub struct Chosen {
    pub game: Game,
    /// How many of its moves were dealt rather than played.
    pub dealt: usize,
    pub origin: Origin,
    /// Whether to answer privately, because the caller may not mean to show the game. That is so
    /// for a private game, for one from somewhere else that they did not name, and for a tap that
    /// is on other people's game or in another channel.
    pub is_private: bool,
}

pub enum Origin {
    Stored(Box<Listed>),
    /// The game was pasted or uploaded. These are Dark's and Light's names, if the text gives them.
    Pasted([Option<String>; 2]),
}

impl Chosen {
    /// A game of which nothing but the moves is known.
    fn bare(game: Game) -> Chosen {
        Chosen { game, dealt: 0, origin: Origin::Pasted([None, None]), is_private: false }
    }

    fn of(record: Record) -> Outcome<Chosen> {
        let game = record.game.map_err(Refusal::Unreadable)?;
        Ok(Chosen {
            game,
            dealt: record.dealt,
            origin: Origin::Pasted(record.players),
            is_private: false,
        })
    }

    pub fn stored(&self) -> Option<&Match> {
        match &self.origin {
            Origin::Stored(listed) => Some(&listed.game.state),
            Origin::Pasted(_) => None,
        }
    }

    /// Says who played it and how it ended, or only its length if it was pasted.
    pub fn heading(&self, language: Language) -> Message {
        let moves = self.game.moves().len();
        let text = match &self.origin {
            Origin::Stored(listed) => {
                let game = &listed.game.state;
                let players = called(language, game, &listed.names);
                lines([
                    Some(text!(
                        language,
                        "source-stored",
                        game = game.id(),
                        dark = &players.dark,
                        light = &players.light,
                        moves
                    )),
                    game.ending().map(|ending| result(language, game, &players, ending)),
                ])
            }
            Origin::Pasted(_) => text!(language, "source-pasted", moves),
        };
        Message { private: self.is_private, ..Message::public(text) }
    }
}

/// Finds the game that the options mean. Returns `None` if the caller has been asked which.
pub async fn choose(
    interaction: &Interaction,
    source: Source,
    purpose: Purpose,
) -> Outcome<Option<Chosen>> {
    let is_large = source
        .file
        .as_ref()
        .is_some_and(|file| (LARGE_FILE..=notation::MAX_BYTES).contains(&(file.size as usize)));
    let turn = if is_large { Some(interaction.app.large_file_turn.lock().await) } else { None };
    let bytes = match (source.game, source.file) {
        (Some(_), Some(_)) => return Err(Refusal::GameAndFile.into()),
        (None, Some(file)) => download(interaction, &file).await?,
        (Some(text), None) if let Some(game) = named_opening(interaction.language, &text)? => {
            return Ok(Some(Chosen::bare(game)));
        }
        (Some(text), None) if purpose == Purpose::Explore && is_a_name(&text) => {
            return Err(Refusal::NoSuchOpening.into());
        }
        (Some(text), None) if as_game_number(&text).is_none() => text.into_bytes(),
        (number, None) => {
            return match stored(interaction, number.as_deref().and_then(as_game_number)).await {
                Ok(chosen) => Ok(Some(chosen)),
                Err(failure) => {
                    or_ask_which(interaction, PendingCommand::Read(purpose), Err(failure)).await?;
                    Ok(None)
                }
            };
        }
    };
    let mut records = interaction
        .app
        .off_thread(move || notation::read(&bytes))
        .await?
        .map_err(Refusal::Unreadable)?;
    let listed: Vec<&Record> =
        records.iter().filter(|record| record.game.is_ok()).take(MOST_LISTED).collect();
    if source.pick.is_none() && records.len() > 1 && !listed.is_empty() {
        let upload = uploads::keep(interaction.db(), &listed, interaction.caller.now).await?;
        let question = which_record(interaction.language, &records, upload, purpose);
        // The next large file need not wait for Discord to take the question.
        drop(records);
        drop(turn);
        interaction.say(question).await;
        return Ok(None);
    }
    let index = source.pick.map_or(0, |pick| pick.saturating_sub(1) as usize);
    ensure!(index < records.len(), Refusal::NoSuchPick(records.len()));
    Chosen::of(records.swap_remove(index)).map(Some)
}

/// Loads the stored game that is named or, if none is, the one that the caller most likely means.
pub async fn stored(interaction: &Interaction, named: Option<GameId>) -> Outcome<Chosen> {
    let listed = lookup::to_read(interaction.db(), &interaction.caller, named).await?;
    let is_elsewhere = named.is_none()
        && !listed.place.is_some_and(|place| place.shares_members_with(interaction.caller.place));
    let is_bystanders_tap = interaction.caller.message.is_some()
        && listed.game.state.color_of(interaction.caller.user).is_none();
    let is_tap_elsewhere = interaction.caller.message.is_some()
        && listed.place.is_none_or(|place| place.channel != interaction.caller.place.channel);
    let is_private = is_elsewhere
        || is_tap_elsewhere
        || is_bystanders_tap
        || listed.game.state.terms().is_private;
    let game = listed.game.state.game().clone();
    let dealt = listed.game.state.dealt();
    Ok(Chosen { game, dealt, origin: Origin::Stored(Box::new(listed)), is_private })
}

/// Loads the game that was picked from the menus of an upload.
pub async fn picked(interaction: &Interaction, upload: UploadId, index: usize) -> Outcome<Chosen> {
    Chosen::of(uploads::get(interaction.db(), upload, index).await?)
}

async fn download(interaction: &Interaction, file: &Attachment) -> Outcome<Vec<u8>> {
    ensure!(file.size as usize <= notation::MAX_BYTES, Refusal::FileTooBig);
    interaction.admit_work()?;
    let bytes = interaction.app.rest.download(&file.url, notation::MAX_BYTES).await;
    Ok(bytes.map_err(|error| anyhow!("cannot download a file: {}", error.without_url()))?)
}
