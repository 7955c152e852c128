//! The screens of the opening trainer, and of insights.

use itertools::iproduct;

use crate::{
    club::{
        GameId,
        insights::{Insights, OpeningRecord, PlaySummary},
        stats::Tally,
        training::{
            Drill, Knowledge,
            actions::{DrillStep, Overview},
        },
    },
    discord::{
        features::{
            insights,
            training::view::{self, Occasion},
        },
        message::{Button, ButtonId, Look, Message, Shortcut},
        shared::openings::which_opening,
    },
    engine::BookVerdict,
    guide::reason::Principle,
    reversi::{
        Color, Opening,
        testing::{game, square},
    },
};

const KNOWLEDGE: Knowledge = Knowledge { known: 1000, met: 2000 };

pub fn screens(look: Look) -> Vec<Message> {
    let language = look.language;
    let knowledge = Opening::ALL[..12].iter().map(|&opening| (opening, Color::Light, KNOWLEDGE));
    let overviews = [None, records().pop()].map(|most_lost| {
        view::overview(language, &Overview { most_lost, knowledge: knowledge.clone().collect() })
    });
    let which = which_opening(language, &Opening::ALL[..1], |_| ButtonId::KeepPlaying);
    let from_stats = which.clone().buttons([Button::running(language, Shortcut::Insights)]);
    [drills(look), overviews.into(), all_insights(look), vec![which, from_stats]].concat()
}

fn drills(look: Look) -> Vec<Message> {
    let answered =
        |loss| Occasion::Answered(square("c3"), BookVerdict { best: square("c5"), loss });
    let occasions = [
        Occasion::Began,
        Occasion::BeganEarly,
        Occasion::Due,
        Occasion::LeftInGame(GameId(1), 5),
        answered(0),
        answered(2),
        answered(6),
    ];
    let screen = |(occasion, has_question, is_single)| {
        let drill = Drill { line: game("f5d6"), opening_moves: 2, color: Color::Dark, is_single };
        view::drill(
            &DrillStep { drill, has_question, knowledge: KNOWLEDGE, due: 2000 },
            occasion,
            look,
        )
    };
    iproduct!(occasions, [true, false], [true, false]).map(screen).collect()
}

fn records() -> Vec<OpeningRecord> {
    let tally = Tally { won: 20, drawn: 1, lost: 20 };
    iproduct!(&Opening::ALL[..4], Color::BOTH)
        .map(|(&opening, color)| OpeningRecord { opening, color, tally })
        .collect()
}

fn all_insights(look: Look) -> Vec<Message> {
    let principles = [
        Principle::Corner,
        Principle::Edge,
        Principle::Mobility,
        Principle::Tempo,
        Principle::Counting,
    ];
    let ready = principles.map(Some).into_iter().chain([None]).map(|principle| {
        Insights::Ready(PlaySummary {
            accuracies: (50..100).collect(),
            by_stage: [Some(100); 3],
            openings: records(),
            costliest: principle.map(|principle| (principle, 100)),
        })
    });
    let waiting = [Insights::TooFewGames { missing: 1 }, Insights::Grading { done: 49, games: 50 }];
    waiting.into_iter().chain(ready).map(|found| insights::view(&found, look)).collect()
}
