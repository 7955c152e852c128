# Playing a game. A command's attributes describe its options, in at most 100 characters each.

command-play = Play against the bot
    .level = How strong the bot is (default: Auto, which follows your results)
    .color = Your colour; Dark moves first (default: the side to move)
    .start = Short is half a game; Balanced skips 8 moves; a handicap gives corners (default: Standard)
    .private = Whether only you see the game (default: False)
    .position = Where to start: moves, a board and side, or an opening's name
    .vote = Let the whole channel vote on each move, for this long: 10s to 1d
    .coach = Whether I ask before you play a blunder, up to three times (default: False)
command-move = Place a disc by typing its square
    .square = A square, such as d3
    .game = The game's number, if you have several here
command-board = Bring a game's board here, from up the channel or from anywhere else
    .game = The game's number (default: yours in this channel, or the one being played here)
command-resign = Give up a game, at once
    .game = The game's number, if you have several here

play-which-level = Whom would you like to play?
button-choose-level = Choose a level

## The board

board-title = **Game #{ $game }**
board-opening-thread = **Game #{ $game }** · ⚫ { $dark } against ⚪ { $light } · opening a thread…
board-series-led = Series: { $leader } leads { $score }.
board-series-level = Series: level at { $score }.
board-last-moves = Last moves: { $moves }
board-move-then-pass = { $square } (pass)
board-passes = **{ $color } has no move and passes.**
board-passed = **{ $color } had no move and passed**, so { $other } moved again.
board-thinking = { $disc } { $player } is thinking…
board-your-move = { $disc } **Your move**, { $player }.
board-waiting = { $disc } Waiting for { $player }.
# $deadline shows as "in 3 days".
board-deadline = Time runs out { $deadline }.
board-first-deadline = Time for the first move runs out { $deadline }.
board-may-fall-behind = -# Discord lets me update this board for only 15 minutes. If you wait longer, tap **Refresh**.
board-superseded = -# { $player }, I closed your other searches and challenges with a live clock, so that you have only this one to watch.
# $opponent is like "🐸 Frog" or "🐸 Frog (Easy)".
board-first-win = 🎉 **A first win against { $opponent }!**
board-next-opponent = Next opponent: **{ $opponent }**
board-not-counted = A game with help, a handicap or a set position doesn't count towards your progress. Next opponent: **{ $opponent }**
board-no-reminders = -# I can't remind you of your turn here. Tap **Tell me by DM** to get each turn in a DM.
board-undo-open = { $asker } asks for an **undo**.
board-undo-accepted = { $asked } accepted the undo.
board-undo-declined = { $asked } declined the undo.
board-draw-open = { $asker } offers a **draw**.
board-draw-declined = { $asked } declined the draw.
board-move-menu = Your move: { $first } to { $last }

button-thinking = Thinking…
button-hint = Hint
button-undo = Undo
button-draw = Draw
button-resign = Resign
button-to-bottom = Move board down
button-rematch = Rematch
button-try-level = Try { $level }
button-review = Review
button-replay = Replay

## How it ended

# A score has the winner's discs first.
result-won = 🏆 { $winner } **wins { $score }** as { $color }.
result-empties =
    { $empties ->
        [one] That includes { $empties } empty square.
       *[other] That includes { $empties } empty squares.
    }
result-drawn = **A draw, 32-32.**
result-resigned = 🏆 { $winner } **wins**: { $loser } resigned, with the discs at { $discs }.
result-timed-out = 🏆 { $winner } **wins**: { $loser } ran out of time, with the discs at { $discs }.
result-agreed-draw = **A draw by agreement**, at { $discs }.
result-forfeited = { $winner } **wins by forfeit**, as { $absent } did not play. The game is not rated.
result-ruled = ⚖️ { $winner } **wins by a ruling**.
result-ruled-draw = ⚖️ **A draw by a ruling.**
result-set-aside = **No result**: a ruling has put another game in its place.
result-idle = **No result**: nobody moved for 30 days.
result-aborted = **No result**: a moderator ended the game.
result-voided = **No result**: a moderator cancelled it.
result-cancelled = **No result**: the tournament was cancelled.
result-unplayed = **No result**: the game ended before both sides had moved.
result-place-gone = **No result**: the game's channel is gone.
result-unseen = **No result**: time ran out, but I had no way to show { $color } that it was their turn.
result-damaged = **No result**: my record of the game was damaged.
result-helped = Helped by hints, undos, a coach or a set position.

## A win against the bot that is shared. $score is shared-score.

shared-win = 🏆 { $player } beat { $opponent } { $score }
shared-score =
    { $helped ->
        [yes] **{ $score }**, with help
       *[no] **{ $score }**
    }
button-beat-this = Beat this
refusal-nothing-to-share = Only its winner can share a game against the bot.

## Resigning

resign-question = Resign game #{ $game }? This can't be undone.
button-keep-playing = Keep playing
resign-kept-playing = Good: play on.
resign-done = You resigned game #{ $game }.
resign-no-result = It had barely begun, so it has no result.

## Notices

notice-accepted = { $player }, the challenge was accepted: [game #{ $game }](<{ $link }>) is on.
notice-reminder = { $player }, it's your move in [game #{ $game }](<{ $link }>).
notice-warning = ⏰ { $player }, your time in [game #{ $game }](<{ $link }>) runs out { $deadline }.
# $links are the numbers of some games, and $more counts those that did not fit.
notice-also-waiting =
    { $more ->
        [0] Also waiting for you: { $links }.
       *[other] Also waiting for you: { $links }, and { $more } more in `/games`.
    }
button-show-board = Show the board
button-show-game = Show #{ $game }
notice-ended = { $players }, [game #{ $game }](<{ $link }>) is over.
notice-won-by = 🏆 { $winner }
# These three stand where a message could not be deleted.
notice-spent = -# This has been dealt with.
notice-moved = -# Game #{ $game } has moved to a newer board.
notice-moved-to = -# Game #{ $game } has moved to [a newer board](<{ $link }>).
notice-thread = **Game #{ $game }** · ⚫ { $dark } against ⚪ { $light } · { $thread }
thread-name = Game #{ $game }: { $dark } v { $light }
