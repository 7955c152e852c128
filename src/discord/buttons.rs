//! Which feature each button and menu belongs to.

use serenity::all::ComponentInteraction;

use crate::{
    club::{
        Failure, GameId, Outcome, Refusal, Revision,
        challenge::RematchChange,
        coach,
        game::{Help, OfferKind, Target},
        ladder::WantedStrength,
        tournament::WantedTournament,
    },
    discord::{
        features::{
            challenge,
            coach::{
                explore, hint,
                review::{self, step::Shown},
            },
            game::{self, list, offer, replay, sharing, transcript},
            guide::{faq, help, learn, pages},
            insights, matchmaking,
            player::{direct, preferences, privacy},
            puzzle, rating, server, stats, tournament, training, vote,
        },
        interaction::Interaction,
        message::{ButtonId, Message, PendingCommand, Purpose, Shortcut},
        shared::{
            restored,
            source::{self, Chosen},
            which_game,
        },
    },
    text::text,
};

/// Answers a tap on a button or a menu.
pub async fn tap(
    interaction: &Interaction,
    button: ButtonId,
    tap: &ComponentInteraction,
) -> Outcome<()> {
    let is_move = matches!(button, ButtonId::Move(..));
    // Most taps are moves. Every other button is boxed, so that a move's future stays small.
    let outcome = match (restored::check_tap(interaction.db(), &button, &tap.message).await, button)
    {
        (Err(failure), _) => Err(failure),
        (Ok(()), ButtonId::Move(id, seen, square)) => {
            game::place_disc(interaction, Target::Tapped(id, seen), Some(square)).await
        }
        (Ok(()), other) => Box::pin(route(interaction, other, tap)).await,
    };
    match outcome {
        Err(Failure::Refused(Refusal::BoardNeedsRepair(id))) => {
            Box::pin(game::repair(interaction, id)).await
        }
        // The player's time has run out. Where the bot cannot post, only this tap's token can show
        // that.
        Err(Failure::Refused(late @ Refusal::OutOfTime(id, _)))
            if is_move && interaction.caller.place.tokens_only =>
        {
            Box::pin(game::refresh(interaction, id)).await?;
            Err(late.into())
        }
        outcome => outcome,
    }
}

