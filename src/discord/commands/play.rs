use super::{
    Context,
    options::{ColorChoice, StartChoice, start_option},
};
use crate::{
    club::{Outcome, Target},
    engine::Level,
    model::Terms,
};

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum LevelChoice {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
    Master,
}

/// Play against the bot
#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    #[description = "How strong the bot is (default: Easy)"] level: Option<LevelChoice>,
    #[description = "Your colour; Dark moves first (default: Dark)"] color: Option<ColorChoice>,
    #[description = "Balanced deals eight even moves; a handicap gives corners (default: Standard)"]
    start: Option<StartChoice>,
) -> Outcome<()> {
    let visit = ctx.data();
    let level = level.map_or(Level::Easy, |choice| Level::ALL[choice as usize]);
    let terms = Terms {
        color: color.unwrap_or(ColorChoice::Dark).color(),
        start: start_option(start),
        ..Terms::default()
    };
    let table = visit.app.club.play_bot(&visit.caller, level, &terms).await?;
    visit.show_board(table.id, Target::Named(None)).await
}
