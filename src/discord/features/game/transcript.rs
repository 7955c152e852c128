//! `/transcript`: a game written out as text, in a format that other programs read.

use serenity::all::Attachment;

use crate::{
    club::{Outcome, game::Ending},
    discord::{
        interaction::Interaction,
        message::{
            Message, Purpose, TranscriptFormat, clip,
            words::{date, name_in_file},
        },
        shared::{
            game_suggestions::any_game,
            invocations::{Context, interaction_of},
            source::{self, Chosen, Origin, Source},
        },
    },
    reversi::{Color, notation},
    text::Language,
};

#[poise::command(slash_command)]
pub async fn transcript(
    ctx: Context<'_>,
    #[autocomplete = "any_game"] game: Option<String>,
    format: Option<TranscriptFormat>,
    file: Option<Attachment>,
    #[min = 1] pick: Option<u32>,
) -> Outcome<()> {
    let interaction = &interaction_of(ctx);
    let format = format.unwrap_or(TranscriptFormat::Moves);
    match source::choose(interaction, Source { game, file, pick }, Purpose::Transcript(format))
        .await?
    {
        Some(chosen) => send(interaction, &chosen, format).await,
        None => Ok(()),
    }
}

pub async fn send(
    interaction: &Interaction,
    chosen: &Chosen,
    format: TranscriptFormat,
) -> Outcome<()> {
    interaction.say(view(interaction.language_if(chosen.is_private), chosen, format)).await;
    Ok(())
}

pub fn view(language: Language, chosen: &Chosen, format: TranscriptFormat) -> Message {
    let [dark, light] = Color::BOTH.map(|color| match &chosen.origin {
        Origin::Stored(listed) => name_in_file(language, listed, color),
        Origin::Pasted(names) => names[color as usize]
            .as_ref()
            .map_or_else(|| language.color(color), |name| clip(name, 60)),
    });
    let written = match format {
        TranscriptFormat::Moves => {
            notation::dealt_tag(chosen.dealt) + &notation::write(&chosen.game)
        }
        TranscriptFormat::Board => chosen.game.position().to_string(),
        TranscriptFormat::Ggf => notation::write_ggf(&chosen.game, chosen.dealt, &dark, &light),
        TranscriptFormat::Pgn => pgn(chosen, &[("Site", "Outflank")], [&dark, &light]),
    };
    let mut message = chosen.heading(language);
    // A backtick in a name would end the code span, and let the rest be markup.
    let written = written.replace('`', "'");
    let block = if written.contains('\n') {
        format!("\n```\n{written}```")
    } else {
        format!("\n`{written}`")
    };
    message.text += &block;
    message
}

fn pgn(chosen: &Chosen, event: &[(&str, &str)], [dark, light]: [&str; 2]) -> String {
    let stored = chosen.stored();
    let date = match stored {
        Some(game) => date(game.created_at()).replace('-', "."),
        None => "????.??.??".to_owned(),
    };
    let on_the_board =
        chosen.game.position().score().map(|score| Color::BOTH.map(|color| score.of(color)));
    // A game that was not played out has no count of discs, so its winner gets them all.
    let result = match stored {
        Some(game) if !game.has_result() => None,
        Some(game) if game.ending() != Some(Ending::PlayedOut) => {
            Some(Color::BOTH.map(|color| match game.winner() {
                Some(winner) if winner == color => 64,
                Some(_) => 0,
                None => 32,
            }))
        }
        _ => on_the_board,
    };
    let tags = [event, &[("Date", &date), ("Black", dark), ("White", light)]].concat();
    notation::write_pgn(&chosen.game, chosen.dealt, &tags, result)
}
