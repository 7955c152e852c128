//! `/play vote`: a whole channel plays the bot, by voting on each move.

pub mod view;

use std::time::Duration;

use itertools::Itertools;
use serenity::all::CreateAutocompleteResponse;

use crate::{
    club::{
        Failure, GameId, Outcome, Refusal, ensure,
        game::{self, Terms},
        ladder::WantedStrength,
        tournament::Span,
        vote::{self, store::poll},
    },
    discord::{
        delivery::show,
        interaction::{Interaction, Placement},
        message::{Message, VoteButton},
        shared::{
            autocomplete::suggestions,
            invocations::{Context, interaction_of},
        },
    },
    engine::Level,
    reversi::Square,
    text::text,
};

/// The level that stands in for Auto, which follows a person's results and so cannot follow a
/// channel's.
const USUAL_LEVEL: Level = Level::Medium;

fn level(wanted: WantedStrength) -> Level {
    if let WantedStrength::Named(level) = wanted { level } else { USUAL_LEVEL }
}

pub async fn start(
    interaction: &Interaction,
    wanted: WantedStrength,
    terms: &Terms,
    window: Span,
) -> Outcome<()> {
    show(
        interaction,
        vote::start(interaction.db(), &interaction.caller, level(wanted), terms, window).await?,
    )
    .await
}

pub async fn tap(interaction: &Interaction, game: GameId, button: VoteButton) -> Outcome<()> {
    let db = interaction.db();
    let caller = &interaction.caller;
    match button {
        VoteButton::For(after_moves, square) => {
            cast(interaction, game, after_moves, square).await?
        }
        VoteButton::AskEnd => {
            interaction.responder.expect_private();
            vote::check_may_end(db, caller, game).await?;
            interaction.say(view::confirm_end(interaction.language, game)).await;
        }
        VoteButton::End => {
            vote::end(db, caller, game).await?;
            interaction.stop_thinking(Some(game));
            interaction
                .replace(Message::private(text!(interaction.language, "vote-ended", game)))
                .await;
        }
        VoteButton::Again(choice) => {
            show(interaction, vote::again(db, caller, game, level(choice.wanted())).await?).await?
        }
    }
    Ok(())
}

/// Casts the caller's vote for the move that follows the game's first `after_moves` moves.
async fn cast(
    interaction: &Interaction,
    game: GameId,
    after_moves: usize,
    square: Square,
) -> Outcome<()> {
    interaction.responder.expect_private();
    let db = interaction.db();
    let caller = &interaction.caller;
    interaction.admit_step()?;
    // Someone is told about their first vote only. After that the board says enough, and a line for
    // each vote would bury it.
    match vote::cast(db, caller, (game, after_moves), square).await {
        Ok(counted) => {
            if let Some(board) = counted.board {
                show(interaction, board).await?;
            }
            if counted.is_first {
                interaction.say(view::counted(interaction.language, square)).await;
            }
        }
        Err(Failure::Refused(late @ (Refusal::BoardNeedsRepair(_) | Refusal::VoteClosed))) => {
            if late != Refusal::VoteClosed && vote::may_be_behind(db, caller, game).await? {
                let (_, board) = game::repair_board(db, caller, game).await?;
                if let Some(board) = board {
                    show(interaction, board).await?;
                }
            }
            let has_voted = poll::has_voted(&mut db.read().await?, game, caller.user).await?;
            ensure!(has_voted, Refusal::VoteClosed);
        }
        Err(failure) => return Err(failure),
    }
    interaction.responder.buy_time(Placement::InPlace).await;
    Ok(())
}

/// Suggests what the typed text could mean as the length of a vote or, failing that, the usual lengths.
pub async fn vote_lengths(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let language = interaction_of(ctx).language;
    let read = |texts: Vec<String>| -> Vec<Duration> {
        let spans = texts.iter().filter_map(|text| language.read_time::<Span>(text).ok());
        spans
            .map(|Span(length)| length)
            .filter(|length| vote::WINDOWS.contains(length))
            .dedup()
            .collect()
    };
    let mut lengths = read(["", "s", "m", "h"].map(|unit| format!("{typed}{unit}")).into());
    if lengths.is_empty() {
        lengths = read(["30s", "1m", "5m", "1h", "12h"].map(String::from).into());
    }
    suggestions(lengths.into_iter().map(|length| {
        let typed = humantime::format_duration(length).to_string();
        (format!("{typed} · {}", view::window_in_words(language, length)), typed)
    }))
}
