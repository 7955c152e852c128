//! Describes a game in a few words, for lists, menus and suggestions.

use crate::{
    club::{
        UserId,
        game::{Closure, Ending, Listed, Match},
    },
    discord::message::words::name,
    reversi::Color,
    text::{Language, text},
};

/// Describes a game in one line, as `viewer` would know it. The line has no markup, which the
/// labels of menus and suggestions do not take.
pub(super) fn label(language: Language, listed: &Listed, viewer: UserId) -> String {
    let game = &listed.game.state;
    let Some(color) = game.color_of(viewer) else {
        let [dark, light] = Color::BOTH.map(|color| name(language, listed, color));
        return text!(language, "games-watched-label", game = game.id(), dark, light);
    };
    text!(
        language,
        "games-label",
        game = game.id(),
        color,
        opponent = name(language, listed, !color),
        standing = standing(language, game, color, true)
    )
}

/// Says how a game stands or ended for the player of `color`. `is_viewer` is whether that player is
/// the one who will read it.
pub fn standing(language: Language, game: &Match, color: Color, is_viewer: bool) -> String {
    let has_won = game.winner().map(|winner| winner == color);
    let key = match (game.ending(), has_won) {
        (None, _) if game.turn() != Some(color) => "standing-waiting",
        (None, _) if is_viewer => "standing-your-move",
        (None, _) => "standing-to-move",
        (Some(Ending::Closed(Closure::Forfeited(loser))), _) if loser == color => {
            "standing-forfeited"
        }
        (Some(Ending::Closed(Closure::Forfeited(_))), _) => "standing-won-by-forfeit",
        (Some(Ending::Closed(Closure::BothForfeited)), _) => "standing-forfeited",
        (Some(Ending::Closed(_)), _) => "standing-no-result",
        (Some(Ending::AgreedDraw), _) | (Some(Ending::Ruled(_)), None) => "standing-agreed-draw",
        (Some(Ending::Ruled(_)), Some(true)) => "standing-won-by-ruling",
        (Some(Ending::Ruled(_)), Some(false)) => "standing-lost-by-ruling",
        (Some(_), None) => "standing-drew",
        (Some(Ending::Resigned(_)), Some(true)) => "standing-won-by-resignation",
        (Some(Ending::Resigned(_)), Some(false)) => "standing-resigned",
        (Some(Ending::TimedOut(_)), Some(true)) => "standing-won-on-time",
        (Some(Ending::TimedOut(_)), Some(false)) => "standing-lost-on-time",
        (Some(Ending::PlayedOut), Some(true)) => "standing-won",
        (Some(Ending::PlayedOut), Some(false)) => "standing-lost",
    };
    // The player's own discs come first, or "lost 39-25" would read as a win.
    let score = game.game().position().score();
    let score = score.map(|score| format!("{}-{}", score.of(color), score.of(!color)));
    text!(language, key, helped = game.is_helped(), score = score.unwrap_or_default())
}