/// Hands a tap to the feature that its button belongs to.
async fn route(
    interaction: &Interaction,
    button: ButtonId,
    tap: &ComponentInteraction,
) -> Outcome<()> {
    match button {
        ButtonId::Undo(id, seen) => {
            offer::make(interaction, Target::Tapped(id, seen), OfferKind::Undo).await
        }
        ButtonId::Offer(id, seen, kind) => {
            offer::make(interaction, Target::Chosen(id, seen), kind).await
        }
        ButtonId::Answer(id, accepted) => offer::answer(interaction, id, accepted).await,
        ButtonId::Draw(id, seen) => {
            offer::make(interaction, Target::Tapped(id, seen), OfferKind::Draw).await
        }
        ButtonId::Reply(id, seen, kind, by, accepted) => {
            offer::answer_on_board(interaction, (id, seen), (kind, by), accepted).await
        }
        ButtonId::Refresh(id) => game::refresh(interaction, id).await,
        ButtonId::AskResign(id, seen) => game::ask_resign(interaction, id, seen).await,
        ButtonId::Resign(id) => game::confirm_resign(interaction, id).await,
        ButtonId::KeepPlaying => game::keep_playing(interaction).await,
        ButtonId::Rematch(id) => challenge::rematch(interaction, id, None).await,
        ButtonId::RematchAt(id, level) => {
            challenge::rematch(interaction, id, Some(RematchChange::Strength(level.wanted()))).await
        }
        ButtonId::RematchWithCoach(id) => {
            challenge::rematch(interaction, id, Some(RematchChange::Coach)).await
        }
        ButtonId::RematchWithCorner(id) => {
            challenge::rematch(interaction, id, Some(RematchChange::FreeCorner)).await
        }
        ButtonId::PlayAt(level) => game::quick_game(interaction, level.wanted(), false).await,
        ButtonId::ShareWin(id) => sharing::share(interaction, id).await,
        ButtonId::BeatThis(id) => sharing::try_to_beat(interaction, id).await,
        ButtonId::ChallengeFriend(friend) => {
            challenge::ask_picked(interaction, friend, &tap.data.resolved).await
        }
        ButtonId::Accept(id) => challenge::accept(interaction, id).await,
        ButtonId::Decline(id) | ButtonId::Withdraw(id) => {
            challenge::turn_down(interaction, id).await
        }
        ButtonId::Find(clock, rated, by_dm) => {
            matchmaking::tapped(interaction, &clock, rated, by_dm).await
        }
        ButtonId::CancelSearch(id) => matchmaking::cancel(interaction, id).await,
        ButtonId::RefreshSearch(id) => matchmaking::refresh(interaction, id).await,
        ButtonId::NoRematch(id) => matchmaking::decline_rematch(interaction, id).await,
        ButtonId::Avoid(id, avoids) => matchmaking::avoid(interaction, id, avoids).await,
        ButtonId::Dms(on) => direct::switch(interaction, on).await,
        ButtonId::Run(command, id, seen) => run(interaction, command, id, seen).await,
        ButtonId::Hint(id, seen) => hint::give(interaction, id, Some(seen)).await,
        ButtonId::HintDetails(position, game) => {
            hint::show_details(interaction, position.0, game).await
        }
        ButtonId::TakeHelp(id, help) => take_help(interaction, id, help).await,
        ButtonId::Read(purpose, id) => {
            read(interaction, source::stored(interaction, Some(id)).await?, purpose).await
        }
        ButtonId::Pick(purpose, upload, index) => {
            read(interaction, source::picked(interaction, upload, index).await?, purpose).await
        }
        ButtonId::Reviewed(id, number) => {
            review::turn_to(interaction, id, number, Shown::BestLine).await
        }
        ButtonId::PlayedLine(id, number) => {
            review::turn_to(interaction, id, Some(number), Shown::PlayedLine).await
        }
        ButtonId::Deeper(id) => review::deepen(interaction, id).await,
        ButtonId::Review(id, button) => review::tap(interaction, id, button).await,
        ButtonId::Explore(variation, _) | ButtonId::BackToGame(variation) => {
            explore::turn_to(interaction, variation, &tap.message).await
        }
        ButtonId::ExploreDeeper(variation) => {
            explore::deepen(interaction, variation, &tap.message).await
        }
        ButtonId::OpenExplore(variation) => explore::open(interaction, variation).await,
        ButtonId::Post(variation) => explore::study::post(interaction, variation).await,
        ButtonId::Study(id, seen, step) => explore::study::tap(interaction, id, seen, step).await,
        ButtonId::Train(opening, color) => {
            training::begin(interaction, opening.so_far(), color).await
        }
        ButtonId::TrainAgain(opening, color) => {
            training::begin_again(interaction, opening.so_far(), color).await
        }
        ButtonId::Drill(line, square, kind) => {
            training::answer(interaction, &line, square, kind).await
        }
        ButtonId::AskLevel(variation) => explore::ask_level(interaction, &variation).await,
        ButtonId::PlayFrom(variation, level) => {
            explore::play_from(interaction, &variation, level).await
        }
        ButtonId::PlayOn(id, number) => review::play_on(interaction, id, number, None).await,
        ButtonId::Lesson(index, tried) => learn::turn_to(interaction, index, tried).await,
        ButtonId::ClubLesson(index, tried) => learn::club::turn_to(interaction, index, tried).await,
        ButtonId::ThemedPuzzle(difficulty, theme) => {
            puzzle::practise(interaction, Some(difficulty), theme).await
        }
        ButtonId::Solve(series, position, square) => {
            puzzle::attempt(interaction, series, position.0, square).await
        }
        ButtonId::Ranking(ranking, page) => rating::turn_to(interaction, ranking, page).await,
        ButtonId::SolveDaily => puzzle::solve_posted(interaction).await,
        ButtonId::ShowAnswer(series) => puzzle::give_up(interaction, series).await,
        ButtonId::Share(day) => puzzle::share(interaction, day).await,
        ButtonId::StopPuzzles => server::stop_puzzles(interaction).await,
        ButtonId::Vote(id, button) => vote::tap(interaction, id, button).await,
        ButtonId::Join(id) => tournament::buttons::join(interaction, id).await,
        ButtonId::Leave(id) => tournament::buttons::leave(interaction, id).await,
        ButtonId::Start(id) => {
            tournament::buttons::begin(interaction, WantedTournament::Numbered(id)).await
        }
        ButtonId::Standings(id) => tournament::buttons::show_standings(interaction, id).await,
        ButtonId::StandingsPage(id, page) => {
            tournament::buttons::turn_to(interaction, id, page).await
        }
        ButtonId::Tournament(id, button) => tournament::buttons::tap(interaction, id, button).await,
        ButtonId::Prefer(preference, on) => preferences::set(interaction, preference, on).await,
        ButtonId::Speak(language) => preferences::set_language(interaction, language).await,
        ButtonId::Forget => privacy::erase(interaction).await,
        ButtonId::KeepData => privacy::keep(interaction).await,
        ButtonId::Page(key) => pages::turn_to(interaction, &key).await,
        ButtonId::Faq(key) => faq::turn_to(interaction, &key).await,
        ButtonId::Open(shortcut) => open(interaction, shortcut).await,
        ButtonId::Retired(command) => {
            let line = text!(interaction.language, "trouble-retired-button", command);
            interaction.say(Message::private(line)).await;
            Ok(())
        }
        // A move never comes here, since `tap` plays it.
        ButtonId::Move(..) | ButtonId::Inert(_) => {
            let line = text!(interaction.language, "trouble-unknown-button");
            interaction.say(Message::private(line)).await;
            Ok(())
        }
    }
}

