use anyhow::{Context, Result, ensure};
use sqlx::{any::AnyRow, query};

use super::{
    Db,
    columns::{Columns, PLACE, bind_place, composed, in_shards, word},
};
use crate::{
    model::{
        ChannelId, Closure, Ending, GameId, GuildId, MessageId, Place, Player, Revision, Shards,
        Sides, Table, Timestamp, UserId,
    },
    reversi::{Color, Game, Position},
};

const ENDINGS: [(Ending, &str); 14] = [
    (Ending::Closed(Closure::Forfeited(Color::Dark)), "dark_forfeited"),
    (Ending::Closed(Closure::Forfeited(Color::Light)), "light_forfeited"),
    (Ending::TimedOut(Color::Dark), "dark_timed_out"),
    (Ending::TimedOut(Color::Light), "light_timed_out"),
    (Ending::Closed(Closure::Idle), "idle"),
    (Ending::Closed(Closure::Aborted), "aborted"),
    (Ending::Closed(Closure::Voided), "voided"),
    (Ending::Closed(Closure::Cancelled), "cancelled"),
    (Ending::PlayedOut, "played_out"),
    (Ending::Resigned(Color::Dark), "dark_resigned"),
    (Ending::Resigned(Color::Light), "light_resigned"),
    (Ending::AgreedDraw, "agreed_draw"),
    (Ending::Closed(Closure::Unplayed), "unplayed"),
    (Ending::Closed(Closure::PlaceGone), "place_gone"),
];

impl Db {
    pub async fn next_game_id(&mut self) -> Result<GameId> {
        self.next_number("games").await.map(GameId)
    }

    /// Stores what never changes about a game. `save_game` stores the rest.
    pub async fn insert_game(&mut self, table: &Table) -> Result<()> {
        let sql = format!(
            "INSERT INTO games ({PLACE}, id, dark_id, light_id, bot_level, bot_color, start, terms, created_at, revision, dealt,
                                moves, preferences, helped, has_offers, moved_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, '', '', 0, 0, 0)"
        );
        let start = table.game.start();
        let insert = bind_place(composed(sql), table.place)
            .bind(table.id.0)
            .bind(table.players.dark.user().map(|user| user.0))
            .bind(table.players.light.user().map(|user| user.0))
            .bind(table.bot().map(|(_, level)| level.to_string()))
            .bind(table.bot().map(|(color, _)| color.key()))
            .bind((start != Position::START).then(|| start.to_string()))
            .bind(serde_json::to_string(&table.terms)?)
            .bind(table.created_at.0)
            .bind(table.revision.0)
            .bind(table.dealt as i64);
        self.run(insert).await.map(drop)
    }

    /// Writes a game's state over the `expected` revision, with when the engine should move.
    pub async fn save_game(
        &mut self,
        table: &Table,
        expected: Revision,
        think_at: Option<Timestamp>,
    ) -> Result<()> {
        let sql = "UPDATE games SET moves = $3, revision = $4, helped = $5, has_offers = $6, moved_at = $7, think_at = $8,
                       preferences = $9, time_left = $10, last_alarm = $11, alarm_at = $12
                   WHERE id = $1 AND revision = $2";
        let alarm_at = table.alarms().next().map(|(at, _)| at);
        let update = query(sql)
            .bind(table.id.0)
            .bind(expected.0)
            .bind(table.game.transcript())
            .bind(table.revision.0)
            .bind(i64::from(table.helped))
            .bind(i64::from(table.has_offers))
            .bind(table.moved_at.0)
            .bind(think_at.map(|at| at.0))
            .bind(serde_json::to_string(&table.preferences)?)
            .bind(table.time_left.as_ref().map(serde_json::to_string).transpose()?)
            .bind(table.last_alarm.map(word).transpose()?)
            .bind(alarm_at.map(|at| at.0));
        ensure!(
            self.run(update).await? == 1,
            "game {} is no longer at revision {expected}",
            table.id
        );
        self.note_due(think_at);
        self.note_due(alarm_at);
        // Apart from the rest, because naming these columns makes SQLite rewrite their indexes.
        if let Some(ending) = table.ending {
            let (_, name) = ENDINGS
                .iter()
                .find(|(known, _)| *known == ending)
                .context("an ending with no name")?;
            let result = table.has_result().then(|| table.winner().map_or("draw", Color::key));
            let end =
                query("UPDATE games SET ending = $2, result = $3, ended_at = $4 WHERE id = $1");
            self.run(
                end.bind(table.id.0).bind(*name).bind(result).bind(table.ended_at.map(|at| at.0)),
            )
            .await?;
        }
        Ok(())
    }

    /// Moves a game, and sets or clears when to make its thread.
    pub async fn save_place(
        &mut self,
        game: GameId,
        place: Place,
        thread_at: Option<Timestamp>,
    ) -> Result<()> {
        let update = composed(format!(
            "UPDATE games SET ({PLACE}, thread_at) = ($1, $2, $3, $4, $5) WHERE id = $6"
        ));
        self.note_due(thread_at);
        self.run(bind_place(update, place).bind(thread_at.map(|at| at.0)).bind(game.0))
            .await
            .map(drop)
    }

    /// Lets a game's thread be made at once, if it is still waiting for one.
    pub async fn hasten_thread(&mut self, game: GameId, now: Timestamp) -> Result<()> {
        self.note_due(Some(now));
        self.run(
            query("UPDATE games SET thread_at = $2 WHERE id = $1 AND thread_at > $2")
                .bind(game.0)
                .bind(now.0),
        )
        .await
        .map(drop)
    }

    pub async fn save_last_board(&mut self, game: GameId, message: MessageId) -> Result<()> {
        self.run(query("UPDATE games SET board_id = $2 WHERE id = $1").bind(game.0).bind(message.0))
            .await
            .map(drop)
    }

    pub async fn last_board(&mut self, game: GameId) -> Result<Option<MessageId>> {
        let board = self
            .one(query("SELECT board_id FROM games WHERE id = $1").bind(game.0), |row| {
                row.optional("board_id")
            });
        Ok(board.await?.flatten().map(MessageId))
    }

    /// Lets the engine start on a move that it owes, if the game is still at `revision`.
    pub async fn think_now(
        &mut self,
        game: GameId,
        revision: Revision,
        now: Timestamp,
    ) -> Result<()> {
        let sql =
            "UPDATE games SET think_at = $3 WHERE id = $1 AND revision = $2 AND think_at > $3";
        self.note_due(Some(now));
        self.run(query(sql).bind(game.0).bind(revision.0).bind(now.0)).await.map(drop)
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<Table>> {
        self.one(
            composed(format!("SELECT * FROM games WHERE id = $1 {}", self.locking())).bind(id.0),
            table,
        )
        .await
    }

    /// Oldest first.
    pub async fn live_games_of(&mut self, user: UserId) -> Result<Vec<Table>> {
        let sql = "SELECT * FROM games WHERE dark_id = $1 AND ended_at IS NULL
                   UNION ALL SELECT * FROM games WHERE light_id = $1 AND ended_at IS NULL ORDER BY id";
        self.all(query(sql).bind(user.0), table).await
    }

    /// Latest first, and only those of `guild` if it is given.
    pub async fn finished_games_of(
        &mut self,
        user: UserId,
        guild: Option<GuildId>,
        limit: i64,
    ) -> Result<Vec<Table>> {
        let side = |column| {
            format!(
                "SELECT * FROM (SELECT * FROM games WHERE {column} = $1 AND ended_at IS NOT NULL AND ($2 = 0 OR guild_id = $2)
                 ORDER BY ended_at DESC LIMIT $3) AS by_{column}"
            )
        };
        let sql = format!(
            "{} UNION ALL {} ORDER BY ended_at DESC, id DESC LIMIT $3",
            side("dark_id"),
            side("light_id")
        );
        self.all(composed(sql).bind(user.0).bind(guild.map_or(0, |id| id.0)).bind(limit), table)
            .await
    }

    /// The live games of a server, or of direct messages; or only those in `channel` and its threads.
    pub async fn live_games_in(
        &mut self,
        guild: Option<GuildId>,
        channel: Option<ChannelId>,
    ) -> Result<Vec<GameId>> {
        let guild = guild.map_or("IS NULL".to_owned(), |id| format!("= {id}"));
        let sql = format!(
            "SELECT id FROM games WHERE guild_id {guild} AND ended_at IS NULL AND ($1 = 0 OR channel_id = $1 OR parent_id = $1)"
        );
        self.all(composed(sql).persistent(false).bind(channel.map_or(0, |id| id.0)), |row| {
            row.number("id").map(GameId)
        })
        .await
    }

    pub async fn guilds_with_live_games(&mut self, shards: Shards) -> Result<Vec<GuildId>> {
        let sql = format!(
            "SELECT DISTINCT guild_id FROM games WHERE ended_at IS NULL AND guild_id IS NOT NULL AND {}",
            in_shards(shards)
        );
        self.all(composed(sql), |row| row.number("guild_id").map(GuildId)).await
    }
}

