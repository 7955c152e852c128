//! `outflank gtp`, which lets other programs play the engine.

use outflank::reversi::Game;

use crate::{DARK_MUST_PASS, WIPE_OUT, outflank};

fn replies(commands: &str) -> Vec<String> {
    let outcome = outflank(&["gtp", "--level", "easy", "--seed", "1"], commands);
    assert_eq!(outcome.status, Some(0));
    outcome.stdout.split_terminator("\n\n").map(|reply| reply.trim_end().into()).collect()
}

#[test]
fn it_echoes_ids_skips_comments_and_stops_at_quit() {
    let replies = replies("7 name\n\n# hello\nprotocol_version # two\n8 dance\nquit\nname\n");
    assert_eq!(replies, ["=7 Outflank", "= 2", "?8 unknown command", "="]);
}

#[test]
fn it_plays_a_whole_legal_game_when_asked_for_each_side_in_turn() {
    let mut replies = replies(&("genmove black\ngenmove white\n".repeat(60) + "final_score\n"));
    let result = replies.pop().unwrap();
    let moves: String =
        replies.iter().map(|reply| &reply[2..]).filter(|&reply| reply != "pass").collect();
    let score = moves.parse::<Game>().unwrap().position().score().unwrap();
    let margin = score.margin(outflank::reversi::Color::Dark);
    assert_eq!(result, format!("= {}+{}", if margin > 0 { 'B' } else { 'W' }, margin.abs()));
}

#[test]
fn a_pass_may_be_sent_or_left_out() {
    for pass in ["", "play black PASS\n", "genmove b\n"] {
        let replies = replies(&format!("outflank-position {DARK_MUST_PASS}\n{pass}play w C5\n"));
        assert!(replies.iter().all(|reply| reply == "=" || reply == "= pass"), "{replies:?}");
    }
}

#[test]
fn what_is_refused_changes_nothing() {
    let refusals = [
        ("play black a1", "? illegal move"),
        ("play white e3", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("play black z9", "? syntax error"),
        ("play green f5", "? syntax error"),
        ("genmove", "? syntax error"),
        ("genmove white", "? it is Dark's turn"),
        ("boardsize 19", "? unacceptable size"),
        ("set_game Go", "? unsupported game"),
        ("time_left black soon 0", "? syntax error"),
        ("time_settings inf 0 0", "? syntax error"),
        ("reg_genmove white", "? it is Dark's turn"),
        ("undo", "? cannot undo"),
        ("final_score", "? cannot score"),
    ];
    for (command, refusal) in refusals {
        let replies = replies(&format!("showboard\n{command}\nshowboard\n"));
        assert_eq!((replies[1].as_str(), &replies[2]), (refusal, &replies[0]));
    }
}

#[test]
fn undo_takes_back_a_move() {
    let replies = replies(&format!("outflank-position {WIPE_OUT}\nfinal_score\nundo\nplay b h8\n"));
    assert_eq!(replies, ["=", "= B+64", "=", "="]);
}

#[test]
fn an_unknown_level_is_wrong_usage() {
    let outcome = outflank(&["gtp", "--level", "godlike"], "");
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.stderr.contains("Beginner, Easy"));
}

#[test]
fn it_says_which_game_it_plays() {
    assert_eq!(
        replies("list_games\nset_game Othello\nset_game reversi\n"),
        ["= Othello\nReversi", "=", "="]
    );
}

#[test]
fn a_move_can_be_asked_for_without_being_played() {
    let replies = replies(
        "time_settings 300 0 0\ntime_left b 299.5 0\nshowboard\nreg_genmove b\nshowboard\ngenmove b\n",
    );
    assert_eq!((&replies[2], &replies[3]), (&replies[4], &replies[5]));
    assert_eq!([&replies[0], &replies[1]], ["=", "="]);
}
