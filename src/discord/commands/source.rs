//! The game that `/transcript`, `/replay` and `/review` work on: stored, pasted or uploaded.

use anyhow::anyhow;
use serenity::all::Attachment;

use super::{options::as_game_number, replay, review, transcript};
use crate::{
    club::{Listed, Outcome, Refusal},
    discord::{
        action::{Errand, Purpose},
        views,
        visit::Visit,
    },
    model::GameId,
    reversi::{Game, notation},
};

/// Four menus' worth.
const MOST_LISTED: usize = 100;

/// The options that say which game.
pub struct Source {
    pub game: Option<String>,
    pub file: Option<Attachment>,
    pub pick: Option<u32>,
}

pub async fn run(visit: &Visit, source: Source, purpose: Purpose) -> Outcome<()> {
    if purpose == Purpose::Review {
        visit.responder.expect_private();
    }
    let text = match (source.game, source.file) {
        (Some(_), Some(_)) => return Err(Refusal::GameAndFile.into()),
        (None, Some(file)) => download(visit, &file).await?,
        (Some(text), None) if as_game_number(&text).is_none() => text,
        (number, None) => {
            let outcome = stored(visit, number.as_deref().and_then(as_game_number), purpose).await;
            return visit.or_ask_which(Errand::Read(purpose), outcome).await;
        }
    };
    let records = tokio::task::spawn_blocking(move || notation::read(&text))
        .await
        .map_err(anyhow::Error::from)?
        .map_err(Refusal::Unreadable)?;
    let readable = (1..).zip(&records).filter_map(|(number, record)| {
        Some((number, record.title.as_deref(), record.game.as_ref().ok()?))
    });
    let listed: Vec<_> = readable.take(MOST_LISTED).collect();
    if source.pick.is_none() && records.len() > 1 && !listed.is_empty() {
        let games: Vec<_> = listed.iter().map(|&(_, _, game)| game).collect();
        let upload = visit.app.club.keep_upload(&games, visit.caller.now).await?;
        visit.say(&views::which_record(&records, &listed, upload, purpose)).await;
        return Ok(());
    }
    let record = records
        .get(source.pick.map_or(0, |pick| pick.saturating_sub(1) as usize))
        .ok_or(Refusal::NoSuchPick(records.len()))?;
    fulfil(visit, &record.game.clone().map_err(Refusal::Unreadable)?, None, purpose).await
}

pub async fn stored(visit: &Visit, game: Option<GameId>, purpose: Purpose) -> Outcome<()> {
    let listed = visit.app.club.look_up(&visit.caller, game).await?;
    fulfil(visit, &listed.table.game, Some(&listed), purpose).await
}

pub async fn fulfil(
    visit: &Visit,
    game: &Game,
    listed: Option<&Listed>,
    purpose: Purpose,
) -> Outcome<()> {
    match purpose {
        Purpose::Transcript(format) => transcript::send(visit, game, listed, format).await,
        Purpose::Replay => replay::send(visit, game, listed).await,
        Purpose::Review => review::send(visit, game, listed).await,
    }
}

async fn download(visit: &Visit, file: &Attachment) -> Outcome<String> {
    Refusal::FileTooBig.when(file.size as usize > notation::MAX_BYTES)?;
    visit.admit_work()?;
    let bytes = visit.app.sender.download(&file.url, notation::MAX_BYTES).await;
    Ok(String::from_utf8_lossy(
        &bytes.map_err(|error| anyhow!("cannot download a file: {}", error.without_url()))?,
    )
    .into_owned())
}
