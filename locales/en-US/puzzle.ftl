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
puzzle-answer-costs = -# Once you have used **Show answer**, today's puzzle no longer counts as solved.
puzzle-right = ✅ **{ $square }** keeps the win. The reply: { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** keeps the win. Your opponent has to pass, so go again.
# $result is like "Light wins 36-28".
puzzle-wrong = ❌ **{ $square }** doesn't win, because { $color } answers **{ $reply }**. With best play from there: { $result }.
puzzle-wrong-despite-pass = ❌ **{ $square }** doesn't win, although your opponent has to pass. With best play from there: { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** doesn't win. The game ends: { $result }.
puzzle-solved = 🎉 **Solved.** { $result }.
puzzle-played-out = You played it to the end: { $result }. You had seen the answer, so it doesn't count as solved.
puzzle-answer = The answer is 🟨 **{ $square }**. With best play from there: { $result }.
puzzle-why-takes-corner = **{ $square }** wins because it takes a corner that you would otherwise lose.
puzzle-why-wins-corner = **{ $square }** wins because it leads to your taking the corner **{ $corner }**.
puzzle-why-forces-pass = **{ $square }** wins because your opponent then runs out of moves, and has to pass.
puzzle-why-last-in-region = **{ $square }** wins because it gives you the last move in that part of the board.
puzzle-why-first = **{ $square }** wins because it takes that square before your opponent can.
# $discs is at least 3.
puzzle-why-keeps-discs = **{ $square }** wins because it flips { $discs } discs that stay yours to the end.
puzzle-why-last-move = **{ $square }** wins because it gives you the last move of the game.
puzzle-why-count =
    { $discs ->
        [one] **{ $square }** wins because it ends { $discs } disc better than the next best move.
       *[other] **{ $square }** wins because it ends { $discs } discs better than the next best move.
    }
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
button-show-answer = Show answer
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
post-yesterday =
    { $tries ->
        [1] 🥇 Yesterday's puzzle was solved at the first try by { $names }.
       *[other] 🥇 Yesterday's puzzle was solved in the fewest tries, { $tries }, by { $names }.
    }
post-server-streak =
    { $days ->
        [one] 🔥 This server's streak: **{ $days }** day.
       *[other] 🔥 This server's streak: **{ $days }** days.
    }
post-nobody-yesterday = Nobody here solved yesterday's puzzle. Solve this one to start the server's streak.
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
