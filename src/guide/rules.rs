//! The guide's pages on the rules.

use super::{Diagram, Page, diagram::with_legal_moves};
use crate::render::Scene;

pub static PAGES: [Page; 5] = [
    Page { key: "rules", diagram: Diagram { moves: "", draw: with_legal_moves } },
    Page { key: "outflanking", diagram: Diagram { moves: "c4c3d3e3f3c5c2f4c6", draw: Scene::of } },
    Page { key: "chains", diagram: Diagram { moves: "d3c3b3d2c2", draw: Scene::of } },
    Page {
        key: "passing",
        diagram: Diagram {
            moves: "f5f6d3g5h5h4g7h6",
            draw: |game| Scene::of(game).with_legal_moves(),
        },
    },
    Page { key: "scoring", diagram: Diagram { moves: "e6f6c4c5c6d6g6g7h8", draw: Scene::of } },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::reversi::{
        Color::{Dark, Light},
        Turn,
        testing::{square, squares},
    };

    fn last_turn(key: &str) -> Turn {
        Page::find(key).unwrap().0.diagram.game().turns().last().unwrap()
    }

    #[test]
    fn the_start_has_four_moves() {
        assert_eq!(PAGES[0].diagram.scene().marks.len(), 4);
    }

    #[test]
    fn c6_flips_five_discs_in_two_lines() {
        let turn = last_turn("outflanking");
        let directions: BTreeSet<_> =
            turn.flipped().map(|disc| (disc.column().cmp(&2), disc.row().cmp(&5))).collect();
        assert_eq!(
            (turn.color, turn.square, turn.flipped().len(), directions.len()),
            (Dark, square("c6"), 5, 2)
        );
    }

    #[test]
    fn a_disc_enclosed_by_a_flip_stays() {
        let turn = last_turn("chains");
        assert_eq!((turn.color, turn.square, turn.flipped()), (Dark, square("c2"), squares("d3")));
        assert_eq!(
            ["d3", "d4", "d5"].map(|name| turn.after.disc_at(square(name))),
            [Some(Dark), Some(Light), Some(Dark)]
        );
    }

    #[test]
    fn h6_makes_dark_pass() {
        let turn = last_turn("passing");
        assert_eq!((turn.color, turn.square, turn.forces_pass()), (Light, square("h6"), true));
    }

    #[test]
    fn thirteen_discs_score_64() {
        let end = last_turn("scoring").after;
        assert_eq!(
            (end.discs(Dark).len(), end.empties().len(), end.score().unwrap().to_string()),
            (13, 51, "64-0".into())
        );
    }
}
