//! What a server does together: the day's puzzle in public, votes, and leaderboards.

use std::time::Duration;

use super::samples::*;
use crate::{
    club::{
        GameId,
        game::{Action, Actor, Closure, GameBoard, Match, Player, Setup, Sides, Terms},
        messages::actions::content::Content,
        player::Person,
        puzzle::{
            Day,
            actions::{
                posts::{Post, Yesterday},
                solves::{Shared, Solver},
            },
        },
        rating::{Leaderboard, Merit, Ranking, Rating},
        testing::START,
        vote::store::poll::Voting,
    },
    discord::{
        features::{puzzle, rating, vote},
        lasting,
        message::{Look, Message},
    },
    reversi::{Game, Square, testing::square},
    text::text,
};

const DAY: Day = Day(30_000);

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let game = GameId(1);
    let mut all: Vec<_> =
        posts().chain(boards()).map(|content| lasting::view(&content, look)).collect();
    all.extend([1, 99].map(|tries| {
        puzzle::public::shared(language, DARK, Shared { day: DAY, tries, streak: 2 })
    }));
    all.extend([
        vote::view::counted(language, square("f5")),
        vote::view::confirm_end(language, game),
        Message::private(text!(language, "vote-ended", game)),
    ]);
    all.extend(leaderboards().map(|board| rating::view(language, &board)));
    all
}

fn person() -> Person {
    Person { user: DARK, name: Some(name()) }
}

fn posts() -> impl Iterator<Item = Content> {
    let whole = find_game(60, |game| game.moves().len() == 60);
    let mut solution = Game::new(whole.first(48).position());
    for &square in &whole.moves()[48..] {
        solution.play(square).unwrap();
    }
    let solvers = (0..5000).map(|at| Solver { person: person(), tries: 1 + at / 1000 });
    [(false, 0), (false, 1000), (true, 1000)].into_iter().map(move |(is_over, best)| {
        let yesterday = Yesterday { best: solvers.clone().take(best).collect(), streak: 1000 };
        Content::Puzzle(Post {
            day: DAY,
            solution: solution.clone(),
            solvers: solvers.clone().collect(),
            is_over,
            yesterday: Some(yesterday),
            language: None,
        })
    })
}

fn boards() -> impl Iterator<Item = Content> {
    let players = Sides { dark: Player::Channel, light: BOT };
    let setup = Setup {
        id: GameId(1_000_000),
        players,
        terms: Terms::default(),
        dealt: 0,
        created_at: START,
    };
    let game = Match::new(setup, find_game(30, |game| game.moves().len() == 30), false);
    let open =
        [(10, None), (60, None), (3600, None), (60, Some(START))].map(|(seconds, closes_at)| {
            let votes = Square::all().take(33).map(|square| (square, 1000)).collect();
            // Voting has a closing time only once it has had a vote.
            let (tally, last_tally) =
                if closes_at.is_some() { (votes, Vec::new()) } else { (Vec::new(), votes) };
            let window = Duration::from_secs(seconds);
            (game.clone(), Voting::Open { window, closes_at, tally, last_tally })
        });
    let over = [(Closure::Idle, 1), (Closure::Aborted, 99)].map(|(closure, people)| {
        let ended = after(game.clone(), &[(Actor::Referee, Action::Close(closure))]);
        (ended, Voting::Over { voters: 1000, sharpest: vec![person(); people], times: 30 })
    });
    let board =
        |(game, voting)| Content::Board(GameBoard { voting: Some(voting), ..plain_board(game) });
    open.into_iter().chain(over).map(board)
}

fn leaderboards() -> impl Iterator<Item = Leaderboard> {
    let puzzles = Merit::Puzzles { streak: 1000, solved: 1000, tries: 2000 };
    let merits = [Merit::Rating(Rating::default()), puzzles, Merit::Beaten(1000)];
    let filled = itertools::iproduct!(Ranking::ALL.into_iter().zip(merits), [0, 10]);
    filled.map(|((ranking, merit), entries)| Leaderboard {
        ranking,
        page: 1,
        pages: 3,
        entries: vec![(20, person(), merit); entries],
        last_winner: Some((person(), 1000)),
    })
}
