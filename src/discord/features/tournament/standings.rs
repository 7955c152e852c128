//! The standings, the final message, and a player's places.

use itertools::Itertools;

use super::words::{
    ROOM_FOR_A_NAME, button, departure, export_button, label, language_of, name, progress,
    ready_button, season_button, standings_button, title,
};
use crate::{
    club::{
        Outcome,
        tournament::{
            self, Finish, Standing, Tournament, WantedTournament, store::listing::Summary,
        },
    },
    discord::{
        interaction::Interaction,
        message::{
            Button, ButtonId, Message, OPTIONS_A_MENU, TournamentButton,
            words::{dotted, lines, mention, pager, sentences},
        },
    },
    text::{Language, text},
};

/// How many players a page of the standings lists.
const PAGE: usize = 16;
/// How many players the final message lists.
const PODIUM: usize = 10;

/// Looks a tournament up, and returns a page of its standings.
pub async fn table_of(
    interaction: &Interaction,
    is_private: bool,
    wanted: WantedTournament,
    page: usize,
) -> Outcome<Message> {
    let tournament = tournament::look_up(interaction.db(), &interaction.caller, wanted).await?;
    let language = language_of(interaction, &tournament, is_private).await?;
    let all = tournament::list(interaction.db(), &interaction.caller).await?;
    Ok(view(language, &tournament, page, &all))
}

/// A page of the standings. `all` are the server's tournaments, newest first.
pub fn view(language: Language, tournament: &Tournament, page: usize, all: &[Summary]) -> Message {
    let standings = tournament::standings(tournament);
    let pages = standings.len().div_ceil(PAGE);
    let page = page.min(pages.saturating_sub(1));
    let body = match standings.chunks(PAGE).nth(page) {
        Some(shown) => table(language, tournament, shown),
        None => text!(language, "standings-empty"),
    };
    let crosstable = if tournament.is_knock_out() { "button-bracket" } else { "button-crosstable" };
    let results = [
        button(text!(language, crosstable), tournament, TournamentButton::Crosstable(0)),
        export_button(language, tournament),
    ];
    let others = all.iter().filter(|other| other.id != tournament.id()).take(OPTIONS_A_MENU);
    let others =
        others.map(|other| Button::new(label(language, other), ButtonId::Standings(other.id)));
    let mut message = Message::public(format!("{}\n{body}", heading(language, tournament)))
        .buttons(pager(language, page, pages, |page| {
            ButtonId::StandingsPage(tournament.id(), page)
        }));
    if !tournament.rounds().is_empty() {
        message = message.buttons(
            ready_button(language, tournament)
                .into_iter()
                .chain(results)
                .chain(season_button(language, tournament)),
        );
    }
    message.menus(others, |_| text!(language, "standings-others"))
}

pub(super) fn heading(language: Language, tournament: &Tournament) -> String {
    format!("**{}** · {}", title(language, tournament), progress(language, tournament))
}

fn table(language: Language, tournament: &Tournament, standings: &[Standing]) -> String {
    let line_key =
        if tournament.is_knock_out() { "standings-line-knock-out" } else { "standings-line" };
    let line = |standing: &Standing| {
        let &Standing { seat, won, drawn, lost, discs, brightwell, .. } = standing;
        let player = name(language, tournament, seat, ROOM_FOR_A_NAME);
        let rank = standing.rank.map_or(" –".to_owned(), |rank| format!("{rank:>2}"));
        let points = standing.points();
        dotted([
            Some(text!(language, line_key, rank, points, player, won, drawn, lost, discs)),
            (!tournament.is_knock_out())
                .then(|| text!(language, "standings-tie-break", quotient = brightwell)),
            departure(language, tournament, seat),
        ])
    };
    let key = if tournament.is_knock_out() { "standings-key-knock-out" } else { "standings-key" };
    let struck = tournament.struck_seats();
    let shows_struck = standings.iter().any(|standing| struck.contains(&standing.seat));
    let struck_key = shows_struck.then(|| text!(language, "standings-key-struck"));
    standings.iter().map(line).chain([text!(language, key)]).chain(struck_key).join("\n")
}

/// The message that announces the end of a tournament.
pub fn finished(language: Language, tournament: &Tournament) -> Message {
    let standings = tournament::standings(tournament);
    let leaders: Vec<&Standing> =
        standings.iter().filter(|standing| standing.rank == Some(1)).collect();
    let headline = match leaders[..] {
        [only] => {
            let player = name(language, tournament, only.seat, ROOM_FOR_A_NAME);
            text!(language, "tournament-won", player)
        }
        [first, ..] if first.half_points() > 0 => text!(language, "tournament-tied"),
        _ => text!(language, "tournament-no-winner"),
    };
    let is_early = tournament.plan().rounds > Some(tournament.rounds().len());
    let over = sentences([
        Some(text!(language, "tournament-over")),
        is_early.then(|| text!(language, "tournament-ended-early")),
    ]);
    let winners =
        leaders.iter().take(PODIUM).filter(|leader| leaders.len() == 1 || leader.half_points() > 0);
    let winners = winners.filter_map(|leader| tournament.entrant(leader.seat).user).collect_vec();
    let players = winners.iter().copied().map(mention).join(" ");
    let praise =
        (!winners.is_empty()).then(|| text!(language, "tournament-congratulations", players));
    let buttons = [standings_button(language, tournament), export_button(language, tournament)];
    Message::public(lines([
        Some(headline),
        tournament.name().is_some().then(|| format!("**{}**", title(language, tournament))),
        Some(sentences([Some(over), praise])),
        Some(table(language, tournament, &standings[..standings.len().min(PODIUM)])),
    ]))
    .pinging(winners)
    .buttons(buttons.into_iter().chain(season_button(language, tournament)))
}

/// A line of `/stats`, which gives a player's place in one tournament.
pub fn finish(language: Language, Finish { rank, tournament }: &Finish) -> String {
    let players = tournament.entrants().len();
    let name = title(language, tournament);
    dotted([
        Some(match *rank {
            Some(rank) => text!(language, "stats-tournament", rank, players, name),
            None => text!(language, "stats-tournament-unplaced", name),
        }),
        tournament.began_at().map(|at| format!("<t:{}:D>", at.seconds())),
    ])
}
