//! Games as lists and notices show them: with names, and a link that suits the reader.

use anyhow::Result;

use super::StoredGame;
use crate::{
    club::{
        Caller, ChannelId, MessageId, Place, UserId,
        game::Sides,
        messages::{self, Subject, TrackedMessage},
        player,
    },
    db::Reader,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub game: StoredGame,
    /// The players' names, for where a mention would not work or would give a stranger away. The
    /// bot's is empty.
    pub names: Sides<String>,
    /// Where the viewer finds the game, which is never a stranger's place.
    pub place: Option<Place>,
    /// The newest board in that place, to link to.
    pub board: Option<MessageId>,
}

/// Who is reading, if it is one person, and where.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub user: Option<UserId>,
    pub channel: ChannelId,
}

impl From<&Caller> for Viewer {
    fn from(caller: &Caller) -> Viewer {
        Viewer { user: Some(caller.user), channel: caller.place.channel }
    }
}

impl Listed {
    pub async fn all(
        db: &mut Reader,
        games: Vec<StoredGame>,
        viewer: Viewer,
    ) -> Result<Vec<Listed>> {
        let known =
            player::names(db, games.iter().flat_map(|game| game.state.people()).collect()).await?;
        let mut entries = Vec::new();
        for game in games {
            let name = |color| known.get(&game.state.players()[color].user()?).cloned();
            let names = Sides::from_fn(|color| name(color).unwrap_or_default());
            let color = viewer.user.and_then(|user| game.state.color_of(user));
            let home = color.map_or(game.venue.shared(), |color| game.venue.of(color));
            let mut boards = messages::messages_of(db, Subject::Board(game.state.id())).await?;
            boards.retain(|board| {
                let is_theirs =
                    color.zip(board.audience.seat).is_none_or(|(own, seat)| own == seat);
                matches!(board.subject, Subject::Board(_))
                    && !board.audience.is_private
                    && is_theirs
            });
            let newest_in = |channel| {
                let there = boards.iter().filter(|board| board.place.channel == channel);
                there
                    .filter_map(|board: &TrackedMessage| {
                        Some((board.delivery.message?, board.place))
                    })
                    .max_by_key(|&(id, _)| id)
            };
            let (board, place) =
                newest_in(viewer.channel).or_else(|| newest_in(home?.channel)).unzip();
            entries.push(Listed { game, names, place: place.or(home), board });
        }
        Ok(entries)
    }

    pub async fn one(db: &mut Reader, game: StoredGame, viewer: Viewer) -> Result<Listed> {
        Ok(Listed::all(db, vec![game], viewer).await?.remove(0))
    }
}
