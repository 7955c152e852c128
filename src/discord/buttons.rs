//! Which feature each button and menu belongs to.

use crate::{
    club::{
        Failure, GameId, Outcome, Refusal, Revision,
        game::{OfferKind, Target},
        ladder::WantedStrength,
    },
    discord::{
        features::{
            challenge,
            coach::{
                explore, hint,
                review::{self, step::Shown},
            },
            game::{self, list, offer, replay, transcript},
            guide::{faq, help, learn, pages},
            matchmaking,
            player::{direct, preferences, privacy},
            puzzle, rating, server, stats, tournament, vote,
        },
        interaction::Interaction,
        message::{ButtonId, Message, PendingCommand, Purpose, Shortcut},
        shared::{
            restored,
            source::{self, Chosen},
            which_game,
        },
    },
    engine::Level,
    text::text,
};

pub async fn tap(
    it: &Interaction,
    button: ButtonId,
    message: &serenity::all::Message,
) -> Outcome<()> {
    let is_move = matches!(button, ButtonId::Move(..));
    // A move is most taps, and its future is far smaller than one that could be any of the others.
    let outcome = match (restored::check_tap(it.db(), &button, message).await, button) {
        (Err(failure), _) => Err(failure),
        (Ok(()), ButtonId::Move(id, seen, square)) => {
            game::place_disc(it, Target::Tapped(id, seen), Some(square)).await
        }
        (Ok(()), other) => Box::pin(route(it, other)).await,
    };
    match outcome {
        Err(Failure::Refused(Refusal::StaleBoard(id))) => Box::pin(game::repair(it, id)).await,
        // The flag is about to fall, and only this tap's token can show that there.
        Err(Failure::Refused(late @ Refusal::OutOfTime(id, _)))
            if is_move && it.caller.place.tokens_only =>
        {
            Box::pin(game::refresh(it, id)).await?;
            Err(late.into())
        }
        outcome => outcome,
    }
}

async fn route(it: &Interaction, button: ButtonId) -> Outcome<()> {
    match button {
        ButtonId::Undo(id, seen) => {
            offer::make(it, Target::Tapped(id, seen), OfferKind::Undo).await
        }
        ButtonId::Offer(id, seen, kind) => offer::make(it, Target::Chosen(id, seen), kind).await,
        ButtonId::Answer(id, accepted) => offer::answer(it, id, accepted).await,
        ButtonId::Draw(id, seen) => {
            offer::make(it, Target::Tapped(id, seen), OfferKind::Draw).await
        }
        ButtonId::Reply(id, seen, kind, by, accepted) => {
            offer::answer_on_board(it, (id, seen), (kind, by), accepted).await
        }
        ButtonId::Refresh(id) => game::refresh(it, id).await,
        ButtonId::AskResign(id, seen) => game::ask_resign(it, id, seen).await,
        ButtonId::Resign(id) => game::confirm_resign(it, id).await,
        ButtonId::KeepPlaying => game::keep_playing(it).await,
        ButtonId::Rematch(id) => challenge::rematch(it, id, None).await,
        ButtonId::RematchAt(id, level) => challenge::rematch(it, id, Some(level.wanted())).await,
        ButtonId::Accept(id) => challenge::accept(it, id).await,
        ButtonId::Decline(id) | ButtonId::Withdraw(id) => challenge::turn_down(it, id).await,
        ButtonId::Find(clock, rated, by_dm) => matchmaking::tapped(it, &clock, rated, by_dm).await,
        ButtonId::CancelSearch(id) => matchmaking::cancel(it, id).await,
        ButtonId::RefreshSearch(id) => matchmaking::refresh(it, id).await,
        ButtonId::NoRematch(id) => matchmaking::decline_rematch(it, id).await,
        ButtonId::Avoid(id, avoids) => matchmaking::avoid(it, id, avoids).await,
        ButtonId::Dms(on) => direct::switch(it, on).await,
        ButtonId::Run(command, id, seen) => run(it, command, id, seen).await,
        ButtonId::Hint(id, seen) => hint::give(it, id, Some(seen)).await,
        ButtonId::Read(purpose, id) => read(it, source::stored(it, Some(id)).await?, purpose).await,
        ButtonId::Pick(purpose, upload, index) => {
            read(it, source::picked(it, upload, index).await?, purpose).await
        }
        ButtonId::Reviewed(id, number) => review::turn_to(it, id, number, Shown::BestLine).await,
        ButtonId::PlayedLine(id, number) => {
            review::turn_to(it, id, Some(number), Shown::PlayedLine).await
        }
        ButtonId::Deeper(id) => review::deepen(it, id).await,
        ButtonId::Explore(variation, _) => explore::turn_to(it, variation).await,
        ButtonId::OpenExplore(variation) => explore::open(it, variation).await,
        ButtonId::AskLevel(variation) => explore::ask_level(it, &variation).await,
        ButtonId::PlayFrom(variation, level) => explore::play_from(it, &variation, level).await,
        ButtonId::PlayOn(id, number) => review::play_on(it, id, number).await,
        ButtonId::Lesson(index, tried) => learn::turn_to(it, index, tried).await,
        ButtonId::ClubLesson(index, tried) => learn::club::turn_to(it, index, tried).await,
        ButtonId::ThemedPuzzle(difficulty, theme) => {
            puzzle::practise(it, Some(difficulty), theme).await
        }
        ButtonId::Solve(series, position, square) => {
            puzzle::attempt(it, series, position.0, square).await
        }
        ButtonId::Ranking(ranking, page) => rating::turn_to(it, ranking, page).await,
        ButtonId::SolveDaily => puzzle::solve_posted(it).await,
        ButtonId::Share(day) => puzzle::share(it, day).await,
        ButtonId::StopPuzzles => server::stop_puzzles(it).await,
        ButtonId::Vote(id, button) => vote::tap(it, id, button).await,
        ButtonId::Join(id) => tournament::buttons::join(it, id).await,
        ButtonId::Leave(id) => tournament::buttons::leave(it, id).await,
        ButtonId::Start(id) => tournament::buttons::begin(it, Some(id)).await,
        ButtonId::Standings(id) => tournament::buttons::show_standings(it, id).await,
        ButtonId::StandingsPage(id, page) => tournament::buttons::turn_to(it, id, page).await,
        ButtonId::Tournament(id, button) => tournament::buttons::tap(it, id, button).await,
        ButtonId::Prefer(preference, on) => preferences::set(it, preference, on).await,
        ButtonId::Speak(language) => preferences::set_language(it, language).await,
        ButtonId::Forget => privacy::erase(it).await,
        ButtonId::KeepData => privacy::keep(it).await,
        ButtonId::Page(key) => pages::turn_to(it, &key).await,
        ButtonId::Faq(key) => faq::turn_to(it, &key).await,
        ButtonId::Open(shortcut) => open(it, shortcut).await,
        ButtonId::Retired(command) => {
            it.say(Message::private(text!(it.language, "trouble-retired-button", command))).await;
            Ok(())
        }
        ButtonId::Move(..) | ButtonId::Inert(_) => {
            it.say(Message::private(text!(it.language, "trouble-unknown-button"))).await;
            Ok(())
        }
    }
}

