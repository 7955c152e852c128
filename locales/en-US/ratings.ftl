command-leaderboard = Who leads this server: by rating, in puzzles, or this month
    .board = Which one (default: Rating, or else one that has somebody on it)
command-stats = A player's rating and results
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
leaderboard-puzzles-line = `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } solved
leaderboard-puzzles-key = -# 🔥 is days in a row. Only puzzles solved in this server are counted as solved.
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
stats-no-rating = Rating in this server: none yet; it starts from 1500 with a first rated game here
stats-everywhere = These are your results from everywhere. A server shows its own rating.
stats-private = **Only you see this.** Your puzzles and your games against the bot, from everywhere, private ones included:
stats-global-rating =
    { $games ->
        [one] Rating across servers: **{ $rating }**, from { $games } rated game
       *[other] Rating across servers: **{ $rating }**, from { $games } rated games
    }
stats-as-color = { $disc } As { $color } against people: { $won } won, { $drawn } drawn, { $lost } lost
stats-against-you = Against you: { $won } won, { $drawn } drawn, { $lost } lost
stats-at-level = 🤖 Against { $level }: { $won } won, { $drawn } drawn, { $lost } lost
stats-auto = 🪜 Against Auto: { $won } won, { $drawn } drawn, { $lost } lost, and now on { $place }
stats-highest-level = Highest level beaten without help: **{ $level }**
stats-no-level = Highest level beaten without help: none yet
stats-puzzle-rating =
    { $puzzles ->
        [one] Puzzle rating: **{ $rating }**, after { $puzzles } puzzle
       *[other] Puzzle rating: **{ $rating }**, after { $puzzles } puzzles
    }
stats-alt = A chart of the rating by game, from { $first } to { $last }.
