command-leaderboard = Who leads this server: by rating, in puzzles, or this month
    .board = Which one (default: Rating, or else one that has somebody on it)
command-stats = The opponents that a player has beaten, their streaks and their rating
    .player = Whose (default: yours)

ranking-rating = Rating
ranking-puzzles = Puzzles
ranking-month = This month

leaderboard-title = ### Leaderboard
leaderboard-empty = Nobody here has a rating yet. Use `/challenge` with `rated` set to True to get one.
leaderboard-line =
    { $games ->
        [one] `{ $rank }` **{ $rating }** { $player } · { $games } game
       *[other] `{ $rank }` **{ $rating }** { $player } · { $games } games
    }
leaderboard-provisional = -# A ? marks a provisional rating: it rests on few games.
leaderboard-puzzles-title = ### Daily puzzles
leaderboard-puzzles-empty = Nobody has solved the day's puzzle here yet. Use `/puzzle` to be the first.
leaderboard-puzzles-line =
    { $tries ->
        [one] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } solved in { $tries } try
       *[other] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } solved in { $tries } tries
    }
leaderboard-puzzles-key = -# 🔥 is days in a row. Ties go to more puzzles solved in this server, and then to fewer tries.
leaderboard-month-title = ### This month
leaderboard-month-empty = Nobody has won a game here this month. Use `/challenge` to be the first.
leaderboard-month-line =
    { $beaten ->
        [one] `{ $rank }` { $player } · beat **{ $beaten }** person
       *[other] `{ $rank }` { $player } · beat **{ $beaten }** people
    }
leaderboard-month-key = -# Each opponent counts once, rated or not. In a tie, whoever got there first leads. Months go by UTC.
leaderboard-last-month =
    { $beaten ->
        [one] 🏆 Last month's winner: { $player }, who beat { $beaten } person.
       *[other] 🏆 Last month's winner: { $player }, who beat { $beaten } people.
    }

stats-title = **Stats** · { $player }
stats-rating =
    Rating: **{ $rating }** ({ $provisional ->
        [yes] provisional
       *[no] established
    }), from { $games ->
        [one] { $games } rated game
       *[other] { $games } rated games
    }
stats-none = No results yet. `/play` starts a first game.
stats-none-here = No public results in this server yet. `/play` starts a game.
stats-private = **Only you see this.** Your puzzles and your games against the bot, from everywhere, private ones included:
stats-global-rating =
    { $games ->
        [one] Rating across servers: **{ $rating }**, from { $games } rated game
       *[other] Rating across servers: **{ $rating }**, from { $games } rated games
    }
stats-beaten = 🏅 **Beaten without help: { $count } of { $all }** · { $opponents }
stats-best-win = 🏆 Best win: **{ $score }** against { $opponent }, in game #{ $game }
stats-run = ⚡ Most wins in a row against the bot: **{ $best }** (now { $now })
stats-puzzle-streak =
    { $best ->
        [one] 🔥 Longest puzzle streak: **{ $best }** day (now { $days })
       *[other] 🔥 Longest puzzle streak: **{ $best }** days (now { $days })
    }
# $results is a list of the next three, such as "3 won · 1 lost".
stats-against-bot = 🤖 Against the bot: { $results }
stats-as-color = { $disc } As { $color } against people: { $results }
stats-against-you = Their results against you: { $results }
stats-won = { $games } won
stats-drawn = { $games } drawn
stats-lost = { $games } lost
stats-puzzle-rating =
    { $puzzles ->
        [one] Puzzle rating: **{ $rating }**, after { $puzzles } puzzle
       *[other] Puzzle rating: **{ $rating }**, after { $puzzles } puzzles
    }
stats-alt = A chart of the rating by game, from { $first } to { $last }.
