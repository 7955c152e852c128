command-hint = See, privately, what each of your moves against the bot is worth
    .game = The game's number, if you have several
command-review = See where a game was won and lost
    .game = A game's number, or a pasted game or position (default: your latest)
    .file = A file with a game in it, up to 8 MB
    .pick = Which game, if the file holds many
command-explore = Try any move on a private board, with the engine's values and lines
    .game = A game's number, a pasted game or position, or an opening's name (default: the start)
    .file = A file with a game in it, up to 8 MB
    .pick = Which game, if the file holds many

## Hints

hint-best = 💡 **Best: { $square }.**
hint-only-move = It is the only move.
hint-no-move = There is no move to make.
hint-key =
    { $exact ->
        [yes] -# Discs that { $color } finishes ahead (+) or behind (-) with best play. These are exact.
       *[no] -# Discs that { $color } finishes ahead (+) or behind (-) with best play. These are estimates.
    }

## Lines of play

line-best = Best line: { $moves }
line-played = After { $square }: { $moves }
line-best-key = -# The numbers on the board are the best line.
line-played-key = -# The numbers on the board are best play after { $square }.
button-best-line = Best line
button-played-line = After { $square }

## A review's summary

review-progress = Reviewing… { $bar } { $done } of { $moves } moves
review-progress-deep = Looking deeper, whenever the engine is free… { $bar } { $done } of { $moves } moves
review-title = **Review**
review-title-deep = **Deeper review**
review-accuracy = Accuracy: { $players }
review-accuracy-of = { $disc } { $color } **{ $percent }%**
review-lost-by = **Move { $number } lost the game for { $color }.**
review-drawn-by = **Move { $number } cost { $color } the win.**
review-behind-by = **{ $color } fell behind at move { $number }.**
review-flawless = No move lost anything.
review-costliest = **The moves that mattered most**
review-hidden = 🔒 **Hidden moves: { $moves }.** They come too near a live game that you are part of ({ $games }), so this review leaves them out. Ask again when that game is over.
review-move-hidden = Move { $number } is hidden.
review-chart-key = -# The chart shows, move by move, how many discs ahead best play would finish: Dark above the middle line, Light below it.
review-all-exact = -# All values are exact.
review-exact-after = -# Values are estimates up to move { $number }, the dashed line, and exact after it.
review-all-estimates = -# Values are estimates.
review-accuracy-key = -# Accuracy is 100% if every move was the best. A move that loses four discs scores half.
review-alt = A chart of Dark's lead in discs. { $samples }.
review-alt-sample = move { $number }: { $lead }
review-guessed = I took that message to mean these moves: `{ $transcript }`. If that is wrong, paste the game into `/review`.
button-costly-move = { $rank }. Move { $number }
button-worst-move = { $color }'s worst
button-step-through = Step through
button-deeper = Deeper
button-explore = Explore

## One move of a review

verdict-only-move = Move { $number }: { $color } played **{ $square }**, the only move.
verdict-book = Move { $number }: { $color } played **{ $square }**, a book move.
verdict-as-good = Move { $number }: { $color } played **{ $square }**, as good as any.
verdict-lost =
    { $discs ->
        [one] Move { $number }: { $color } played **{ $square }** and lost { $discs } disc.
       *[other] Move { $number }: { $color } played **{ $square }** and lost { $discs } discs.
    }
verdict-lost-about =
    { $discs ->
        [one] Move { $number }: { $color } played **{ $square }** and lost about { $discs } disc.
       *[other] Move { $number }: { $color } played **{ $square }** and lost about { $discs } discs.
    }
verdict-win-to-loss =
    { $exact ->
        [yes] That turned a win into a loss.
       *[no] That turned a lead into a deficit.
    }
verdict-win-to-draw =
    { $exact ->
        [yes] That turned a win into a draw.
       *[no] That made the game level.
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] That turned a draw into a loss.
       *[no] The game was level until then.
    }
verdict-better = Better was **{ $best }**.
outlook-level = a draw
outlook-about-level = about level
outlook-ahead = { $color } wins by { $discs }
outlook-about-ahead = { $color } is about { $discs } ahead
outlook-behind = { $color } loses by { $discs }
outlook-about-behind = { $color } is about { $discs } behind
button-back-5 = Back 5
button-back = Back
button-next-5 = Next 5
button-play-on = Play on from here
button-summary = Summary

## The analysis board

explore-title = **Explore**
explore-to-play = Move { $number }: { $disc } { $color } to play
explore-book = 📖 Book moves: { $moves }
explore-played = Played on this server: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** in { $games } game (wins: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** in { $games } games (wins: ⚫ { $dark }, ⚪ { $light })
    }
