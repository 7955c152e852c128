//! Correcting the result of a game or of a forfeit, or having it replayed.

use super::{
    changes,
    lookup::{check_in_charge, check_power_over, find},
    rulings::{Announced, commit_with, ratings_after},
};
use crate::{
    club::{
        Caller, GameId, Outcome, Refusal, UserId, ensure,
        game::{self, Action, Actor, Closure, Ending, Match, StoredGame},
        rating,
        tournament::{
            AwardedScore, Fixture, Forfeit, PairingResult, Stage, Tournament, TournamentAction,
            store::rulings::{self, Award, Decision, Ratings, Ruling},
        },
    },
    db::{Database, Reader, Timestamp, Transaction},
    reversi::Color,
};

/// Rules on a game or a forfeit. A game may be live or over, and so may its tournament. A forfeit
/// is looked for in the channel's tournament.
pub async fn rule_on(
    db: &Database,
    caller: &Caller,
    fixture: Fixture,
    award: Award,
    score: Option<AwardedScore>,
) -> Outcome<Announced> {
    let suits = |AwardedScore(discs)| match award {
        Award::Win(_) => discs > 32,
        Award::Draw => discs == 32,
        Award::Replay | Award::DoubleForfeit => false,
    };
    ensure!(score.is_none_or(suits), Refusal::ScoreDoesNotFit);
    match fixture {
        Fixture::Game(id) => rule_on_game(db, caller, id, award, score).await,
        Fixture::Forfeit(forfeit) => rule_on_forfeit(db, caller, forfeit, award, score).await,
    }
}

async fn rule_on_game(
    db: &Database,
    caller: &Caller,
    id: GameId,
    award: Award,
    score: Option<AwardedScore>,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let guild = caller.place.server().ok_or(Refusal::ServerOnly)?;
    let game =
        game::store::get(&mut tx, id).await?.filter(|game| game.venue.server() == Some(guild));
    let mut game = game.ok_or(Refusal::NoSuchGame(id))?;
    let tournament_id = game.state.terms().tournament.ok_or(Refusal::NotInTournament(id))?;
    let before = find(&mut tx, caller, Some(tournament_id)).await?;
    let fixture = Fixture::Game(id);
    check_may_rule(&mut tx, caller, &before, fixture).await?;
    check_power_over(&before, &game.state, caller)?;
    let ending = game.state.ending();
    let is_void = ending == Some(Ending::Closed(Closure::Voided));
    ensure!(caller.is_moderator || !is_void, Refusal::ModeratorHasRuled);
    // An organiser's own game outlasts a cancellation, and a moderator may have to rule on it.
    let has_outlasted = caller.is_moderator
        && award != Award::Replay
        && ending != Some(Ending::Closed(Closure::Cancelled));
    ensure!(before.stage() != Stage::Cancelled || has_outlasted, Refusal::TournamentOver);

    let verdict = verdict(Some(&game.state), award, score);
    let ratings = ratings_after(&before, &game.state, caller);
    let rated = ratings == Some(Ratings::Follow);
    let (after, outdated) = if stands_already(&before, fixture, verdict, score) {
        // A moderator can confirm an organiser's ruling, and so have the game itself follow it.
        let confirms = caller.is_moderator && !agrees_with(&game.state, award, rated);
        ensure!(confirms || is_void, Refusal::SameResult(id));
        (before.clone(), Vec::new())
    } else {
        corrected(&mut tx, caller, &before, fixture, verdict).await?
    };
    changes::update(&mut tx, &before, &after, caller.now).await?;

    // An organiser changes only the standings, unless the game is live or was ended by a ruling.
    let changes_game = caller.is_moderator
        || matches!(
            ending,
            None | Some(
                Ending::Ruled(_) | Ending::Closed(Closure::SetAside | Closure::RuledDoubleForfeit)
            )
        );
    if changes_game {
        let action = match award {
            Award::Replay => Action::SetAside,
            Award::DoubleForfeit => Action::RuleDoubleForfeit,
            Award::Win(_) | Award::Draw => Action::Rule { winner: verdict.winner(), rated },
        };
        game::apply(&mut tx, &mut game, Actor::Referee, action, caller.now.into()).await?;
    }
    set_aside(&mut tx, outdated, caller.now).await?;
    let has_no_winner = matches!(award, Award::Replay | Award::DoubleForfeit);
    let ratings = if rated && has_no_winner { Some(Ratings::Unrated) } else { ratings };
    let ruling =
        Ruling { game: Some(id), ratings, ..Ruling::new(caller.user, Decision::Result(award)) };
    let announced = commit_with(tx, caller, &after, ruling).await?;
    if rated {
        rating::rerate(db, guild, caller.now).await?;
    }
    Ok(announced)
}

async fn rule_on_forfeit(
    db: &Database,
    caller: &Caller,
    forfeit: Forfeit,
    award: Award,
    score: Option<AwardedScore>,
) -> Outcome<Announced> {
    let mut tx = db.begin(caller).await?;
    let before = find(&mut tx, caller, None).await?;
    let fixture = Fixture::Forfeit(forfeit);
    check_may_rule(&mut tx, caller, &before, fixture).await?;
    ensure!(before.stage() != Stage::Cancelled, Refusal::TournamentOver);
    let verdict = verdict(None, award, score);
    ensure!(!stands_already(&before, fixture, verdict, score), Refusal::SameForfeit);
    let (after, outdated) = corrected(&mut tx, caller, &before, fixture, verdict).await?;
    changes::update(&mut tx, &before, &after, caller.now).await?;
    set_aside(&mut tx, outdated, caller.now).await?;
    let ruling =
        Ruling { forfeit: Some(forfeit), ..Ruling::new(caller.user, Decision::Result(award)) };
    commit_with(tx, caller, &after, ruling).await
}

