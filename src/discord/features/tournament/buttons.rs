//! What the buttons of a tournament's messages do.

use super::{
    claim, crosstable, export, league, notices, round, season, standings::table_of,
    words::language_of,
};
use crate::{
    club::{
        GameId, Outcome, Refusal, TournamentId,
        tournament::{self, Announced, Cancellation, Stage, Started, WantedTournament},
    },
    db::Timestamp,
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{Message, TournamentButton},
    },
    text::text,
};

pub async fn tap(
    interaction: &Interaction,
    id: TournamentId,
    button: TournamentButton,
) -> Outcome<()> {
    let db = interaction.db();
    let caller = &interaction.caller;
    let language = interaction.language;
    if button.answers_privately() {
        interaction.responder.expect_private();
    }
    let answer = match button {
        TournamentButton::Hold => {
            return announce(interaction, tournament::hold(db, caller, id).await?).await;
        }
        TournamentButton::Resume => {
            return announce(interaction, tournament::resume(db, caller, id).await?).await;
        }
        TournamentButton::Readmit(removal) => {
            return announce(interaction, tournament::readmit(db, caller, id, removal).await?)
                .await;
        }
        TournamentButton::Crosstable(page) => {
            let tournament =
                tournament::look_up(db, caller, WantedTournament::Numbered(id)).await?;
            let language =
                language_of(interaction, &tournament, interaction.tapped_private).await?;
            interaction.replace(crosstable::view(language, &tournament, page)).await;
            return Ok(());
        }
        TournamentButton::MoveDeadline(to) => {
            return announce(
                interaction,
                tournament::move_deadline(db, caller, id, Timestamp(to)).await?,
            )
            .await;
        }
        TournamentButton::CancelEvent | TournamentButton::CancelSeries => {
            let ends_series = Some(button == TournamentButton::CancelSeries);
            return call_off(interaction, WantedTournament::Numbered(id), ends_series).await;
        }
        TournamentButton::NotReady => {
            return show(interaction, tournament::stop_being_ready(db, caller, id).await?).await;
        }
        TournamentButton::Ready => {
            interaction.admit_step()?;
            return show(interaction, tournament::be_ready(db, caller, id).await?).await;
        }
        TournamentButton::AskDeadline => league::ask_deadline(
            language,
            id,
            &tournament::deadline_to_move(db, caller, id).await?,
            caller.now,
        ),
        TournamentButton::CheckIn => {
            tournament::check_in(db, caller, id).await?;
            notices::checked_in(language)
        }
        TournamentButton::Season => {
            interaction.admit_work()?;
            let event = tournament::look_up(db, caller, WantedTournament::Numbered(id)).await?;
            let report = tournament::season_of(&mut db.read().await?, &event).await?;
            season::table(language, &event, &report.ok_or(Refusal::Forgotten)?)
        }
        TournamentButton::ComeBack => {
            let tournament = tournament::come_back(db, caller, id).await?;
            notices::entered(language, &tournament, caller.user)
        }
        TournamentButton::SitOut => {
            let tournament = tournament::sit_out(db, caller, id).await?;
            notices::sits_out(language, &tournament)
        }
        TournamentButton::PlayAfterAll => {
            let tournament = tournament::play_after_all(db, caller, id).await?;
            notices::entered(language, &tournament, caller.user)
        }
        TournamentButton::Export => {
            export::files_of(interaction, true, WantedTournament::Numbered(id)).await?
        }
        TournamentButton::Claim(game) => claim::tap(interaction, game).await?,
        TournamentButton::Watch(game) => watch(interaction, id, game).await?,
    };
    interaction.say(Message { private: true, ..answer }).await;
    Ok(())
}

/// Answers with a link to a live game's board.
async fn watch(interaction: &Interaction, id: TournamentId, game: GameId) -> Outcome<Message> {
    let tournament =
        tournament::look_up(interaction.db(), &interaction.caller, WantedTournament::Numbered(id))
            .await?;
    let pairing = tournament.pairing_of(game);
    let db = &mut interaction.db().read().await?;
    let board = tournament::boards(db, pairing.as_slice(), tournament.place().channel).await?.pop();
    let board = board.ok_or(Refusal::GameOver(game))?;
    Ok(round::link_to_board(interaction.language, &board))
}

pub async fn join(interaction: &Interaction, id: TournamentId) -> Outcome<()> {
    let (tournament, sheet) = tournament::join(interaction.db(), &interaction.caller, id).await?;
    show(interaction, sheet).await?;
    if tournament.stage() == Stage::Playing {
        interaction
            .say(notices::entered(interaction.language, &tournament, interaction.caller.user))
            .await;
    }
    Ok(())
}

pub async fn leave(interaction: &Interaction, id: TournamentId) -> Outcome<()> {
    let sheet = tournament::leave(interaction.db(), &interaction.caller, id).await?;
    show(interaction, sheet).await
}

/// Answers the Start button, or `/tournament start`.
pub async fn begin(interaction: &Interaction, wanted: WantedTournament) -> Outcome<()> {
    let (started, sheet) =
        match tournament::start(interaction.db(), &interaction.caller, wanted).await? {
            Started::Tournament(started, sheet) => (started, sheet),
            Started::NotYet { live, unplayed } => {
                interaction.say(round::awaited(interaction.language, &live, unplayed)).await;
                return Ok(());
            }
            Started::NextRound(announced) => return announce(interaction, announced).await,
        };
    let language = interaction.language_of(&started.people()).await?;
    match sheet {
        Some(sheet) => show(interaction, sheet).await?,
        None => interaction.say(notices::started(language, &started)).await,
    }
    if !interaction.app.permissions.may_post(started.place()) {
        interaction.say(Message::public(text!(language, "tournament-cannot-post"))).await;
    }
    Ok(())
}

/// Cancels a tournament, or first asks whether its series ends too.
pub async fn call_off(
    interaction: &Interaction,
    wanted: WantedTournament,
    ends_series: Option<bool>,
) -> Outcome<()> {
    let answer =
        match tournament::cancel(interaction.db(), &interaction.caller, wanted, ends_series).await?
        {
            Cancellation::AsksAboutSeries(id) => season::ask_about_series(interaction.language, id),
            Cancellation::Done(cancelled) => {
                let language = interaction.language_of(&cancelled.people()).await?;
                notices::cancelled(language, &cancelled, interaction.caller.user, ends_series)
            }
        };
    interaction.say(answer).await;
    Ok(())
}

/// Answers whoever made a ruling: with the announcement, or with a link to its channel.
pub async fn announce(interaction: &Interaction, announced: Announced) -> Outcome<()> {
    match announced {
        Announced::Here(ruling) => show(interaction, ruling).await?,
        Announced::In(place) => {
            interaction.say(notices::announced_in(interaction.language, place)).await
        }
    }
    Ok(())
}

pub async fn show_standings(interaction: &Interaction, id: TournamentId) -> Outcome<()> {
    interaction.responder.expect_private();
    let table = table_of(interaction, true, WantedTournament::Numbered(id), 0).await?;
    interaction.say(Message { private: true, ..table }).await;
    Ok(())
}

/// Turns the standings to another page.
pub async fn turn_to(interaction: &Interaction, id: TournamentId, page: usize) -> Outcome<()> {
    let table =
        table_of(interaction, interaction.tapped_private, WantedTournament::Numbered(id), page)
            .await?;
    interaction.replace(table).await;
    Ok(())
}