explore-menu = Play a move: { $first } to { $last }
explore-which-level = You play { $color } from here, in private. Against which level?
button-play-from-here = Play from here

## Why $mover's move $best is better than $other: first what the moves do, then what comes of it.

reason-key-square = { $best } is the square that both sides want: after { $other }, { $opponent } plays it.
reason-opens = { $other } hands { $opponent } a new move, { $square }, which it plays at once. Before you flip a disc, look at what it opens: after { $best }, { $square } stays shut.
reason-denies = { $opponent } wants to play { $square }, and does after { $other }. { $best } takes that move away.
reason-prepares = { $best } gives { $mover } access to { $square }, which it plays next; after { $other } it doesn't get that move.
reason-tempo = { $other } can wait: with { $best } first, { $mover } gets to play both, and after { $other } it doesn't.
reason-spare-move = { $other } can wait, since { $opponent } can't play there. The best line plays { $best } first, and keeps { $other } as a spare move.
reason-contested = The fight is for { $square }: { $opponent } takes it at once after { $other }, but { $mover } gets it after { $best }.
reason-recaptured = { $other } doesn't hold its edge: { $opponent } answers at { $square } and flips it straight back.
reason-only-bad-replies = { $best } runs { $opponent } out of safe moves: it must play an X-square ({ $squares }). { $other } leaves it a safe one.
reason-sacrifice = { $best } gives up the { $corner } corner on purpose, to gain a move: once { $opponent } has taken it, { $mover } has { $then } to play, and { $opponent } must move again.
reason-corner-can-wait = The { $other } corner can wait, since { $opponent } can't take it. Play { $best } first, and keep the corner as a spare move.
reason-early-x-square = { $other } is an X-square, and there was no need for it yet: it soon gives { $opponent } a way into the { $corner } corner, which { $best } keeps shut.
reason-safe-moves = { $best } wins the fight for safe moves, and whoever runs out of them has to give up a corner. Four moves into the best line, { $mover } has { $own } to { $opponent }'s { $theirs }; after { $other }, it is { $own_otherwise } to { $theirs_otherwise }.
reason-replies =
    { $fewer ->
        [one] { $best } leaves { $opponent } only { $fewer } move, and { $other } leaves { $more }. Fewer choices soon force bad ones.
       *[other] { $best } leaves { $opponent } only { $fewer } moves, and { $other } leaves { $more }. Fewer choices soon force bad ones.
    }
reason-quieter =
    { $fewer ->
        [one] { $best } is the quiet move: it flips { $fewer } disc, and { $other } flips { $more }. That leaves fewer of { $mover }'s discs next to empty squares, where { $opponent } needs them to find moves.
       *[other] { $best } is the quiet move: it flips { $fewer } discs, and { $other } flips { $more }. That leaves fewer of { $mover }'s discs next to empty squares, where { $opponent } needs them to find moves.
    }
reason-opens-several = { $other } opens new moves for { $opponent } ({ $squares }), which { $best } doesn't.
reason-wipes-out = { $best } flips { $opponent }'s last disc and ends the game.
reason-is-wiped-out = After { $other }, { $opponent } can take every one of { $mover }'s discs.
reason-takes-corner = { $best } takes a corner, which { $mover } doesn't get after { $other }.
reason-gives-corner = { $other } lets { $opponent } take the { $corner } corner at once, and { $best } doesn't.
reason-x-square = { $other } is the X-square of { $corner }, and { $opponent } goes on to win that corner. After { $best } it doesn't.
reason-allows-wedge = After { $other }, { $opponent } wedges at { $wedge } and so wins the { $corner } corner.
reason-wedges = In the line with { $best }, { $mover } wedges at { $wedge } and so wins the { $corner } corner.
reason-swaps-corner = The { $corner } corner goes to { $mover } after { $best }, but to { $opponent } after { $other }.
reason-loses-corner = { $opponent } wins the { $corner } corner after { $other }, but not after { $best }.
reason-wins-corner = { $mover } wins the { $corner } corner after { $best }, but not after { $other }.
reason-forces-pass = In the best line { $opponent } has to pass after { $square }, so { $mover } gets an extra move.
reason-must-pass = In the line with { $other }, { $mover } has to pass after { $square }, so { $opponent } gets an extra move.
reason-last-move =
    { $size ->
        [1] The lone square { $squares } goes to { $mover } after { $best }, but to { $opponent } after { $other }.
       *[other] The last move in the region { $squares } goes to { $mover } after { $best }, but to { $opponent } after { $other }.
    }
reason-keeps-edge = { $mover } ends with { $more } discs on the { $from }-{ $to } edge after { $best }, and { $fewer } after { $other }.
reason-keeps-line = { $mover } ends with { $more } discs on the line { $from }-{ $to } after { $best }, and { $fewer } after { $other }.
