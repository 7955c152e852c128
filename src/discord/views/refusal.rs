//! Why not, in one private line.

use super::words::{count, link, mention, player, square_list};
use crate::{
    club::{MAX_LIVE_GAMES, Refusal},
    discord::message::Message,
    model::{BadClock, ChallengeStatus, Clock, OfferKind, Player, UserId},
    reversi::IllegalMove,
};

pub fn refusal(refusal: &Refusal, caller: UserId) -> Message {
    Message::private(match refusal {
        Refusal::Repeated => "I have already done that.".into(),
        Refusal::NoGameHere { elsewhere: 0 } => "You have no live game here. Start one with `/play` or `/challenge`.".into(),
        Refusal::NoGameHere { elsewhere } => {
            format!("You have no live game in this channel, but {} elsewhere. `/games` has the links.", count(*elsewhere, "game"))
        }
        Refusal::NoGames => "You have no games yet. Start one with `/play` or `/challenge`.".into(),
        Refusal::NoSuchGame(game) => format!("There is no game #{game} here. A game's number is at the top of its board."),
        Refusal::NotAGameNumber => "`game` takes the number at the top of a board, such as 12.".into(),
        Refusal::WhichGame(_) => "You have several games here. Which one? Give its number in `game`.".into(),
        Refusal::OtherChannel(game, place) => format!("Game #{game} belongs to [another channel](<{}>), so do that there.", link(*place, None)),
        Refusal::Spectator(game) => format!("You are not playing in game #{game}. Start your own with `/play` or `/challenge`."),
        Refusal::GameOver(game) => format!("Game #{game} is over."),
        Refusal::NotYourTurn(Player::Bot(_)) => "It's not your turn: the bot is still thinking.".into(),
        Refusal::NotYourTurn(other) => format!("It's not your turn: {} is to move.", player(*other)),
        Refusal::Stale { game, live: Some((place, message)) } => {
            format!("That board is out of date, so nothing was played. Game #{game} is on [a newer board](<{}>).", link(*place, Some(*message)))
        }
        Refusal::Stale { game, live: None } | Refusal::Stranded(game) => {
            format!("That board was out of date: game #{game} had already moved on, so this tap changed nothing.")
        }
        Refusal::NotASquare { legal } => {
            format!("That is not a square. A square is a letter from a to h and a number from 1 to 8, and passes are automatic. You can play {}.", square_list(*legal))
        }
        Refusal::Illegal { square, why, legal } => {
            let why = if *why == IllegalMove::Taken { "is already taken" } else { "flips nothing, and a move must outflank" };
            format!("{square} {why}. You can play {}.", square_list(*legal))
        }
        Refusal::GameAndFile => "You gave both a `game` and a `file`. Give one or the other.".into(),
        Refusal::FileTooBig => "That file is over 1 MB, which is the limit.".into(),
        Refusal::NoSuchPick(games) => format!("`pick` is too high: that holds {}.", count(*games, "game")),
        Refusal::FairPlay(game) => format!("That would help you in game #{game}, which you are playing against a person. Ask again when it is over."),
        Refusal::NothingToReview => "That game has no moves to review.".into(),
        Refusal::ReviewsUnderWay => "I am already reviewing two games for you. Ask again when one is done.".into(),
        Refusal::EngineBusy => "The engine is too busy just now. Please try again in a minute.".into(),
        Refusal::TooFast => "That is too many requests at once. Please wait a few seconds.".into(),
        Refusal::Forgotten => "I no longer have that. Please run the command again.".into(),
        Refusal::Unreadable(why) => format!("I can't read that game: {why}."),
        Refusal::TooManyGames(user) if *user == caller => format!("You have {MAX_LIVE_GAMES} live games, which is the limit. Finish or resign one first."),
        Refusal::TooManyGames(user) => format!("{} has {MAX_LIVE_GAMES} live games, which is the limit.", mention(*user)),
        Refusal::ChallengeSelf => "You can't challenge yourself. Try `/play` for a game against the bot.".into(),
        Refusal::ChallengeBot => "Other bots can't play. Challenge a person, or try `/play` for a game against me.".into(),
        Refusal::ChallengeOutsider => "That person is not in this server.".into(),
        Refusal::ChallengeInDm => "Nobody else can see this conversation. Challenge people in a server, or `/play` me here.".into(),
        Refusal::TooManyChallenges => "You have too many challenges that nobody has accepted. Give them time, and try again in an hour.".into(),
        Refusal::Pestering(user) => format!("You have challenged {} too many times without a game. Try again in an hour.", mention(*user)),
        Refusal::ChallengeClosed(status) => match status {
            Some(ChallengeStatus::Accepted) => "That challenge has already been accepted.",
            Some(ChallengeStatus::Declined) => "That challenge was declined.",
            Some(ChallengeStatus::Withdrawn) => "That challenge was withdrawn.",
            Some(ChallengeStatus::Expired) => "That challenge has expired. Make a new one with `/challenge`.",
            Some(ChallengeStatus::Open) | None => "That challenge is no longer open. Make a new one with `/challenge`.",
        }
        .into(),
        Refusal::OwnChallenge => "This is your own challenge, so someone else has to accept it.".into(),
        Refusal::NotYourChallenge => "That challenge is not yours to answer. Make your own with `/challenge`.".into(),
        Refusal::RematchAsked => "You have already asked for a rematch.".into(),
        Refusal::RematchLive(game) => format!("That is already being played, as game #{game}."),
        Refusal::OpponentGone => "Your opponent has left Outflank.".into(),
        Refusal::NothingToUndo => "You have no move to take back yet.".into(),
        Refusal::BotPlaysOn => "The bot doesn't agree to draws. Play on, or `/resign`.".into(),
        Refusal::AlreadyOffered(OfferKind::Undo) => "You have already asked for an undo. You can ask again after the next move.".into(),
        Refusal::AlreadyOffered(OfferKind::Draw) => "You have already offered a draw. You can offer again after the next move.".into(),
        Refusal::OwnOffer => "This is your own offer, so your opponent has to accept it. Decline withdraws it.".into(),
        Refusal::NoUndo => "Rated games and tournament games allow no undo.".into(),
        Refusal::OutOfTime(game, color) => format!("Game #{game} is over: {color} ran out of time."),
        Refusal::BadClock(BadClock::Unreadable) => "I can't read that clock. `5+3` is five minutes each plus three seconds a move, and `1d` is a day a move. The longest is `14d`.".into(),
        Refusal::BadClock(BadClock::NoUnit(number)) => format!("Minutes or days? Write `{number}+0` or `{number}d`."),
        Refusal::BadClock(BadClock::OutOfRange) => {
            format!("A clock runs from `1+0` to `{}+{}`, or from `1d` to `{}d`.", Clock::MOST_MINUTES, Clock::MOST_INCREMENT, Clock::MOST_DAYS)
        }
        Refusal::RatedHandicap => "A rated game can't have a handicap.".into(),
        Refusal::PeopleOnly => "Clocks and ratings are for games between people. Leave them out to play the bot.".into(),
        Refusal::ServerOnly => "That only works in a server.".into(),
        Refusal::NotModerator => "That needs the Manage Server permission.".into(),
        Refusal::NotLive(game) => format!("Game #{game} had already ended. `/admin void` strikes a result."),
Refusal::StillLive(game) => format!("Game #{game} is still being played. `/admin abort` ends it."),
        Refusal::NoResult(game) => format!("Game #{game} has no result to strike."),
        Refusal::NoTournament => "There is no tournament in this channel. `/tournament create` opens one.".into(),
        Refusal::TournamentUnderWay => "This channel already has a tournament. Finish or cancel it first, or use another channel.".into(),
        Refusal::TournamentStarted => "The tournament has started, so its entries are closed. To drop out, use `/tournament withdraw`.".into(),
        Refusal::TournamentOver => "That tournament is over.".into(),
        Refusal::TournamentFull => "The tournament is full.".into(),
        Refusal::RoundsAreSwiss => "A round robin has as many rounds as it takes for everyone to meet, so leave `rounds` out.".into(),
        Refusal::TooFewEntrants => "A tournament needs at least 2 players. Organisers who want to play tap Join too.".into(),
        Refusal::NotOrganiser => "Only its organiser or a moderator can do that.".into(),
        Refusal::AlreadyEntered => "You have already joined.".into(),
        Refusal::NotEntered => "You are not in this tournament.".into(),
        Refusal::OfferClosed => "That offer no longer stands.".into(),
    })
}