/// Runs a command with no options.
async fn open(interaction: &Interaction, shortcut: Shortcut) -> Outcome<()> {
    let read_own = async |purpose| {
        let outcome = match source::stored(interaction, None).await {
            Ok(chosen) => read(interaction, chosen, purpose).await,
            Err(failure) => Err(failure),
        };
        which_game::or_ask_which(interaction, PendingCommand::Read(purpose), outcome).await
    };
    match shortcut {
        Shortcut::Play | Shortcut::FirstGame => {
            game::quick_game(interaction, WantedStrength::Auto, false).await
        }
        Shortcut::PlayPrivately => game::quick_game(interaction, WantedStrength::Auto, true).await,
        Shortcut::ChooseLevel => game::ask_level(interaction).await,
        Shortcut::Find => matchmaking::usual(interaction).await,
        Shortcut::Delete => privacy::ask_delete(interaction).await,
        Shortcut::Challenge => challenge::ask_whom(interaction).await,
        Shortcut::Puzzle => puzzle::daily(interaction).await,
        Shortcut::Learn => learn::begin(interaction).await,
        Shortcut::MoreLessons => learn::club::begin(interaction).await,
        Shortcut::Explore => explore::from_the_start(interaction).await,
        Shortcut::Mistakes => puzzle::mistakes::set(interaction).await,
        Shortcut::Train => training::next(interaction, None).await,
        Shortcut::Insights => insights::open(interaction).await,
        Shortcut::Strategy => pages::show_strategy(interaction, 0).await,
        Shortcut::Commands => help::list_commands(interaction).await,
        Shortcut::Board => {
            let outcome = game::bring_board(interaction, None).await;
            which_game::or_ask_which(interaction, PendingCommand::Board, outcome).await
        }
        Shortcut::Games => list::show_list(interaction, interaction.caller.user).await,
        Shortcut::Hint => hint::in_game(interaction, None).await,
        Shortcut::Review => read_own(Purpose::Review).await,
        Shortcut::Replay => read_own(Purpose::Replay).await,
        Shortcut::Stats => stats::show_stats(interaction, interaction.caller.user).await,
        Shortcut::Leaderboard => rating::show(interaction, None).await,
        Shortcut::Preferences => preferences::show(interaction).await,
        Shortcut::Export => privacy::send_export(interaction).await,
    }
}

/// Runs a command on the game that was chosen for it.
async fn run(
    interaction: &Interaction,
    command: PendingCommand,
    id: GameId,
    seen: Revision,
) -> Outcome<()> {
    let target = Target::Chosen(id, seen);
    match command {
        PendingCommand::Move(square) => game::place_disc(interaction, target, square).await,
        PendingCommand::Board => game::bring_board(interaction, Some(id)).await,
        PendingCommand::Resign => game::give_up(interaction, target).await,
        PendingCommand::Offer(kind) => offer::make(interaction, target, kind).await,
        PendingCommand::Hint => hint::give(interaction, id, None).await,
        PendingCommand::Read(purpose) => {
            read(interaction, source::stored(interaction, Some(id)).await?, purpose).await
        }
    }
}

/// Gives the help that the caller asked for, now that they accept that the game will not count.
async fn take_help(interaction: &Interaction, id: GameId, help: Help) -> Outcome<()> {
    coach::accept_help(interaction.db(), &interaction.caller, id, help).await?;
    let purpose = match help {
        Help::Hint => return hint::give_in_place(interaction, id).await,
        Help::Undo => {
            return offer::make(interaction, Target::Named(Some(id)), OfferKind::Undo).await;
        }
        Help::Review => Purpose::Review,
        Help::Explore => Purpose::Explore,
    };
    read(interaction, source::stored(interaction, Some(id)).await?, purpose).await
}

/// Does with a chosen game what it was chosen for.
async fn read(interaction: &Interaction, chosen: Chosen, purpose: Purpose) -> Outcome<()> {
    match purpose {
        Purpose::Transcript(format) => transcript::send(interaction, &chosen, format).await,
        Purpose::Replay => replay::send(interaction, chosen).await,
        Purpose::Review => review::send(interaction, &chosen, None).await,
        Purpose::Explore => explore::send(interaction, &chosen).await,
    }
}
