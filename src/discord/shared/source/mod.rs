//! The game that `/transcript`, `/replay` and `/review` work on: stored, pasted or uploaded.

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

/// Four menus' worth.
const MOST_LISTED: usize = 100;
const LARGE_FILE: usize = 512 << 10;

/// The options that say which game.
pub struct Source {
    pub game: Option<String>,
    pub file: Option<Attachment>,
    pub pick: Option<u32>,
}

pub struct Chosen {
    pub game: Game,
    /// How many of its moves were dealt rather than played.
    pub dealt: usize,
    pub origin: Origin,
    /// Set where the caller may not mean to show it: a game from somewhere else that they did not
    /// name, a private game, or a tap on other people's or in another channel.
    pub is_private: bool,
}

pub enum Origin {
    Stored(Box<Listed>),
    /// With Dark's and Light's names, where the text gives them.
    Pasted([Option<String>; 2]),
}

impl Chosen {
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

/// The game that is meant, or `None` if the caller has been asked which.
pub async fn choose(it: &Interaction, source: Source, purpose: Purpose) -> Outcome<Option<Chosen>> {
    let is_large = source
        .file
        .as_ref()
        .is_some_and(|file| (LARGE_FILE..=notation::MAX_BYTES).contains(&(file.size as usize)));
    let turn = if is_large { Some(it.app.large_file_turn.lock().await) } else { None };
    let bytes = match (source.game, source.file) {
        (Some(_), Some(_)) => return Err(Refusal::GameAndFile.into()),
        (None, Some(file)) => download(it, &file).await?,
        (Some(text), None) if let Some(game) = named_opening(it.language, &text) => {
            return Ok(Some(Chosen::bare(game)));
        }
        (Some(text), None) if purpose == Purpose::Explore && is_a_name(&text) => {
            return Err(Refusal::NoSuchOpening.into());
        }
        (Some(text), None) if as_game_number(&text).is_none() => text.into_bytes(),
        (number, None) => {
            return match stored(it, number.as_deref().and_then(as_game_number)).await {
                Ok(chosen) => Ok(Some(chosen)),
                Err(failure) => or_ask_which(it, PendingCommand::Read(purpose), Err(failure))
                    .await
                    .map(|()| None),
            };
        }
    };
    let mut records =
        it.app.off_thread(move || notation::read(&bytes)).await?.map_err(Refusal::Unreadable)?;
    let listed: Vec<&Record> =
        records.iter().filter(|record| record.game.is_ok()).take(MOST_LISTED).collect();
    if source.pick.is_none() && records.len() > 1 && !listed.is_empty() {
        let upload = uploads::keep(it.db(), &listed, it.caller.now).await?;
        let question = which_record(it.language, &records, upload, purpose);
        drop((records, turn));
        it.say(question).await;
        return Ok(None);
    }
    let index = source.pick.map_or(0, |pick| pick.saturating_sub(1) as usize);
    Refusal::NoSuchPick(records.len()).when(index >= records.len())?;
    Chosen::of(records.swap_remove(index)).map(Some)
}

pub async fn stored(it: &Interaction, named: Option<GameId>) -> Outcome<Chosen> {
    let listed = lookup::to_read(it.db(), &it.caller, named).await?;
    let is_elsewhere = named.is_none()
        && !listed.place.is_some_and(|place| place.shares_members_with(it.caller.place));
    let is_bystanders_tap =
        it.caller.message.is_some() && listed.game.state.color_of(it.caller.user).is_none();
    let is_tap_elsewhere = it.caller.message.is_some()
        && listed.place.is_none_or(|place| place.channel != it.caller.place.channel);
    let is_private = is_elsewhere
        || is_tap_elsewhere
        || is_bystanders_tap
        || listed.game.state.terms().is_private;
    let (game, dealt) = (listed.game.state.game().clone(), listed.game.state.dealt());
    Ok(Chosen { game, dealt, origin: Origin::Stored(Box::new(listed)), is_private })
}

pub async fn picked(it: &Interaction, upload: UploadId, index: usize) -> Outcome<Chosen> {
    Chosen::of(uploads::get(it.db(), upload, index).await?)
}

async fn download(it: &Interaction, file: &Attachment) -> Outcome<Vec<u8>> {
    Refusal::FileTooBig.when(file.size as usize > notation::MAX_BYTES)?;
    it.admit_work()?;
    let bytes = it.app.rest.download(&file.url, notation::MAX_BYTES).await;
    Ok(bytes.map_err(|error| anyhow!("cannot download a file: {}", error.without_url()))?)
}
