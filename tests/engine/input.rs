//! How the commands read files and links.

use crate::outflank;

#[test]
fn a_binary_file_reaches_the_reader_unchanged() {
    let mut wtb = vec![20, 26, 3, 1, 1, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
    wtb.extend([0xff, 0, 0xfe, 0, 3, 0, 32, 32, 56, 64]);
    wtb.resize(16 + 68, 0);
    assert!(outflank(&["show", "-", "--json"], wtb).stdout.contains(r#""transcript":"f5d6""#));
}

#[test]
fn a_link_to_a_file_is_not_taken_for_a_path() {
    let outcome = outflank(&["show", "https://example.org/games.pgn"], "");
    assert!(outcome.stderr.contains("links are never fetched"), "{}", outcome.stderr);
    assert_eq!(outcome.status, Some(1));
}
