//! The screens that say no: every refusal, and every report of a fault.

use serenity::all::Permissions;
use strum::VariantNames;

use super::samples::*;
use crate::{
    club::{
        GameId, MessageId,
        Refusal::{self, *},
        game::{BadClock, Help},
        testing::{START, caller},
    },
    db::Saved,
    discord::{
        delivery::missing_permissions,
        interaction::refusals::{fault, refusal},
        message::{Look, Message},
    },
    reversi::{
        Color, IllegalMove, Opening, Position,
        notation::{Opener, ReadFault},
        testing::square,
    },
    text::text,
};

pub fn screens(Look { language, .. }: Look) -> Vec<Message> {
    let all = refusals().into_iter();
    let faults = [Saved::No, Saved::Unsure, Saved::Yes].map(|saved| fault(language, saved));
    let listed: Vec<&str> = refusals().iter().map(Into::into).collect();
    let plain = Refusal::VARIANTS.iter().filter(|key| !listed.contains(key));
    all.map(|why| refusal(language, &why, DARK))
        .chain(plain.map(|key| Message::private(text!(language, key))))
        .chain(faults)
        .chain([Message::private(text!(language, "trouble-retired-button", command = ""))])
        .chain([missing_permissions(language, Permissions::all())])
        .collect()
}

/// The refusals that are not worded by their name alone.
#[rustfmt::skip]
fn refusals() -> Vec<Refusal> {
    let game = GameId(1);
    let place = caller(DARK, START).place;
    let legal = Position::START.legal_moves();
    let mut all = vec![
        Repeated, NoGames, FileTooBig, SpanTooLong(30), TimeOrLength(jiff::civil::time(20, 0, 0, 0)), NameTooLong, VoteUnderWay(game), FairVote(game),
        NotAnEntrant(DARK), NotRemoved(DARK), NotInTournament(game), SameResult(game), GameReplayed(game),
        WinnerMovedOn(game), AlreadyPaired(game), LiveClockRunning(game), RematchElsewhere(place), NoGameHere { elsewhere: 0 },
        NoGameHere { elsewhere: 2 }, OtherChannel(game, place), NotYourTurn(LIGHT),
        Stale { game, live: Some((place, MessageId(1))) }, NotASquare { legal }, NoSuchPick(3),
        TooManyGames(DARK), TooManyGames(LIGHT), Pestering(LIGHT), TakesNoChallenges(LIGHT),
        OutOfTime(game, Color::Dark), NoMistakeDue(START), WhichOpening(Opening::ALL[..25].to_vec()),
    ];
    all.extend([Help::Hint, Help::Undo, Help::Review].map(|help| HelpWouldCost(game, help)));
    let about_a_game = [NoSuchGame, Spectator, GameOver, BoardNeedsRepair, FairPlay, OthersLiveGame, VoteByTapping, RematchLive, StillLive, NotLive, NoResult];
    all.extend(about_a_game.map(|refusal| refusal(game)));
    all.extend([IllegalMove::Taken, IllegalMove::FlipsNothing].map(|why| Illegal { square: square("a1"), why, legal }));
    all.extend([BadClock::Unreadable, BadClock::NoUnit(5), BadClock::OutOfRange].map(Refusal::BadClock));
    all.extend(causes().into_iter().map(|cause| Unreadable(cause.into())));
    all
}

/// Every reason why a text cannot be read as a game.
#[rustfmt::skip]
fn causes() -> Vec<ReadFault> {
    use ReadFault::*;
    let number = 3;
    let square = square("a1");
    let color = Color::Dark;
    vec![
        TooLong, TooManyGames, RecordTooLong, LinkOnly, NoGame, ManyGames(2), Mirrored(square), NoRow('é'), DigitPairs,
        Variation, NotText, SquareCount(63), NoSide, Fen, AnotherGame, AnotherSize, LateSetup, Anti, UnknownStart,
        GridNumber(7), BadJson, BracketInComment, WthorLength, Unclosed(Opener::Comment), Unclosed(Opener::Bracket),
        Illegal { number, square, why: IllegalMove::Taken }, Illegal { number, square, why: IllegalMove::FlipsNothing },
        AfterTheEnd { last: 9, square }, NeedlessPass { number, color }, WrongColor { number, square, turn: color },
        NoSquare { number, word: "é9".into() }, NoSquare { number, word: "é".into() },
    ]
}