pub(super) fn table(row: &AnyRow) -> Result<Table> {
    let id = GameId(row.number("id")?);
    let mut players = Sides::from_fn(|_| Player::Anonymous);
    for (color, column) in Color::BOTH.into_iter().zip(["dark_id", "light_id"]) {
        if let Some(user) = row.optional(column)? {
            players[color] = Player::Person(UserId(user));
        }
    }
    if let (Some(color), Some(level)) = (row.text("bot_color")?, row.text("bot_level")?) {
        players[color.parse()?] = Player::Bot(level.parse()?);
    }
    let ending = |word: String| {
        ENDINGS
            .iter()
            .find(|(_, known)| *known == word)
            .map(|&(ending, _)| ending)
            .context("an unknown ending")
    };
    Ok(Table {
        id,
        place: row.place()?,
        players,
        game: game(row).with_context(|| format!("the moves of game {id} are damaged"))?,
        revision: Revision(row.number("revision")?),
        dealt: row.number("dealt")?.try_into()?,
        terms: row.json("terms")?,
        preferences: row.json("preferences")?,
        helped: row.flag("helped")?,
        has_offers: row.flag("has_offers")?,
        created_at: Timestamp(row.number("created_at")?),
        moved_at: Timestamp(row.number("moved_at")?),
        time_left: row.json("time_left")?,
        last_alarm: row.word("last_alarm")?,
        awaits_thread: row.optional("thread_at")?.is_some(),
        ratings: row.json("ratings")?,
        ending: row.text("ending")?.map(ending).transpose()?,
        ended_at: row.optional("ended_at")?.map(Timestamp),
    })
}

fn game(row: &AnyRow) -> Result<Game> {
    let mut game = row.text("start")?.map_or(Ok(Game::default()), |start| start.parse())?;
    for square in row.text("moves")?.unwrap_or_default().as_bytes().chunks(2) {
        game.play(str::from_utf8(square)?.parse()?)?;
    }
    Ok(game)
}
