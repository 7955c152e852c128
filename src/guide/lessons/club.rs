//! The second set of lessons: endings that are won only by an idea that club players know.

use crate::reversi::{Color, Game, Position, Square, Turn};

pub struct ClubLesson {
    /// The lesson's name in the catalogue.
    pub key: &'static str,
    moves: &'static str,
    /// Dark's final lead after each legal move, in the order of their names.
    leads: &'static [i8],
    /// The best move after each of them, in the same order.
    replies: &'static str,
    /// Perfect play, from the answer for as long as it shows the idea.
    line: &'static str,
}

pub static CLUB_LESSONS: [ClubLesson; 5] = [
    ClubLesson {
        key: "wedge",
        moves: "f5d6c3f4e6c4b3f6d7c8f3c7g6c5g4g5e7h3h6f8c6e3g3b4a5b6d3h2b5e2f7c2a6f2c1b2d1a4g1h5a1g8a3f1d2h7",
        leads: &[-10, -10, -14, -32, -18, -22, 4],
        replies: "h4 h4 h4 d8 h4 h1 h1",
        line: "h4h1h8",
    },
    ClubLesson {
        key: "tempo",
        moves: "d3e3f6c2e2d6c3f3g4e1c7d7c5d2c6b4e8h5b5f5g5e6a3f7f4c4g6a4h3e7b1c1d8c8a5g3f2a1h4h2d1h6b6f1b8a6a7f8",
        leads: &[-8, -26, -6, -26, -26, -28, 30, -10],
        replies: "a2 b2 a8 a8 a8 a8 b7 h8",
        line: "g8b7a8",
    },
    ClubLesson {
        key: "unbalanced-edge",
        moves: "f5f4c3g6g3c6f6d3c5b6h7d6c2d2e2b3a4g5d7a3e6e8h4f7a6h6h5c4f8g4e7d8h3a5c8e1d1a7f3c1b5e3f1f2b1b4c7g2",
        leads: &[-14, 10, -52, -24, -20],
        replies: "a1 a1 h8 h2 h1",
        line: "b2a1a2g1a8",
    },
    ClubLesson {
        key: "stoner",
        moves: "d3c3e6f4b3c6c5f6g6d6f5f3b6b5g3g5f2d2e3d7c1c4c7e7d8c2a6d1e1a5b4f1h5h6e2h3g1a7b1g4h7b8c8e8",
        leads: &[-32, -32, -42, 18, -28, -36],
        replies: "a4 g8 h4 f7 h1 b2",
        line: "g7f7f8b7a8",
    },
    ClubLesson {
        key: "counting",
        moves: "e6f6f5d6c7g4d3c5g6b8c4c3h3g5h4h5f4h2d7g3b5b4a3e2e3f3f1a4a5d2f2c6b6a6a7e8d8e7b3f7e1d1c2b1g7c8h6g2h1g1c1a2b7a8a1b2h8",
        leads: &[-4, -10, 2],
        replies: "h7 f8 f8",
        line: "h7f8g8",
    },
];

impl ClubLesson {
    pub fn position(&self) -> Position {
        self.moves.parse().map_or(Position::START, |game: Game| game.position())
    }

    pub fn line(&self) -> Vec<Turn> {
        let game: Game = format!("{}{}", self.moves, self.line).parse().unwrap_or_default();
        game.turns().skip(self.moves.len() / 2).collect()
    }

    /// Dark's final lead with perfect play, if the move is legal. Only the answer's is above zero.
    pub fn lead_after(&self, square: Square) -> Option<i8> {
        self.leads.get(self.place_of(square)?).copied()
    }

    /// Light's best reply to a legal move, unless Light has to pass.
    pub fn reply_to(&self, square: Square) -> Option<Turn> {
        let reply = self.replies.split(' ').nth(self.place_of(square)?)?.parse().ok()?;
        let turn = Turn::new(self.position().play(square).ok()?, reply).ok()?;
        (turn.color == Color::Light).then_some(turn)
    }