/// Runs a command with no options.
async fn open(it: &Interaction, shortcut: Shortcut) -> Outcome<()> {
    let read_own = async |purpose| {
        let outcome = async { read(it, source::stored(it, None).await?, purpose).await };
        which_game::or_ask_which(it, PendingCommand::Read(purpose), outcome.await).await
    };
    match shortcut {
        Shortcut::Play => game::quick_game(it, WantedStrength::Auto, false).await,
        Shortcut::PlayPrivately => game::quick_game(it, WantedStrength::Auto, true).await,
        Shortcut::PlayBeginner => {
            game::quick_game(it, WantedStrength::Named(Level::Beginner), false).await
        }
        Shortcut::Find => matchmaking::usual(it).await,
        Shortcut::Delete => privacy::ask_delete(it).await,
        Shortcut::Challenge => challenge::ask_anyone(it).await,
        Shortcut::Puzzle => puzzle::daily(it).await,
        Shortcut::Learn => learn::begin(it).await,
        Shortcut::MoreLessons => learn::club::begin(it).await,
        Shortcut::Explore => explore::from_the_start(it).await,
        Shortcut::Mistakes => puzzle::own_mistake(it).await,
        Shortcut::Strategy => pages::show_strategy(it, 0).await,
        Shortcut::Commands => help::list_commands(it).await,
        Shortcut::Board => {
            which_game::or_ask_which(it, PendingCommand::Board, game::bring_board(it, None).await)
                .await
        }
        Shortcut::Games => list::show_list(it, it.caller.user).await,
        Shortcut::Hint => hint::in_game(it, None).await,
        Shortcut::Review => read_own(Purpose::Review).await,
        Shortcut::Replay => read_own(Purpose::Replay).await,
        Shortcut::Stats => stats::show_stats(it, it.caller.user).await,
        Shortcut::Leaderboard => rating::show(it, None).await,
        Shortcut::Preferences => preferences::show(it).await,
        Shortcut::Export => privacy::send_export(it).await,
    }
}

/// Runs a command on the game that was chosen for it.
async fn run(it: &Interaction, command: PendingCommand, id: GameId, seen: Revision) -> Outcome<()> {
    let target = Target::Chosen(id, seen);
    match command {
        PendingCommand::Move(square) => game::place_disc(it, target, square).await,
        PendingCommand::Board => game::bring_board(it, Some(id)).await,
        PendingCommand::Resign => game::give_up(it, target).await,
        PendingCommand::Offer(kind) => offer::make(it, target, kind).await,
        PendingCommand::Hint => hint::give(it, id, None).await,
        PendingCommand::Read(purpose) => {
            read(it, source::stored(it, Some(id)).await?, purpose).await
        }
    }
}

async fn read(it: &Interaction, chosen: Chosen, purpose: Purpose) -> Outcome<()> {
    match purpose {
        Purpose::Transcript(format) => transcript::send(it, &chosen, format).await,
        Purpose::Replay => replay::send(it, chosen).await,
        Purpose::Review => review::send(it, &chosen).await,
        Purpose::Explore => explore::send(it, &chosen).await,
    }
}
