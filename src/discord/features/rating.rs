//! `/leaderboard`: a server's players, ranked by rating, by puzzles, or by how many people they
//! have beaten this month.

use crate::{
    club::{
        Outcome,
        player::Person,
        rating::{self, Leaderboard, Merit, Ranking},
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Message,
            words::{lines, listed_name, pager},
        },
        shared::{
            invocations::{Context, interaction_of},
            ratings::points,
        },
    },
    text::{Language, text},
};

const ROOM_FOR_A_NAME: usize = 48;

/// The choices are in the order of `Ranking::ALL`.
#[derive(Clone, Copy, poise::ChoiceParameter)]
enum RankingChoice {
    #[name = "ranking-rating"]
    Rating,
    #[name = "ranking-puzzles"]
    Puzzles,
    #[name = "ranking-month"]
    Month,
}

#[poise::command(slash_command, interaction_context = "Guild")]
pub async fn leaderboard(ctx: Context<'_>, board: Option<RankingChoice>) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    show(interaction, board.map(|choice| Ranking::ALL[choice as usize])).await
}

pub async fn show(interaction: &Interaction, ranking: Option<Ranking>) -> Outcome<()> {
    let is_private = interaction.is_kept_private().await?;
    interaction.say(page_of(interaction, ranking, 0, is_private).await?).await;
    Ok(())
}

pub async fn turn_to(interaction: &Interaction, ranking: Ranking, page: usize) -> Outcome<()> {
    interaction
        .replace(page_of(interaction, Some(ranking), page, interaction.tapped_private).await?)
        .await;
    Ok(())
}

async fn page_of(
    interaction: &Interaction,
    ranking: Option<Ranking>,
    page: usize,
    is_private: bool,
) -> Outcome<Message> {
    interaction.admit_work()?;
    // A leaderboard has no players whose language it could follow, so it follows the server's.
    // But a server's locale is English until someone changes it, so English is no sign of a choice.
    let of_server = interaction.language_of(&[]).await?;
    let language = if is_private || of_server == Language::ENGLISH {
        interaction.language_if(is_private)
    } else {
        of_server
    };
    let board = rating::leaderboard(interaction.db(), &interaction.caller, ranking, page).await?;
    Ok(Message { private: is_private, ..view(language, &board) })
}

pub fn view(language: Language, board: &Leaderboard) -> Message {
    let Leaderboard { ranking, page, pages, entries, last_winner } = board;
    let has_provisional = entries
        .iter()
        .any(|(_, _, merit)| matches!(merit, Merit::Rating(rating) if rating.is_provisional()));
    let (title, empty, footnote) = match ranking {
        Ranking::Rating => (
            "leaderboard-title",
            "leaderboard-empty",
            has_provisional.then_some("leaderboard-provisional"),
        ),
        Ranking::Puzzles => (
            "leaderboard-puzzles-title",
            "leaderboard-puzzles-empty",
            Some("leaderboard-puzzles-key"),
        ),
        Ranking::Month => {
            ("leaderboard-month-title", "leaderboard-month-empty", Some("leaderboard-month-key"))
        }
    };
    let ranked =
        entries.iter().map(|(rank, person, merit)| Some(line(language, *rank, person, *merit)));
    let last_winner = last_winner.as_ref().map(|(person, beaten)| {
        let player = name(language, person);
        text!(language, "leaderboard-last-month", player, beaten = *beaten)
    });
    let (list, footnote) = if entries.is_empty() {
        (text!(language, empty), None)
    } else {
        (lines(ranked), footnote.map(|key| text!(language, key)))
    };
    let text = lines([Some(text!(language, title)), Some(list), last_winner, footnote]);
    let labels = ["ranking-rating", "ranking-puzzles", "ranking-month"];
    let switches = Ranking::ALL.into_iter().zip(labels).map(|(other, label)| {
        Button::new(text!(language, label), ButtonId::Ranking(other, 0))
            .enabled_if(other != *ranking)
    });
    Message::public(text)
        .buttons(pager(language, *page, *pages, |page| ButtonId::Ranking(*ranking, page)))
        .buttons(switches)
}

fn name(language: Language, person: &Person) -> String {
    listed_name(language, Some(person.user), person.name.as_deref(), ROOM_FOR_A_NAME)
}

fn line(language: Language, rank: usize, person: &Person, merit: Merit) -> String {
    let rank = format!("{rank:>2}");
    let player = name(language, person);
    match merit {
        Merit::Rating(rating) => {
            let games = rating.games;
            text!(language, "leaderboard-line", rank, rating = points(rating), player, games)
        }
        Merit::Puzzles { streak, solved, tries } => {
            text!(language, "leaderboard-puzzles-line", rank, days = streak, player, solved, tries)
        }
        Merit::Beaten(beaten) => text!(language, "leaderboard-month-line", rank, player, beaten),
    }
}
