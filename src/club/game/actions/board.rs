//! A game with all else that its board shows.

use anyhow::Result;
use sqlx::query;

use crate::{
    club::{
        UserId,
        game::{
            Match, Offer, OfferStatus, Sides,
            store::{self, superseding},
        },
        ladder,
        messages::InteractionToken,
        player,
        rating::{self, Rating, RatingChange},
        stats,
        vote::store::poll::{self, Voting},
    },
    db::{Reader, Timestamp},
    engine::Rung,
    reversi::Color,
};

/// After this many losses in a row to the bot's lowest strength, a board offers easier games.
const LOSSES_BEFORE_HELP: usize = 3;

/// All that is needed to draw one of a game's boards.
#[derive(Clone)]
pub struct GameBoard {
    pub game: Match,
    pub ratings: Option<RatingChange>,
    /// For a rematch, each player's half points from it and the games that led to it.
    pub series: Option<Sides<u32>>,
    /// The players' names, in a game between strangers. These and `global_ratings` are all that
    /// strangers learn of each other, and both are empty for other games.
    pub names: Sides<String>,
    pub global_ratings: Sides<Option<Rating>>,
    /// After a game against Auto, whom its player meets next.
    pub next_rung: Option<Rung>,
    /// Whether the game is the first that counts which its player has won against this strength.
    pub is_first_win: bool,
    /// Whether its player keeps losing to the bot's lowest strength, and so is offered easier games.
    pub is_struggling: bool,
    /// Whether a slow game has just begun where no reminder can reach its players.
    pub offers_dms: bool,
    /// Whether it is a finished game of a league, one of whose players can get ready for another.
    pub offers_ready: bool,
    pub voting: Option<Voting>,
    /// The players whose other searches or challenges were closed when this game began.
    pub superseded: Vec<UserId>,
    pub viewpoint: Viewpoint,
}

/// Which of a game's boards is being drawn.
#[derive(Clone, Copy, Default)]
pub struct Viewpoint {
    /// The side whose own board this is, or `None` for a shared board.
    pub seat: Option<Color>,
    /// Whether the bot is only a guest there, through someone's own install.
    pub tokens_only: bool,
    pub is_private: bool,
    /// Whether this is a thread's first board, which calls its players in.
    pub pings: bool,
    /// Whether this is the board of the player to move, which a live clock waits for.
    pub is_movers: bool,
}

impl GameBoard {
    /// The offer that the board shows itself, because the offer's own message may not reach its
    /// readers. That is one for them to answer, or else their own, or else the last that was
    /// answered.
    pub fn offer(&self) -> Option<Offer> {
        let Viewpoint { seat, tokens_only, .. } = self.viewpoint;
        if seat.is_none() && !tokens_only {
            return None;
        }
        let is_open = |offer: &Offer| offer.status == OfferStatus::Open;
        self.game
            .offers()
            .iter()
            .copied()
            .max_by_key(|offer| (is_open(offer), is_open(offer) && Some(offer.by) != seat))
    }

    /// Whether the board's reader waits for an opponent who may think for longer than the board can
    /// still be edited.
    pub fn may_miss_the_reply(&self) -> bool {
        let Viewpoint { seat, tokens_only, is_private, .. } = self.viewpoint;
        let is_waiting = seat.is_some() && seat != self.game.turn() && self.game.bot().is_none();
        let may_outlast_token =
            |deadline: Timestamp| deadline.since(self.game.turn_began()) > InteractionToken::LIFE;
        is_waiting
            && (tokens_only || is_private)
            && self.game.deadline().is_some_and(may_outlast_token)
    }

    pub async fn of(db: &mut Reader, game: Match) -> Result<GameBoard> {
        let ratings = if game.terms().rated && game.is_over() {
            rating::change_of(db, game.id()).await?
        } else {
            None
        };
        // Auto sends a new opponent after almost every game, so there is no series against it.
        let is_against_auto = game.bot().is_some_and(|(_, strength)| strength.is_auto());
        let has_series = game.terms().rematch_of.is_some() && !is_against_auto;
        let series = if has_series { Some(series(db, &game).await?) } else { None };
        let mut names = Sides::<String>::default();
        let mut global_ratings = Sides::default();
        for color in Color::BOTH {
            if game.terms().is_between_strangers
                && let Some(user) = game.players()[color].user()
            {
                names[color] = player::name(db, user).await?.unwrap_or_default();
                global_ratings[color] = Some(
                    rating::rating(db, None, user, game.turn_began()).await?.unwrap_or_default(),
                );
            }
        }
        let next_rung = match game.people().next() {
            Some(user) if is_against_auto && game.has_result() => {
                Some(ladder::place_of(db, user).await?.unwrap_or_default().rung)
            }
            _ => None,
        };
        let is_first_win = stats::store::against_bot::is_first_win(db, &game).await?;
        let is_struggling = match (game.bot(), game.people().next()) {
            (Some((bot, _)), Some(user)) if game.winner() == Some(bot) => {
                store::recent_losses_at_the_bottom(db, user, &game, LOSSES_BEFORE_HELP).await?
                    == LOSSES_BEFORE_HELP
            }
            _ => false,
        };
        let voting = if game.is_vote() { poll::voting(db, &game).await? } else { None };
        Ok(GameBoard {
            voting,
            superseded: superseding::players_to_tell(db, &game).await?,
            game,
            ratings,
            series,
            names,
            global_ratings,
            next_rung,
            is_first_win,
            offers_dms: false,
            offers_ready: false,
            is_struggling,
            viewpoint: Viewpoint::default(),
        })
    }
}

/// Each side's half points from this game and the chain of games that it is a rematch of.
async fn series(db: &mut Reader, game: &Match) -> Result<Sides<u32>> {
    // Another strength is another opponent, and begins a new series.
    let results = query(
        "WITH RECURSIVE series (rematch_of, result, is_swapped, bot_level) AS (
             SELECT rematch_of, result, 0, bot_level FROM games WHERE id = $1
             UNION ALL SELECT games.rematch_of, games.result, 1 - is_swapped, games.bot_level
             FROM games JOIN series ON games.id = series.rematch_of
             WHERE games.bot_level IS NULL OR (games.bot_rung IS NULL AND games.bot_level = series.bot_level)
         ) SELECT result, CAST(is_swapped AS BIGINT), COUNT(*) FROM series WHERE result IS NOT NULL GROUP BY result, is_swapped",
    );
    let mut half_points = Sides::<u32>::default();
    // Each rematch swaps the colours.
    for (result, is_swapped, games) in
        db.rows::<(String, i64, i64)>(results.bind(game.id())).await?
    {
        for color in Color::BOTH {
            let color_then = if is_swapped == 1 { !color } else { color };
            let each = match result.as_str() {
                winner if winner == color_then.key() => 2,
                "draw" => 1,
                _ => 0,
            };
            half_points[color] += games as u32 * each;
        }
    }
    Ok(half_points)
}
