command-review = See what to learn from a game, one mistake at a time
    .game = A game's number, or a pasted game or position (default: your latest)
    .file = A file with a game in it, up to 8 MB
    .pick = Which game, if the file holds many
    .color = Which side was yours, in a pasted game

review-progress = Reviewing… { $bar } { $done } of { $moves } moves
review-progress-deep = Looking deeper, whenever the engine is free… { $bar } { $done } of { $moves } moves
review-guessed = I took that message to mean these moves: `{ $transcript }`. If that is wrong, paste the game into `/review`.
review-which-side = Which side was yours?
button-named-side = { $color }: { $name }
# What a review calls its reader.
review-you = You

## A lesson. With its reason, it has at most 60 words. 🛑 and 🟨 are the marks in its picture, and
## $disc is the emoji of the reader's side.

lesson-title = { $disc } **Mistake { $rank } of { $count }**
lesson-played = On move { $number } you played 🛑 **{ $square }**.
lesson-better = 🟨 **{ $square }** was better.
lesson-gain =
    { $exact ->
        [yes]
            { $discs ->
                [one] With best play, it ends { $discs } disc better.
               *[other] With best play, it ends { $discs } discs better.
            }
       *[no]
            { $discs ->
                [one] With best play, it ends about { $discs } disc better.
               *[other] With best play, it ends about { $discs } discs better.
            }
    }
lesson-could-win = Until then, you could still win.
lesson-could-draw = Until then, you could still draw.
lesson-was-ahead = Until then, you stood better.
lesson-was-close = Until then, the game was close.
lesson-win-to-draw = That turned a win into a draw.
lesson-was-behind = You were already far behind by then.
lesson-key = -# ◆ marks flips. Numbers show what follows.
lesson-hidden = -# 🔒 Some moves are hidden. **Details** says why.
lesson-no-mistakes = I found no mistake of yours in this game.
lesson-title-best = { $disc } **Your best move**
lesson-found = On move { $number } you found 🟨 **{ $square }**.
lesson-none-better = No other move was better.
lesson-margin =
    { $exact ->
        [yes]
            { $discs ->
                [one] The next best move ends { $discs } disc worse.
               *[other] The next best move ends { $discs } discs worse.
            }
       *[no]
            { $discs ->
                [one] The next best move ends about { $discs } disc worse.
               *[other] The next best move ends about { $discs } discs worse.
            }
    }
lesson-avoided = You stayed away from 🛑 **{ $square }**.
button-try-it-again = Try it again
button-next-mistake = Next mistake
button-first-mistake = First mistake

## A second try. $played is the move from the game.

retry-question = { $disc } **Move { $number }.** In the game you played { $played }. What is better?
retry-best = ✅ **{ $square }** is right: no move is better.
retry-better = 👍 **{ $square }** is better than { $played }, but not the best.
retry-same = ❌ **{ $square }** is the move that you played in the game.
retry-not-enough = ❌ **{ $square }** is a mistake too.
retry-gains =
    { $exact ->
        [yes]
            { $discs ->
                [one] With best play, it ends { $discs } disc better than { $played }.
               *[other] With best play, it ends { $discs } discs better than { $played }.
            }
       *[no]
            { $discs ->
                [one] With best play, it ends about { $discs } disc better than { $played }.
               *[other] With best play, it ends about { $discs } discs better than { $played }.
            }
    }
retry-costs =
    { $exact ->
        [yes]
            { $discs ->
                [one] Your move ends { $discs } disc worse than the best one.
               *[other] Your move ends { $discs } discs worse than the best one.
            }
       *[no]
            { $discs ->
                [one] Your move ends about { $discs } disc worse than the best one.
               *[other] Your move ends about { $discs } discs worse than the best one.
            }
    }
button-play-on-with = Play on

## A review's details. $yours says whether $player is the reader.

review-title = **Review**
review-title-deep = **Deeper review**
review-accuracy = Accuracy: { $players }
review-accuracy-of = { $disc } { $player } **{ $percent }%**
review-lost-by =
    { $yours ->
        [yes] **Move { $number } lost you the game.**
       *[no] **Move { $number } lost the game for { $player }.**
    }
review-drawn-by =
    { $yours ->
        [yes] **Move { $number } cost you the win.**
       *[no] **Move { $number } cost { $player } the win.**
    }
review-behind-by =
    { $yours ->
        [yes] **You fell behind at move { $number }.**
       *[no] **{ $player } fell behind at move { $number }.**
    }
review-flawless = Neither side made a mistake.
review-costliest = **The moves that mattered most**
review-hidden = 🔒 **Hidden moves: { $moves }.** They come too near an unfinished game that you are part of ({ $games }), so this review leaves them out. Ask again when that game is over.
review-move-hidden = Move { $number } is hidden.
review-key-exact = -# The chart shows how many discs ahead best play would finish, with Dark above the line. All values are exact.
review-key-exact-after = -# The chart shows how many discs ahead best play would finish, with Dark above the line. Values are estimates up to the dashed line, at move { $number }.
review-key-estimates = -# The chart shows how many discs ahead best play would finish, with Dark above the line. Values are estimates.
review-alt = A chart of Dark's lead in discs. { $samples }.
review-alt-sample = move { $number }: { $lead }
button-costly-move = { $rank }. Move { $number }
button-step-through = Step through
button-lessons = What to learn

## One move of a review. Its verdict begins with who played what, and ends with what was better.

verdict-played =
    { $yours ->
        [yes] Move { $number }: you played **{ $square }**.
       *[no] Move { $number }: { $player } played **{ $square }**.
    }
verdict-only-move = It was the only move.
verdict-book = It is a book move.
verdict-as-good = It is as good as any.
verdict-book-at-a-cost =
    { $discs ->
        [one] It is a book move and no mistake, though **{ $best }** is about { $discs } disc better.
       *[other] It is a book move and no mistake, though **{ $best }** is about { $discs } discs better.
    }
verdict-better =
    { $exact ->
        [yes]
            { $discs ->
                [one] **{ $best }** was { $discs } disc better.
               *[other] **{ $best }** was { $discs } discs better.
            }
       *[no]
            { $discs ->
                [one] **{ $best }** was about { $discs } disc better.
               *[other] **{ $best }** was about { $discs } discs better.
            }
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
button-back-5 = Back 5
button-back = Back
button-next-5 = Next 5
button-play-on = Play on from here
