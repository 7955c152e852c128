command-puzzle = Find the one move that wins an endgame
    .difficulty = For a practice puzzle (default: the day's puzzle)
    .theme = What to practise, at a difficulty that suits your puzzle rating

difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard

theme-ending = Win the ending
theme-corner = Win a corner
theme-pass = Force a pass
theme-parity = Parity
theme-mistakes = My mistakes

puzzle-daily = **Daily puzzle #{ $number }**
puzzle-easy = **Easy puzzle**
puzzle-medium = **Medium puzzle**
puzzle-hard = **Hard puzzle**
puzzle-mistake = **My mistakes**
puzzle-to-win = { $disc } { $color } to play and win
puzzle-to-play = { $disc } { $color } to play
puzzle-task = Exactly one move wins. Find it, and then play the game out.
puzzle-task-corner = Exactly one move wins, by winning a corner. Find it, and then play the game out.
puzzle-task-pass = Exactly one move wins, and it forces a pass on the way. Find it, and then play the game out.
puzzle-task-parity = Exactly one move wins, by getting the last move in a region. Find it, and then play the game out.
puzzle-task-mistake = You played **{ $square }**. Find the best move.
puzzle-try-another = Try another move.
puzzle-right = ✅ **{ $square }** keeps the win. The reply: { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** keeps the win. Your opponent has to pass, so go again.
puzzle-wrong = ❌ **{ $square }** doesn't win. Best play goes on { $replies }, and ends like this: { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** doesn't win. The game ends: { $result }.
puzzle-solved = 🎉 **Solved.** { $result }.
puzzle-rating = Puzzle rating: **{ $rating }** ({ $change }).
puzzle-mistakes-left =
    { $mistakes ->
        [0] No other mistake is waiting.
        [one] { $mistakes } more mistake is waiting.
       *[other] { $mistakes } more mistakes are waiting.
    }
puzzle-solved-today = You have solved it today.
puzzle-tries =
    { $tries ->
        [1] You got it at the first try.
       *[other] It took you { $tries } tries.
    }
puzzle-streak =
    { $days ->
        [one] 🔥 Streak: { $days } day (best { $best }).
       *[other] 🔥 Streak: { $days } days (best { $best }).
    }
puzzle-next = The next one comes { $time }.
button-try-again = Try again
button-another-puzzle = Another puzzle
button-share = Share

## My mistakes. $time shows as "3 days ago" or "in 3 days".

mistake-from-game = This is move { $number } of game #{ $game }.
mistake-from-opponent = This is move { $number } of your game against { $opponent }, which you reviewed { $time }.
mistake-from-pasted = This is move { $number } of a game that you reviewed { $time }.
mistake-from-review = This is from a game that you reviewed { $time }.
mistake-comes-back = This position comes back { $time }.
mistake-learnt = You have learnt this one, so it won't come back.

## The day's puzzle in public

# $squares is a red square for each wrong try, and then a green one.
puzzle-shared =
    { $days ->
        [0] { $player } solved daily puzzle #{ $number } { $squares }
        [one] { $player } solved daily puzzle #{ $number } { $squares } · 🔥 { $days } day
       *[other] { $player } solved daily puzzle #{ $number } { $squares } · 🔥 { $days } days
    }
post-task = Exactly one move wins. Tap **Solve** to try it where only you can see.
post-answer = The answer was **{ $square }**. Best play is { $moves }, and ends like this: { $result }.
post-solvers =
    { $tries ->
        [1] ✅ First try: { $names }
       *[other] ✅ { $tries } tries: { $names }
    }
post-solvers-more-tries = ✅ { $tries } or more tries: { $names }
post-names-and-more = { $names }, and { $more } more
button-solve = Solve

refusal-not-solved = Solve the puzzle first, and then you can share it.
refusal-already-shared = You have already shared that here.
