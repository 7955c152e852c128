//! How each kind of due work is done.

use std::time::{Duration, Instant};

use crate::{
    club::{
        AnalysisId, GameId, GuildId, Outcome,
        archive::actions::server_games,
        challenge,
        coach::actions::reviews,
        game::{self, When, actions::automatic},
        insights, matchmaking,
        player::actions::privacy,
        puzzle::{Day, actions::posts, store::daily},
        rating,
        server::actions::departures,
        tournament,
        upkeep::{self, Job},
        uptime::Shard,
        vote,
    },
    db::Timestamp,
    discord::{App, delivery},
    engine::Thoroughness,
    workers::Requester,
};

const PROGRESS_EVERY: Duration = Duration::from_secs(1);
/// The pause between two servers' puzzles. Each takes two requests.
const PUZZLE_PAUSE: Duration = Duration::from_millis(150);

pub async fn perform(app: &App, job: Job) -> Outcome<()> {
    let db = &app.db;
    let now = Timestamp::now();
    match job {
        Job::Show(message) => delivery::catch_up(app, message).await?,
        Job::QuickMove(game) | Job::DeepMove(game) => engine_move(app, game).await?,
        Job::Alarm(game, shard) => alarm(app, game, shard).await?,
        Job::Redraw(game) => automatic::redraw(db, game, now).await?,
        Job::OpenThread(game) => delivery::open_thread(app, game).await?,
        Job::ArchiveThread(thread) => delivery::archive_thread(app, thread).await?,
        Job::Analyse(analysis, thoroughness) => analyse(app, analysis, thoroughness).await?,
        Job::Grade(analysis) => grade(app, analysis).await?,
        Job::CountOlderGames => server_games::count_older(db).await?,
        Job::Expire(id) => challenge::expire(db, id, now).await?,
        Job::Search(id) => matchmaking::tend(db, id, fastrand::u64(..), now).await?,
        Job::Advance(tournament) => tournament::advance(db, tournament, now).await?,
        Job::CloseVoting(game) => vote::close(db, &app.workers, game, now).await?,
        Job::PostPuzzle(guild) => post_puzzle(app, guild, now).await?,
        Job::Rerate(guild) => rating::rerate(db, guild, now).await?,
        Job::Purge(guild) => purge(app, guild).await?,
        Job::Sweep => upkeep::sweep(db, now).await?,
        Job::Scrub => scrub(app).await?,
    }
    Ok(())
}

async fn engine_move(app: &App, id: GameId) -> Outcome<()> {
    let Some(game) = automatic::awaiting_engine(&app.db, id, Timestamp::now()).await? else {
        return Ok(());
    };
    let Some((_, strength)) = game.bot() else { return Ok(()) };
    let player = game.people().next().map_or(id.into(), Requester::from);
    let position = game.game().position();
    // The seed belongs to the game, so a move that is searched again after a restart is the same.
    let seed = (game.created_at().0 ^ id.0 << 32) as u64;
    if let Some(square) =
        app.workers.choose_move(id.into(), player, position, strength.rung(), seed).await?
    {
        for board in
            automatic::engine_moves(&app.db, app.shards, &game, square, Timestamp::now()).await?
        {
            delivery::catch_up(app, board).await?;
        }
    }
    Ok(())
}

/// Sounds a game's alarm, once its players' taps are done. A move that was made in time may have
/// arrived and still be waiting for its commit.
async fn alarm(app: &App, id: GameId, shard: Shard) -> Outcome<()> {
    let Some(acted) = app.uptime.taps_received_until(shard) else { return Ok(()) };
    let stored = game::store::get(&mut app.db.read().await?, id).await?;
    let people: Vec<_> = stored.iter().flat_map(|game| game.state.people()).collect();
    app.under_way.wait_for_people(&people).await;
    let now = Timestamp::now();
    automatic::sound_alarm(&app.db, id, When { acted: acted.min(now), now }).await
}

/// Posts the day's puzzle in one server. The job does nothing, and stays due, while Discord is down or
/// other requests wait for its global limit. So no backlog of posts builds up ahead of boards.
async fn post_puzzle(app: &App, guild: GuildId, now: Timestamp) -> Outcome<()> {
    if !app.rest.has_queue() && app.rest.is_reachable().await {
        daily::prepare(&app.db, &app.workers, Day::of(now)).await?;
        for post in posts::turn_day(&app.db, guild, now).await? {
            delivery::catch_up(app, post).await?;
        }
    }
    tokio::time::sleep(PUZZLE_PAUSE).await;
    Ok(())
}

/// It stays due for as long as a backup is using the database's log.
async fn scrub(app: &App) -> anyhow::Result<()> {
    if !privacy::scrub(&app.db).await? {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    Ok(())
}

/// A purge cannot be undone, so it waits for the gateway to confirm that the server is gone.
async fn purge(app: &App, guild: GuildId) -> anyhow::Result<()> {
    match app.servers.has(guild, app.shards.owner(guild.shard_key())) {
        Some(false) => upkeep::purge(&app.db, guild, Timestamp::now()).await?,
        Some(true) => departures::bot_present(&app.db, guild).await?,
        None => tokio::time::sleep(Duration::from_secs(1)).await,
    }
    Ok(())
}

/// Grades for about a second, one move at a time so that games' moves can get in between.
async fn analyse(app: &App, id: AnalysisId, thoroughness: Thoroughness) -> Outcome<()> {
    let Some((mut analysis, player)) =
        reviews::awaited(&app.db, app.shards, id, thoroughness).await?
    else {
        return Ok(());
    };
    let began = Instant::now();
    while began.elapsed() < PROGRESS_EVERY
        && let Some(turn) = analysis.review.next_to_grade()
    {
        let later = analysis.review.assessments.last().cloned();
        analysis
            .review
            .assessments
            .extend(app.workers.assess(player.into(), turn, later, thoroughness).await?);
    }
    Ok(reviews::save_progress(&app.db, app.shards, &analysis, Timestamp::now()).await?)
}

/// Grades a whole game with the processor time that nothing else wants.
async fn grade(app: &App, id: AnalysisId) -> Outcome<()> {
    let graded = grade_to_the_end(app, id).await;
    // A game that cannot be graded leaves the queue too, or it would hold up everyone's.
    insights::note_graded(&app.db, id, Timestamp::now()).await?;
    graded
}

async fn grade_to_the_end(app: &App, id: AnalysisId) -> Outcome<()> {
    if let Some(mut analysis) = reviews::plain_analysis(&app.db, id).await? {
        while let Some(turn) = analysis.review.next_to_grade() {
            let later = analysis.review.assessments.last().cloned();
            analysis.review.assessments.extend(app.workers.assess_when_idle(turn, later).await?);
        }
        reviews::save_progress(&app.db, app.shards, &analysis, Timestamp::now()).await?;
    }
    Ok(())
}
