# Games that are written out, replayed, pasted or uploaded.

command-transcript = Write out a game's moves, to share or to open in another program
    .game = A game's number, or a pasted game or position (default: your latest)
    .format = How to write it (default: Moves)
    .file = A file with a game in it, up to 8 MB
    .pick = Which game, if the file holds many
command-replay = Watch a game as an animation
    .game = A game's number, or a pasted game (default: your latest)
    .file = A file with a game in it, up to 8 MB
    .pick = Which game, if the file holds many

format-moves = Moves
format-board = Board
format-ggf = GGF
format-pgn = PGN

replay-alt = A replay that ends: { $result }.

source-stored =
    { $moves ->
        [one] **Game #{ $game }** · ⚫ { $dark } against ⚪ { $light } · { $moves } move
       *[other] **Game #{ $game }** · ⚫ { $dark } against ⚪ { $light } · { $moves } moves
    }
source-pasted =
    { $moves ->
        [one] **Pasted game** · { $moves } move
       *[other] **Pasted game** · { $moves } moves
    }
source-which = There are { $games } games in that. Which one?
source-unreadable =
    { $games ->
        [one] I can't read { $games } game. In game { $number }, { $why }.
       *[other] I can't read { $games } games. In game { $number }, { $why }.
    }
source-more = The first { $games } are listed. For a later one, run the command again and give its number in `pick`.
source-menu = Games { $first } to { $last }

## Why a text is not a game. Each is the $why of source-unreadable and refusal-unreadable.

unreadable-too-long = the text is over { $megabytes } MB
unreadable-too-many-games = there are over { $most } games in it
unreadable-record-too-long = the record is far too long to be one game
unreadable-link-only = the link has no moves in it, and links are never fetched; paste the moves
unreadable-no-game = there are no moves or board in it; a game looks like f5d6c3
unreadable-many-games = there are { $games } games in it; give one
unreadable-taken = move { $number }, { $square }, is taken
unreadable-flips-nothing = move { $number }, { $square }, flips nothing
unreadable-after-the-end = the game was over after move { $last }, but { $square } follows
unreadable-mirrored = { $square } cannot open a game; the board looks mirrored
unreadable-needless-pass = move { $number } passes, but { $color } has a move
unreadable-wrong-color = move { $number }, { $square }, is given to { $given }, but it is { $turn }'s turn
unreadable-no-square = at move { $number }, { $word } is no square
unreadable-word = at move { $number }, "{ $word }" is no square
unreadable-no-row = the last move, { $column }, has no row
unreadable-digit-pairs = row and column order is ambiguous; give squares such as f5
unreadable-variation = moves in brackets look like a variation; take it out, or take out the brackets
unreadable-bracket-in-comment = a `]` in a comment hides where the moves go on; take it out, or write it as `\]`
unreadable-not-text = it is not plain UTF-8 text
unreadable-square-count = the board has { $squares } squares, not 64
unreadable-no-side = the board does not say who moves; put X or O after it
unreadable-fen = Reversi programs disagree on what FEN means; give the moves or the 64 squares
unreadable-another-game = this SGF is not Reversi
unreadable-another-size = the board is not 8x8
unreadable-late-setup = the record sets up discs after the first move
unreadable-anti = this is anti-Reversi, where the fewest discs win
unreadable-unknown-start = the record has a starting position of its own; give the 64 squares and the moves
unreadable-grid-number = the grid must have move { $number } exactly once
unreadable-bad-json = the JSON is damaged or cut short
unreadable-wthor-length = the WTHOR file is not as long as its header says
unreadable-open-comment = a comment is never closed; the text looks cut short
unreadable-open-bracket = a bracket is never closed; the text looks cut short