/// The two people whom a fixture pairs, unless they have deleted their data.
fn players_of(tournament: &Tournament, fixture: Fixture) -> Vec<UserId> {
    let seats = tournament.pairing_at(fixture).and_then(|pairing| pairing.seats());
    let seats = seats.into_iter().flat_map(|seats| [seats.dark, seats.light]);
    seats.filter_map(|seat| tournament.entrant(seat).user).collect()
}

/// A moderator may rule on anything. An organiser may not rule on their own fixture, nor on one
/// that a moderator has ruled on.
async fn check_may_rule(
    db: &mut Reader,
    caller: &Caller,
    tournament: &Tournament,
    fixture: Fixture,
) -> Outcome<()> {
    check_in_charge(tournament, caller)?;
    if !caller.is_moderator {
        ensure!(!players_of(tournament, fixture).contains(&caller.user), Refusal::OwnGame);
        let is_moderated = rulings::has_moderator_ruled(db, tournament.id(), fixture).await?;
        ensure!(!is_moderated, Refusal::ModeratorHasRuled);
    }
    Ok(())
}

/// The tournament with a fixture's new verdict, and the games that no longer count in it.
async fn corrected(
    db: &mut Reader,
    caller: &Caller,
    before: &Tournament,
    fixture: Fixture,
    verdict: PairingResult,
) -> Outcome<(Tournament, Vec<StoredGame>)> {
    let mut after = before.clone();
    let consequences = after.apply(TournamentAction::Correct(fixture, verdict), caller.now)?;
    let mut outdated = Vec::new();
    for id in consequences.outdated_games {
        outdated.extend(game::store::get(db, id).await?);
    }
    check_not_moved_on(before, fixture, &outdated)?;
    outdated.iter().try_for_each(|game| check_power_over(before, &game.state, caller))?;
    Ok((after, outdated))
}

async fn set_aside(tx: &mut Transaction, games: Vec<StoredGame>, now: Timestamp) -> Outcome<()> {
    for mut game in games {
        // A live game is closed, which tells both of its players. The ruling may name only one.
        let is_live = !game.state.is_over();
        let action = if is_live { Action::Close(Closure::SetAside) } else { Action::SetAside };
        game::apply(tx, &mut game, Actor::Referee, action, now.into()).await?;
    }
    Ok(())
}

/// Whether a game's own record, from which ratings come, is already as a ruling would leave it.
fn agrees_with(game: &Match, award: Award, rated: bool) -> bool {
    if !game.have_both_moved() {
        return true;
    }
    let has_winner =
        |winner| game.has_result() && game.winner() == winner && (game.terms().rated || !rated);
    match award {
        Award::Replay | Award::DoubleForfeit => !game.has_result(),
        Award::Draw => has_winner(None),
        Award::Win(winner) => has_winner(Some(winner)),
    }
}

/// Whether a ruling would change nothing. The discs matter only if it gives a score.
fn stands_already(
    tournament: &Tournament,
    fixture: Fixture,
    verdict: PairingResult,
    score: Option<AwardedScore>,
) -> bool {
    match score {
        Some(_) => {
            tournament.pairing_at(fixture).and_then(|pairing| pairing.verdict()) == Some(verdict)
        }
        None => tournament.stands_as(fixture, verdict),
    }
}

/// A win with no `score` has the margin on the board if the game was played out, whoever it goes to.
/// So a reversed result is worth no more than the real one was, and a wrong ruling can be undone.
fn verdict(game: Option<&Match>, award: Award, score: Option<AwardedScore>) -> PairingResult {
    let on_board = game.and_then(|game| game.game().position().score());
    let on_board = on_board.map(|score| score.of(Color::Dark).max(score.of(Color::Light)).max(33));
    match award {
        Award::Replay => PairingResult::Replayed,
        Award::Draw => PairingResult::DRAW,
        Award::DoubleForfeit => PairingResult::BothForfeited,
        Award::Win(winner) => {
            PairingResult::won_by(winner, score.map(|score| score.0).or(on_board).unwrap_or(64))
        }
    }
}

/// A knock-out's result stands once its winner has moved in a later round, or anyone has in a game
/// that the winner's own forfeit led to.
fn check_not_moved_on(
    tournament: &Tournament,
    ruled: Fixture,
    outdated: &[StoredGame],
) -> Result<(), Refusal> {
    let round = |fixture| tournament.locate(fixture).map(|(round, _)| round);
    let players = players_of(tournament, ruled);
    let games = outdated.iter().map(|game| &game.state);
    for game in games.filter(|game| round(Fixture::Game(game.id())) > round(ruled)) {
        let winner = players.iter().find_map(|&user| game.color_of(user));
        let has_moved_on = winner.map_or(game.has_begun(), |color| game.has_moved(color));
        ensure!(!has_moved_on, Refusal::WinnerMovedOn(game.id()));
    }
    Ok(())
}
