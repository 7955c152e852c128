//! `/leaderboard`.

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
    let it = &interaction_of(ctx);
    show(it, board.map(|choice| Ranking::ALL[choice as usize])).await
}

pub async fn show(it: &Interaction, ranking: Option<Ranking>) -> Outcome<()> {
    it.say(page_of(it, ranking, 0).await?).await;
    Ok(())
}

pub async fn turn_to(it: &Interaction, ranking: Ranking, page: usize) -> Outcome<()> {
    it.replace(page_of(it, Some(ranking), page).await?).await;
    Ok(())
}

async fn page_of(it: &Interaction, ranking: Option<Ranking>, page: usize) -> Outcome<Message> {
    it.admit_work()?;
    // It has no players, and a server's locale is English until someone changes it.
    let language = Some(it.language_of(&[]).await?).filter(|&own| own != Language::ENGLISH);
    Ok(view(
        language.unwrap_or(it.shared_language),
        &rating::leaderboard(it.db(), &it.caller, ranking, page).await?,
    ))
}

pub fn view(language: Language, board: &Leaderboard) -> Message {
    let Leaderboard { ranking, page, pages, entries, last_winner } = board;
    let is_provisional =
        |(_, _, merit): &(_, _, _)| matches!(merit, Merit::Rating(it) if it.is_provisional());
    let (title, empty, key) = match ranking {
        Ranking::Rating => (
            "leaderboard-title",
            "leaderboard-empty",
            entries.iter().any(is_provisional).then_some("leaderboard-provisional"),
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
    let text = lines([
        Some(text!(language, title)),
        Some(if entries.is_empty() { text!(language, empty) } else { lines(ranked) }),
        last_winner.as_ref().map(|(person, beaten)| {
            text!(
                language,
                "leaderboard-last-month",
                player = name(language, person),
                beaten = *beaten
            )
        }),
        key.filter(|_| !entries.is_empty()).map(|key| text!(language, key)),
    ]);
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
    let (rank, player) = (format!("{rank:>2}"), name(language, person));
    match merit {
        Merit::Rating(it) => {
            text!(language, "leaderboard-line", rank, rating = points(it), player, games = it.games)
        }
        Merit::Puzzles { streak, solved } => {
            text!(language, "leaderboard-puzzles-line", rank, days = streak, player, solved)
        }
        Merit::Beaten(beaten) => text!(language, "leaderboard-month-line", rank, player, beaten),
    }
}
