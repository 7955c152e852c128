//! The guide's pages on strategy.

use super::{
    Diagram, Page,
    diagram::{at, with_legal_moves},
};
use crate::{
    render::{Advice, Mark, Scene},
    reversi::{Color, Game, Squares},
};

const ANCHORED: &str = "a1 b1 c1 a2 b2 a3 a4";

/// The legal moves, with one picked out.
fn recommending(game: &Game, name: &str) -> Scene {
    with_legal_moves(game).with(at(name), Mark::Label(name.into(), Advice::Best))
}

pub static PAGES: [Page; 8] = [
    Page {
        key: "corners",
        diagram: Diagram {
            moves: "d3c3c4c5b5d2e6a6b3b4a4b2a1c2a2b1c1d1a3d6",
            draw: |game| Scene::new(game.position()).with(at(ANCHORED), Mark::Noted),
        },
    },
    Page {
        key: "x-squares",
        diagram: Diagram {
            moves: "",
            draw: |game| {
                Scene::new(game.position())
                    .with(Squares::CORNERS.neighbors(), Mark::Label("C".into(), Advice::Neutral))
                    .with(Squares::X_SQUARES, Mark::Label("X".into(), Advice::Avoid))
            },
        },
    },
    Page {
        key: "mobility",
        diagram: Diagram { moves: "c4e3f4c3d3c5f3g3c2e2g4h4f5e6", draw: with_legal_moves },
    },
    Page {
        key: "quiet-moves",
        diagram: Diagram {
            moves: "e6f4e3f2e2d6c6e1f3d7f5g4e8d8",
            draw: |game| recommending(game, "c8"),
        },
    },
    Page {
        key: "frontier",
        diagram: Diagram {
            moves: "e6f6f5d6c6f4f3c5e7d8c4b5d7d3c8f7e8f2e3c7",
            draw: |game| {
                Scene::new(game.position())
                    .with(game.position().frontier(Color::Light), Mark::Noted)
            },
        },
    },
    Page {
        key: "tempo",
        diagram: Diagram {
            moves: "e6f6f5d6c6f4f3c5e7d8c4b5d7d3c8f7e8f2e3c7d2c2f8c3g8e2d1c1b1",
            draw: |game| Scene::of(game).with_legal_moves(),
        },
    },
    Page {
        key: "parity",
        diagram: Diagram {
            moves: "d3e3f6c3f4e6f5c4d2g6e7e8c5b5b6d1a5a6b3g5e1a3c1c6d6d7a7c7c8b4a4f3a8f7g3h5h6c2g4h4h3e2f2f1b1a1g8f8g7h8g2h7b7b8d8g1h1",
            draw: |game| recommending(game, "h2"),
        },
    },
    Page {
        key: "disc-count",
        diagram: Diagram {
            moves: "f5d6c4g5c6d3e2d2c2d1f4b3d7d8h6g4b5a4g3f1e6f6e7f7e3h4c5f3a5b6a3a6g6h3c3h5e1a2c1b1f2b4e8f8c7b8c8g1a8h7g2h1",
            draw: with_legal_moves,
        },
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Cancel, Effort, score_moves, solve},
        reversi::{
            Color::{Dark, Light},
            Position,
            testing::{random_game, square},
        },
    };

    fn position(key: &str) -> Position {
        Page::find(key).unwrap().0.diagram.game().position()
    }

    #[test]
    fn anchored_discs_never_flip() {
        for seed in 0..300 {
            let game = random_game(position("corners"), 60, seed);
            assert!(game.turns().all(|turn| turn.after.discs(Dark) & at(ANCHORED) == at(ANCHORED)));
        }
        assert_eq!(at(ANCHORED).len(), 7);
    }

    #[test]
    fn x_squares_touch_corners_diagonally_and_c_squares_along_the_edge() {
        let marks = Page::find("x-squares").unwrap().0.diagram.scene().marks;
        let marked = |wanted: Mark| {
            marks
                .iter()
                .filter(|(_, mark)| **mark == wanted)
                .map(|(&square, _)| square)
                .collect::<Squares>()
        };
        assert_eq!(marked(Mark::Label("X".into(), Advice::Avoid)), at("b2 g2 b7 g7"));
        assert_eq!(marked(Mark::Label("C".into(), Advice::Neutral)), at("b1 g1 a2 h2 a7 h7 b8 g8"));
    }

    #[test]
    fn no_diagram_marks_a_flip_without_the_move_that_made_it() {
        for page in &PAGES {
            let scene = page.diagram.scene();
            let has_last_move = !scene.marked(|mark| *mark == Mark::Played).is_empty();
            assert!(has_last_move || scene.marked(Mark::shows_a_flip).is_empty(), "{}", page.key);
        }
    }

    #[test]
    fn fewer_discs_have_more_moves() {
        let position = position("mobility");
        assert_eq!(
            Color::BOTH.map(|color| (position.discs(color).len(), position.moves_of(color).len())),
            [(3, 11), (15, 3)]
        );
    }

    #[test]
    fn the_quiet_move_leaves_fewest_replies() {
        let game = Page::find("quiet-moves").unwrap().0.diagram.game();
        let effect = |name| {
            game.clone()
                .play(square(name))
                .map(|turn| (turn.color, turn.flipped().len(), turn.after.legal_moves().len()))
        };
        assert_eq!(
            ["c8", "f6", "g2"].map(effect),
            [Ok((Dark, 1, 3)), Ok((Dark, 2, 7)), Ok((Dark, 3, 8))]
        );
    }

    #[test]
    fn the_long_frontier_has_few_moves() {
        let position = position("frontier");
        assert_eq!(
            Color::BOTH
                .map(|color| (position.frontier(color).len(), position.moves_of(color).len())),
            [(3, 18), (14, 2)]
        );
    }

    #[test]
    fn every_forced_reply_gives_up_a_corner() {
        let position = position("tempo");
        assert_eq!((position.turn(), position.legal_moves()), (Some(Light), at("b2 g7")));
        assert!(
            position
                .successors()
                .all(|(_, after)| !(after.moves_of(Dark) & Squares::CORNERS).is_empty())
        );
    }

    #[test]
    fn only_the_odd_region_wins() {
        let position = position("parity");
        let scored = score_moves(position, Effort::HINT, &Cancel::default()).unwrap();
        assert_eq!((position.turn(), position.empties()), (Some(Dark), at("a2 b2 h2")));
        assert_eq!((scored[0].square, scored[0].value), (square("h2"), 10.0));
        assert!(scored.len() == 3 && scored[1].value < 0.0);
    }

    #[test]
    fn seven_discs_beat_forty_nine() {
        let position = position("disc-count");
        assert_eq!(
            (position.turn(), Color::BOTH.map(|color| position.discs(color).len())),
            (Some(Dark), [7, 49])
        );
        assert_eq!(solve(position, &Cancel::default()).unwrap().score, 47 - 17);
    }
}
