//! What the buttons of a tournament's messages do.

use super::{claim, crosstable, export, notices, round, standings::table_of};
use crate::{
    club::{
        GameId, Outcome, Refusal, TournamentId,
        tournament::{self, Announced, Stage, Started, WantedTournament},
    },
    discord::{
        delivery::show,
        interaction::Interaction,
        message::{Message, TournamentButton},
    },
    text::text,
};

pub async fn tap(it: &Interaction, id: TournamentId, button: TournamentButton) -> Outcome<()> {
    let (db, caller, language) = (it.db(), &it.caller, it.language);
    if button.answers_privately() {
        it.responder.expect_private();
    }
    let answer = match button {
        TournamentButton::Hold => {
            return announce(it, tournament::hold(db, caller, id).await?).await;
        }
        TournamentButton::Resume => {
            return announce(it, tournament::resume(db, caller, id).await?).await;
        }
        TournamentButton::Readmit(removal) => {
            return announce(it, tournament::readmit(db, caller, id, removal).await?).await;
        }
        TournamentButton::Crosstable(page) => {
            let tournament =
                tournament::look_up(db, caller, WantedTournament::Numbered(id)).await?;
            let language = super::words::language_of(it, &tournament, it.tapped_private).await?;
            it.replace(crosstable::view(language, &tournament, page)).await;
            return Ok(());
        }
        TournamentButton::ComeBack => {
            notices::entered(language, &tournament::come_back(db, caller, id).await?, caller.user)
        }
        TournamentButton::SitOut => {
            notices::sits_out(language, &tournament::sit_out(db, caller, id, true).await?)
        }
        TournamentButton::PlayAfterAll => notices::entered(
            language,
            &tournament::sit_out(db, caller, id, false).await?,
            caller.user,
        ),
        TournamentButton::Export => {
            export::files_of(it, true, WantedTournament::Numbered(id)).await?
        }
        TournamentButton::Claim(game) => claim::tap(it, game).await?,
        TournamentButton::Watch(game) => watch(it, id, game).await?,
    };
    it.say(Message { private: true, ..answer }).await;
    Ok(())
}

async fn watch(it: &Interaction, id: TournamentId, game: GameId) -> Outcome<Message> {
    let tournament =
        tournament::look_up(it.db(), &it.caller, WantedTournament::Numbered(id)).await?;
    let (pairing, db) = (tournament.pairing_of(game), &mut it.db().read().await?);
    let board = tournament::boards(db, pairing.as_slice(), tournament.place.channel).await?.pop();
    Ok(round::link_to_board(it.language, &board.ok_or(Refusal::GameOver(game))?))
}

pub async fn join(it: &Interaction, id: TournamentId) -> Outcome<()> {
    let (tournament, sheet) = tournament::join(it.db(), &it.caller, id).await?;
    show(it, sheet).await?;
    if tournament.stage == Stage::Playing {
        it.say(notices::entered(it.language, &tournament, it.caller.user)).await;
    }
    Ok(())
}

pub async fn leave(it: &Interaction, id: TournamentId) -> Outcome<()> {
    show(it, tournament::leave(it.db(), &it.caller, id).await?).await
}

/// `tapped` is the tournament whose Start button was tapped, if it was.
pub async fn begin(it: &Interaction, tapped: Option<TournamentId>) -> Outcome<()> {
    let (started, sheet) = match tournament::start(it.db(), &it.caller, tapped).await? {
        Started::Tournament(started, sheet) => (started, sheet),
        Started::NextRound(announced) => return announce(it, announced).await,
    };
    let language = it.language_of(&started.people()).await?;
    match sheet {
        Some(sheet) => show(it, sheet).await?,
        None => it.say(notices::started(language, &started)).await,
    }
    if !it.app.permissions.may_post(started.place) {
        it.say(Message::public(text!(language, "tournament-cannot-post"))).await;
    }
    Ok(())
}

pub async fn announce(it: &Interaction, announced: Announced) -> Outcome<()> {
    match announced {
        Announced::Here(ruling) => show(it, ruling).await?,
        Announced::In(place) => it.say(notices::announced_in(it.language, place)).await,
    }
    Ok(())
}

pub async fn show_standings(it: &Interaction, id: TournamentId) -> Outcome<()> {
    it.responder.expect_private();
    it.say(Message {
        private: true,
        ..table_of(it, true, WantedTournament::Numbered(id), 0).await?
    })
    .await;
    Ok(())
}

pub async fn turn_to(it: &Interaction, id: TournamentId, page: usize) -> Outcome<()> {
    it.replace(table_of(it, it.tapped_private, WantedTournament::Numbered(id), page).await?).await;
    Ok(())
}
