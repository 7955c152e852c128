//! What a server's moderators can do.

use crate::{
    club::{
        Caller, ChannelId, GameId, GuildId, Outcome, Refusal, ensure,
        game::{self, Action, Actor, Clock, Closure, StoredGame, store},
        messages::MessageKey,
        player::{self, Language},
        puzzle::{
            Day,
            actions::posts::{self, Posting, PuzzleChannel},
            store::daily,
        },
        rating,
        server::{self, ServerSettings},
    },
    db::{Database, Reader},
    workers::Workers,
};

/// Ends a live game with no result.
pub async fn abort(db: &Database, caller: &Caller, id: GameId) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let mut game = moderated(&mut tx, caller, id).await?;
    let abort = Action::Close(Closure::Aborted);
    game::apply(&mut tx, &mut game, Actor::Referee, abort, caller.now.into()).await?;
    Ok(tx.commit().await?)
}

/// Strikes a finished game's result. Says whether ratings had to be worked out again.
pub async fn void(db: &Database, caller: &Caller, id: GameId) -> Outcome<bool> {
    let mut tx = db.begin(caller).await?;
    let mut game = moderated(&mut tx, caller, id).await?;
    let was_rated = rating::change_of(&mut tx, id).await?.is_some();
    game::apply(&mut tx, &mut game, Actor::Referee, Action::Void, caller.now.into()).await?;
    tx.commit().await?;
    if was_rated {
        rating::rerate(db, moderator_of(caller)?, caller.now).await?;
    }
    Ok(was_rated)
}

/// The settings that are to change.
#[derive(Default)]
pub struct Changes {
    pub clock: Option<Clock>,
    pub threads: Option<bool>,
    pub reminders: Option<bool>,
    pub private: Option<bool>,
    /// `Some(None)` stops the day's puzzle being posted.
    pub puzzles: Option<Option<ChannelId>>,
    /// `Some(None)` lets each message follow the language of its players.
    pub language: Option<Option<Language>>,
}

/// Changes a server's settings. Returns the posts of the day's puzzle that are to be sent.
pub async fn configure(
    db: &Database,
    workers: &Workers,
    caller: &Caller,
    changes: Changes,
) -> Outcome<Vec<MessageKey>> {
    let guild = moderator_of(caller)?;
    if let Some(Some(_)) = changes.puzzles {
        daily::prepare(db, workers, Day::of(caller.now)).await?;
    }
    let mut tx = db.begin(caller).await?;
    let old = server::settings(&mut tx, Some(guild)).await?;
    let settings = ServerSettings {
        clock: changes.clock.unwrap_or(old.clock),
        threads: changes.threads.unwrap_or(old.threads),
        reminders_off: changes.reminders.map_or(old.reminders_off, |on| !on),
        is_private: changes.private.unwrap_or(old.is_private),
        language: changes.language.unwrap_or(old.language),
    };
    server::save_settings(&mut tx, guild, settings).await?;
    let mut to_send = Vec::new();
    match changes.puzzles {
        Some(Some(channel)) => {
            let chosen = player::preferences(&mut tx, caller.user).await?.language;
            let language = chosen.unwrap_or(caller.client_language);
            to_send = posts::begin(&mut tx, guild, channel, language, caller.now).await?
        }
        Some(None) => posts::stop(&mut tx, guild, None, Posting::Off).await?,
        None => {}
    }
    tx.commit().await?;
    Ok(to_send)
}

pub async fn settings(db: &Database, caller: &Caller) -> Outcome<(ServerSettings, PuzzleChannel)> {
    let db = &mut db.read().await?;
    let guild = moderator_of(caller)?;
    Ok((server::settings(db, Some(guild)).await?, posts::channel_of(db, guild).await?))
}

/// The server that the caller moderates. A server can open any command to anyone, so Discord's own
/// check is not enough:
/// <https://discord.com/developers/docs/interactions/application-commands#permissions>
fn moderator_of(caller: &Caller) -> Result<GuildId, Refusal> {
    ensure!(caller.is_moderator, Refusal::NotModerator);
    caller.place.server().ok_or(Refusal::NotModerator)
}

/// Finds a game in the server that the caller moderates.
async fn moderated(db: &mut Reader, caller: &Caller, id: GameId) -> Outcome<StoredGame> {
    let guild = moderator_of(caller)?;
    let game = store::get(db, id).await?.ok_or(Refusal::NoSuchGame(id))?;
    ensure!(game.venue.server() == Some(guild), Refusal::NoSuchGame(id));
    Ok(game)
}
