//! A board's buttons. Discord limits how many a message may have:
//! <https://discord.com/developers/docs/components/reference#action-row>.

use super::{coaching, sharing};
use crate::{
    club::{
        game::{Ending, GameBoard, Match, OfferKind, OfferStatus, Viewpoint},
        ladder,
    },
    discord::{
        features::{player::direct, vote},
        message::{
            BUTTONS_A_ROW, Button, ButtonId, MOST_ROWS, Message, PendingCommand, Purpose,
            TournamentButton, VoteButton,
        },
    },
    reversi::{Square, Squares, Turn},
    text::{Language, text},
};

/// How many rows of buttons these moves may fill. The controls get a second row if they need it and
/// the moves can spare it.
fn rows_for(moves: Squares, controls: &[Button]) -> usize {
    let left_over = MOST_ROWS - controls.len().div_ceil(BUTTONS_A_ROW);
    if usize::from(moves.len()) <= left_over * BUTTONS_A_ROW { left_over } else { MOST_ROWS - 1 }
}

/// Adds the legal moves and then the `controls`. A move that the coach holds back has a button among
/// the controls instead.
pub fn with_moves(
    language: Language,
    message: Message,
    game: &Match,
    controls: Vec<Button>,
) -> Message {
    let held: Squares = game.warning().map(|warning| warning.square).into_iter().collect();
    let legal = game.game().position().legal_moves() & !held;
    let button = |square| {
        let id = if game.is_vote() {
            ButtonId::Vote(game.id(), VoteButton::For(game.game().moves().len(), square))
        } else {
            ButtonId::Move(game.id(), game.revision(), square)
        };
        Button::for_move(square, id)
    };
    message.moves(language, legal, rows_for(legal, &controls), button).buttons_that_fit(controls)
}

/// Adds disabled buttons for the time until the opponent has moved, and then the `controls`. They are
/// the moves that the person chose from in their `last` turn, so that nothing jumps under their thumb.
pub fn while_waiting(
    language: Language,
    message: Message,
    last: Option<&Turn>,
    controls: Vec<Button>,
) -> Message {
    let offered = last.map_or(Squares::default(), |turn| turn.before.legal_moves());
    let rows = rows_for(offered, &controls);
    let spent = |square: Square| {
        let button = Button::disabled(square.to_string());
        if last.is_some_and(|turn| turn.square == square) { button.primary() } else { button }
    };
    let message = if (1..=rows * BUTTONS_A_ROW).contains(&offered.len().into()) {
        message.moves(language, offered, rows, spent)
    } else {
        message.buttons([Button::disabled(text!(language, "button-thinking"))])
    };
    message.buttons_that_fit(controls)
}

/// The buttons of a game that is over.
pub fn afterwards(
    language: Language,
    GameBoard { game, viewpoint, offers_ready, .. }: &GameBoard,
) -> Vec<Button> {
    let button = |key, id| Button::new(text!(language, key), id);
    let read =
        |key, purpose| button(key, ButtonId::Read(purpose, game.id())).enabled_if(game.has_begun());
    let mut buttons = if game.is_vote() {
        vote::view::rematches(language, game)
    } else if let Some(league) = game.terms().tournament.filter(|_| *offers_ready) {
        vec![
            button("button-ready", ButtonId::Tournament(league, TournamentButton::Ready)).success(),
        ]
    } else if game.ending().is_some_and(Ending::is_forfeit) {
        Vec::new()
    } else {
        rematches(language, game)
    };
    buttons.extend(sharing::button(language, game));
    buttons
        .extend([read("button-review", Purpose::Review), read("button-replay", Purpose::Replay)]);
    if game.terms().is_between_strangers && viewpoint.seat.is_some() {
        buttons.push(button("button-avoid", ButtonId::Avoid(game.id(), true)));
    }
    buttons
}

fn rematches(language: Language, game: &Match) -> Vec<Button> {
    let same = Button::new(text!(language, "button-rematch"), ButtonId::Rematch(game.id()));
    let other = ladder::level_to_try(game).map(|level| {
        let id = ButtonId::RematchAt(game.id(), level.into());
        Button::new(text!(language, "button-try-level", level), id)
    });
    [same.primary()].into_iter().chain(other).collect()
}

/// The controls of a live game. Those that matter least come last, since the moves may leave room
/// for only five.
pub fn during_play(language: Language, board: &GameBoard, can_undo: bool) -> Vec<Button> {
    let GameBoard { game, viewpoint: Viewpoint { tokens_only, is_private, .. }, .. } = board;
    let id = game.id();
    let revision = game.revision();
    let button = |key, id| Button::new(text!(language, key), id);
    let to_bottom = button("button-to-bottom", ButtonId::Run(PendingCommand::Board, id, revision));
    if game.is_vote() {
        let mut controls = vec![vote::view::end_button(language, id), to_bottom];
        if *tokens_only {
            controls.push(button("button-refresh", ButtonId::Refresh(id)));
        }
        return controls;
    }
    let mut controls = match game.bot() {
        Some(_) => vec![
            button("button-hint", ButtonId::Hint(id, revision)).enabled_if(!game.is_bots_turn()),
            button("button-undo", ButtonId::Undo(id, revision)).enabled_if(can_undo),
        ],
        None => offers(language, board, can_undo),
    };
    controls.splice(..0, coaching::play_anyway(language, game));
    controls.push(button("button-resign", ButtonId::AskResign(id, revision)));
    controls.push(to_bottom);
    // Only an interaction's token can edit such a board, so it stops following the game when its
    // last token expires. A tap on Refresh brings a new one.
    if game.bot().is_none() && (*tokens_only || *is_private) {
        controls.push(button("button-refresh", ButtonId::Refresh(id)));
    }
    if board.offers_dms {
        controls.push(direct::button(language));
    }
    controls
}

/// The buttons that make an offer or, if the board shows one to answer, those that answer it.
fn offers(language: Language, board: &GameBoard, can_undo: bool) -> Vec<Button> {
    let game = &board.game;
    let seat = board.viewpoint.seat;
    let id = game.id();
    let revision = game.revision();
    let button = |key, id| Button::new(text!(language, key), id);
    if let Some(offer) = board.offer()
        && offer.status == OfferStatus::Open
        && Some(offer.by) != seat
    {
        let reply = |accepted| ButtonId::Reply(id, revision, offer.kind, offer.by, accepted);
        return vec![
            button("button-accept", reply(true)).success(),
            button("button-decline", reply(false)),
        ];
    }
    // A player's own board shows their offer itself, where a shared one gets a message below it.
    let (undo, draw) = match seat {
        Some(_) => (ButtonId::Undo(id, revision), ButtonId::Draw(id, revision)),
        None => (
            ButtonId::Offer(id, revision, OfferKind::Undo),
            ButtonId::Offer(id, revision, OfferKind::Draw),
        ),
    };
    let draw = button("button-draw", draw);
    if game.terms().allows_undo() {
        vec![button("button-undo", undo).enabled_if(can_undo), draw]
    } else {
        vec![draw]
    }
}
