//! Which board someone gets, and keeping each board suited to its readers' preferences.

use anyhow::Result;

use crate::{
    club::{
        Caller, Outcome, Place, UserId,
        game::{StoredGame, store},
        messages::{self, Audience, Draft, Subject},
        player::{self, Preferences},
    },
    db::{Database, Reader},
};

/// The board that both players see in `place`.
pub(super) async fn shared_board(
    db: &mut Reader,
    game: &StoredGame,
    place: Place,
) -> Result<Draft> {
    let mut audience =
        Audience { is_private: game.state.terms().is_private, ..Audience::default() };
    for user in game.state.people() {
        audience = audience.and(player::preferences(db, user).await?.audience());
    }
    Ok(Draft { subject: Subject::Board(game.state.id()), place, audience })
}

/// A player's own board. It is a lasting message where they play and in their DM with the bot.
/// Anywhere else it is private.
pub async fn own_board(
    db: &mut Reader,
    game: &StoredGame,
    user: UserId,
    place: Place,
) -> Result<Draft> {
    let is_home = game.place_of(user).is_some_and(|home| home.channel == place.channel);
    let audience = Audience {
        seat: game.state.color_of(user),
        is_private: !is_home && !place.is_dm_with_bot(),
        ..player::preferences(db, user).await?.audience()
    };
    Ok(Draft { subject: Subject::Board(game.state.id()), place, audience })
}

/// The audience of a board that answers the caller. `None` means the audience that the channel's
/// public board has already.
pub(super) async fn of_answer(
    db: &mut Reader,
    game: &StoredGame,
    caller: &Caller,
) -> Result<Option<Audience>> {
    let board = if !game.venue.is_shared_in(caller.place.channel) {
        own_board(db, game, caller.user, caller.place).await?
    } else if game.state.terms().is_private {
        shared_board(db, game, caller.place).await?
    } else {
        return Ok(None);
    };
    Ok(Some(board.audience))
}

/// Changes the caller's preferences, and has the boards of their live games follow at once.
pub async fn set_preferences(
    db: &Database,
    caller: &Caller,
    change: impl FnOnce(&mut Preferences),
) -> Outcome<()> {
    let mut tx = db.begin(caller).await?;
    let mut preferences = player::preferences(&mut tx, caller.user).await?;
    let language_before = preferences.language;
    change(&mut preferences);
    player::remember(&mut tx, caller).await?;
    player::save_preferences(&mut tx, caller.user, preferences).await?;
    for game in store::live_games_of(&mut tx, caller.user).await? {
        let Draft { subject, audience: shared, .. } =
            shared_board(&mut tx, &game, caller.place).await?;
        let own = Audience { seat: game.state.color_of(caller.user), ..preferences.audience() };
        for audience in [shared, own] {
            messages::change_audience(&mut tx, subject, audience, caller.now).await?;
        }
        if preferences.language != language_before {
            messages::mark_behind(&mut tx, subject, caller.now).await?;
        }
    }
    Ok(tx.commit().await?)
}
