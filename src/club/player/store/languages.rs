//! Which language a message is in.

use anyhow::Result;
use itertools::Itertools;
use sqlx::{FromRow, query};

use crate::{
    club::{
        Caller, GuildId, UserId,
        player::{Language, ServerLanguages},
        server,
    },
    db::{Database, Reader, Unprompted, composed},
};

/// The languages of the private and the shared answers to someone.
#[derive(Clone, Copy)]
pub struct Spoken {
    pub private: Language,
    pub shared: Language,
    /// Whether what is stored differs from what Discord has just said of them or their server.
    pub is_outdated: bool,
    /// Whether the server has `private` set. It is read here because that costs no further query.
    pub is_server_private: bool,
}

#[derive(Default, FromRow)]
struct Stored {
    chosen: Option<Language>,
    client: Option<Language>,
    is_known: i64,
    setting: Option<Language>,
    locale: Option<Language>,
    is_private: Option<i64>,
}

pub async fn of_caller(db: &Database, caller: &Caller) -> Result<Spoken> {
    let find = query(
        "SELECT (SELECT language FROM players WHERE id = $1) AS chosen, (SELECT client_language FROM players WHERE id = $1) AS client,
         (SELECT COUNT(*) FROM players WHERE id = $1) AS is_known,
         (SELECT language FROM servers WHERE id = $2) AS setting, (SELECT locale FROM servers WHERE id = $2) AS locale,
         (SELECT is_private FROM servers WHERE id = $2) AS is_private",
    );
    let find = find.bind(caller.user).bind(caller.place.server());
    let Stored { chosen, client, is_known, setting, locale, is_private } =
        db.read().await?.row(find).await?.unwrap_or_default();
    let private = chosen.unwrap_or(caller.client_language);
    let is_outdated = (is_known != 0 && client != Some(caller.client_language))
        || caller.server_locale.is_some_and(|now| now != locale.unwrap_or_default());
    Ok(Spoken {
        private,
        shared: setting.unwrap_or(private),
        is_outdated,
        is_server_private: is_private == Some(1),
    })
}

/// Stores the locale of the caller's server. It stores the caller's own language too, if the bot
/// already knows them.
pub async fn note_caller(db: &Database, caller: &Caller) -> Result<()> {
    if let Some(guild) = caller.place.server()
        && let Some(locale) = caller.server_locale
    {
        note_locale(db, guild, locale).await?;
    }
    // This is bookkeeping that goes with any interaction, and not the caller's action. That action
    // has a transaction of its own, and a command can be recorded only once.
    let mut tx = db.begin(Unprompted).await?;
    let client = query("UPDATE players SET client_language = $2 WHERE id = $1");
    tx.run(client.bind(caller.user).bind(caller.client_language)).await?;
    Ok(tx.commit().await?)
}

/// Stores a server's locale if it has changed. Most servers have Discord's default, and need no row
/// for it.
pub async fn note_locale(db: &Database, guild: GuildId, locale: Language) -> Result<()> {
    let find = query("SELECT locale FROM servers WHERE id = $1 AND locale IS NOT NULL").bind(guild);
    let stored: Option<Language> = db.read().await?.column(find).await?.pop();
    if stored.unwrap_or_default() == locale {
        return Ok(());
    }
    let mut tx = db.begin(Unprompted).await?;
    server::make_known(&mut tx, Some(guild)).await?;
    tx.run(query("UPDATE servers SET locale = $2 WHERE id = $1").bind(guild).bind(locale)).await?;
    Ok(tx.commit().await?)
}

pub async fn client_of(db: &mut Reader, user: UserId) -> Result<Option<Language>> {
    let find =
        query("SELECT client_language FROM players WHERE id = $1 AND client_language IS NOT NULL");
    Ok(db.column(find.bind(user)).await?.pop())
}

/// The language of a lasting message about `players`. For a private message, `server` is `None`.
pub async fn of_message(
    db: &mut Reader,
    server: Option<GuildId>,
    players: &[UserId],
) -> Result<Language> {
    let own = query(
        "SELECT language AS server_language, locale AS server_locale FROM servers WHERE id = $1",
    );
    let server: ServerLanguages = db.row(own.bind(server)).await?.unwrap_or_default();
    // Nobody has the id 0. It keeps the list from being empty, which PostgreSQL does not allow.
    let theirs = format!(
        "SELECT COALESCE(language, client_language) FROM players WHERE id IN ({})",
        [UserId(0)].iter().chain(players).join(", ")
    );
    let theirs: Vec<(Option<Language>,)> = db.rows(composed(theirs).persistent(false)).await?;
    Ok(server.for_players(theirs.into_iter().map(|(language,)| language)))
}