    /// A move's place among the legal moves, in the order of their names.
    fn place_of(&self, square: Square) -> Option<usize> {
        let mut legal: Vec<Square> = self.position().legal_moves().collect();
        legal.sort_by_key(|square| (square.column(), square.row()));
        legal.iter().position(|&legal| legal == square)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{Cancel, solve},
        guide::shapes::{Stretch, corners_offered, x_square},
        reversi::Squares,
    };

    fn darks_lead(position: Position) -> i8 {
        let score = solve(position, &Cancel::default()).unwrap().score;
        if position.turn() == Some(Color::Light) { -score } else { score }
    }

    fn line(key: &str) -> Vec<Turn> {
        CLUB_LESSONS.iter().find(|lesson| lesson.key == key).unwrap().line()
    }

    fn corners(line: &[Turn], color: Color) -> Squares {
        let own = line.iter().filter(|turn| turn.color == color);
        own.map(|turn| turn.square).collect::<Squares>() & Squares::CORNERS
    }

    /// The edge on which the move goes between two of the opponent's discs, and flips neither.
    fn wedge(turn: Turn) -> Option<Stretch> {
        let edge = Stretch::edges().find(|edge| edge.squares().contains(turn.square))?;
        let beside = Squares::from(turn.square).neighbors() & edge.squares();
        ((beside & turn.after.discs(!turn.color)).len() == 2).then_some(edge)
    }

    #[test]
    fn every_result_is_the_engines_and_only_the_answer_wins() {
        for lesson in &CLUB_LESSONS {
            let position = lesson.position();
            let line = lesson.line();
            assert_eq!(position.turn(), Some(Color::Dark));
            assert_eq!(usize::from(position.legal_moves().len()), lesson.leads.len());
            for (square, after) in position.successors() {
                let lead = darks_lead(after);
                assert_eq!(lesson.lead_after(square), Some(lead), "{} {square}", lesson.key);
                let after_reply = lesson.reply_to(square).map(|reply| darks_lead(reply.after));
                assert_eq!(after_reply, (after.turn() == Some(Color::Light)).then_some(lead));
                assert_eq!(lead.signum(), if square == line[0].square { 1 } else { -1 });
            }
            for turn in &line {
                assert_eq!(Some(darks_lead(turn.after)), lesson.lead_after(line[0].square));
            }
        }
    }

    #[test]
    fn each_wedge_wins_a_corner_of_its_edge() {
        for (line, at) in [(line("wedge"), 0), (line("unbalanced-edge"), 2)] {
            let edge = wedge(line[at]).unwrap().squares();
            assert!(!(corners(&line[at..], Color::Dark) & edge).is_empty());
        }
    }

    #[test]
    fn after_the_spare_move_all_of_lights_moves_give_up_a_corner() {
        let Turn { before, after, .. } = line("tempo")[0];
        assert!((after.legal_moves() & !before.moves_of(Color::Light)).is_empty());
        assert!((after.moves_of(Color::Dark) & Squares::CORNERS).is_empty());
        for square in after.legal_moves() {
            assert!(!corners_offered(Turn::new(after, square).unwrap()).is_empty());
        }
    }

    #[test]
    fn the_count_is_the_one_in_the_moral() {
        let line = line("counting");
        let positions = [line[0].before].into_iter().chain(line.iter().map(|turn| turn.after));
        assert!(positions.map(|position| position.discs(Color::Dark).len()).eq([30, 32, 30, 33]));
    }

    #[test]
    fn in_the_stoner_trap_defending_one_corner_gives_up_the_other() {
        let line = line("stoner");
        let attack = line[2];
        let is_offered = |&corner: &Square| x_square(corner).contains(line[0].square);
        let offered = Squares::CORNERS.into_iter().find(is_offered).unwrap();
        let edge = Stretch::edges().map(Stretch::squares).find(|edge| edge.contains(attack.square));
        assert!(!corners_offered(line[0]).contains(offered));
        assert!(!(corners(&line, Color::Dark) & edge.unwrap()).is_empty());
        let mut defences =
            Squares::from(attack.square).neighbors() & edge.unwrap() & attack.after.empties();
        let defence = defences.next();
        assert!(
            corners_offered(Turn::new(attack.after, defence.unwrap()).unwrap()).contains(offered)
        );
    }
}
