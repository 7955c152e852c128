use super::{Diagram, Page, diagram::with_legal_moves};
use crate::render::Scene;

pub static PAGES: [Page; 5] = [
    Page {
        key: "rules",
        title: "The rules",
        text: "Finish with more discs than your opponent.\n\n\
            **The start.** Light has d4 and e5, Dark has e4 and d5, and Dark moves first.\n\
            **Outflanking.** Place a disc so that a straight, unbroken line of your opponent's discs lies between it and another \
            of yours. Every such line flips to your colour, all at once. A move must flip something.\n\
            **No chains.** Only the disc you place outflanks. Flipped discs do not set off further flips.\n\
            **Passing.** With no move, you pass, and the bot does that for you. If you have a move, you must play.\n\
            **The end.** The game ends when neither side can move.\n\
            **Scoring.** Count the discs. Empty squares go to the winner, so a score adds up to 64. A draw is 32-32.\n\n\
            Below is the start, with Dark's four possible moves.",
        diagram: Diagram { moves: "", draw: with_legal_moves },
    },
    Page {
        key: "outflanking",
        title: "Outflanking",
        text: "Lines run across, up and down, and diagonally. One move can close several, and all of them flip: you don't get to \
            choose. An empty square breaks a line.\n\n\
            Dark has just played **c6**, the ringed disc. It closed two lines and flipped the five discs marked with a diamond.",
        diagram: Diagram { moves: "c4c3d3e3f3c5c2f4c6", draw: Scene::of },
    },
    Page {
        key: "chains",
        title: "No chains",
        text: "Some rule sheets suggest that a flipped disc goes on to flip others. It doesn't: only lines that start at the disc \
            you placed count.\n\n\
            Dark has just played **c2** and flipped d3. Now d4 lies between two dark discs, d3 and d5, and it stays light.",
        diagram: Diagram { moves: "d3c3b3d2c2", draw: Scene::of },
    },
    Page {
        key: "passing",
        title: "Passing",
        text: "If none of your moves would flip anything, you pass and your opponent goes again. You stay in the game, and play as \
            soon as you have a move. You may never pass by choice.\n\n\
            Light has just played **h6**. Dark cannot outflank anywhere, so it is Light's move again.",
        diagram: Diagram {
            moves: "f5f6d3g5h5h4g7h6",
            draw: |game| Scene::of(game).with_legal_moves(),
        },
    },
    Page {
        key: "scoring",
        title: "The end",
        text: "The game ends when neither side can move, usually because the board is full. More discs wins, and any empty squares \
            are added to the winner's score. In a draw they are shared.\n\n\
            Here Light has lost every disc, so nobody can move. Dark's 13 discs and the 51 empty squares make it **64-0**.",
        diagram: Diagram { moves: "e6f6c4c5c6d6g6g7h8", draw: Scene::of },
    },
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
