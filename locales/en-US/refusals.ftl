# Why not, in one private line.

## Which game

refusal-no-game-here = You have no unfinished game here. Start one with `/play` or `/challenge`.
refusal-games-elsewhere =
    { $elsewhere ->
        [one] You have no unfinished game in this channel, but { $elsewhere } game elsewhere. `/games` has the links.
       *[other] You have no unfinished game in this channel, but { $elsewhere } games elsewhere. `/games` has the links.
    }
refusal-no-such-game = There is no game #{ $game } here. A game's number is at the top of its board.
refusal-not-a-game-number = `game` takes the number at the top of a board, such as 12.
refusal-which-game = You have several games here. Which one? Give its number in `game`.
refusal-other-channel = Your game #{ $game } is in [another channel](<{ $link }>). Do that there, or get a board here with `/board`.

## Playing

refusal-spectator = You are not playing in game #{ $game }. Start your own with `/play` or `/challenge`.
refusal-game-over = Game #{ $game } is over.
refusal-out-of-time = Game #{ $game } is over: { $color } ran out of time.
refusal-not-your-turn = It's not your turn: { $player } is to move.
refusal-opponents-turn = It's not your turn: your opponent is to move.
refusal-bot-is-thinking = It's not your turn: the bot is still thinking.
refusal-newer-board = That board is out of date, so nothing was played. Game #{ $game } is on [a newer board](<{ $link }>).
refusal-stale = That board was out of date: game #{ $game } had already moved on, so this tap changed nothing.
refusal-not-a-square = That is not a square. A square is a letter from a to h and a number from 1 to 8, and passes are automatic. You can play { $legal }.
refusal-taken = { $square } is already taken. You can play { $legal }.
refusal-flips-nothing = { $square } flips nothing, and a move must outflank. You can play { $legal }.
refusal-nothing-to-undo = You have no move to take back yet.
refusal-no-undo = Rated games and tournament games allow no undo.
refusal-bot-plays-on = The bot doesn't agree to draws. Play on, or `/resign`.
refusal-undo-already-asked = You have already asked for an undo. You can ask again after the next move.
refusal-draw-already-offered = You have already offered a draw. You can offer again after the next move.
refusal-own-offer = This is your own offer, so your opponent has to accept it. To withdraw it, tap **Decline**.
refusal-offer-closed = That offer no longer stands.

## Starting a game

refusal-your-games = You have { $most } unfinished games, which is the limit. Finish or resign one first.
refusal-their-games = { $player } has { $most } unfinished games, which is the limit.
refusal-challenge-self = You can't challenge yourself. Try `/play` for a game against the bot.
refusal-challenge-bot = Other bots can't play. Challenge a person, or try `/play` for a game against me.
refusal-challenge-outsider = That person is not in this server.
refusal-challenge-in-dm = Nobody else can see this conversation. Challenge people where they are, `/find` an opponent, or `/play` me here.
refusal-too-many-challenges = You have too many challenges that nobody has accepted. Give them time, and try again in an hour.
refusal-pestering = You have challenged { $player } too many times without a game. Try again in an hour.
refusal-takes-no-challenges = { $player } has switched challenges off.
refusal-challenge-accepted = That challenge has already been accepted.
refusal-challenge-declined = That challenge was declined.
refusal-challenge-withdrawn = That challenge was withdrawn.
refusal-challenge-expired = That challenge has expired. Make a new one with `/challenge`.
refusal-challenge-superseded = That challenge is closed, because its sender has begun another game.
refusal-challenge-gone = That challenge is no longer open. Make a new one with `/challenge`.
refusal-own-challenge = This is your own challenge, so someone else has to accept it.
refusal-not-your-challenge = That challenge is not yours to answer. Make your own with `/challenge`.
refusal-rematch-asked = You have already asked for a rematch.
refusal-rematch-live = That is already being played, as game #{ $game }. `/board` shows it.
refusal-opponent-gone = Your opponent has left Outflank.
refusal-no-rematch = That opponent is not available for a rematch. `/find` looks for another.
refusal-avoided = You asked never to be paired with them again. To undo that, tap **Never pair us again**, then **Allow it again**.
refusal-already-paired = You have already been paired, in game #{ $game }. `/games` has it.
refusal-live-clock-running = You are playing game #{ $game } against the clock. Finish it before you ask for another game with a live clock. `/games` has it.
refusal-rematch-elsewhere = Ask for the rematch [where you played](<{ $link }>).
refusal-search-needs-dm = A slow search can take hours, and I can reach you here for only 15 minutes. To go ahead, let me tell you by DM; `/preferences` switches that.
refusal-search-over = That search is over. `/find` starts another, and `/games` has any game that it led to.
refusal-not-your-search = That search is someone else's. Start your own with `/find`.
refusal-dm-refused = Discord would not let me send you a DM, so nothing has changed. Allow DMs from a server that we share, or open a DM with me and ask there with `/preferences`.
refusal-clock-unreadable = I can't read that clock. `5+3` is five minutes each plus three seconds a move, `12h` and `1d` are the time for each move, and `blitz` and `rapid` work too. The longest is `{ $longest }`.
refusal-clock-no-unit = That clock needs a unit. Which do you mean?
refusal-clock-example = - `{ $clock }` is { $meaning }.
refusal-clock-out-of-range = A clock runs from `1+0` to `{ $live }`, or from `1h` to `{ $longest }`.
refusal-rated-handicap = A rated game can't have a handicap.
refusal-rated-position = A game from a set position can't be rated.
refusal-rated-short-game = A short game can't be rated.
refusal-start-and-position = You gave both a `start` and a `position`. Give one or the other.
refusal-no-such-opening = I know no opening of that name. Pick one from the list as you type, or give moves, such as `f5d6c3`.
refusal-position-over = Nobody can move in that position, so no game can start from it.
refusal-people-only = Clocks and ratings are for games between people. Leave them out to play the bot.

## Files, hints and reviews

refusal-unreadable = I can't read that game: { $why }.
refusal-game-and-file = You gave both a `game` and a `file`. Give one or the other.
refusal-file-too-big = That file is over { $megabytes } MB, which is the limit.
refusal-no-such-pick =
    { $games ->
        [one] `pick` is too high: that holds { $games } game.
       *[other] `pick` is too high: that holds { $games } games.
    }
refusal-fair-play = That would help you in game #{ $game }, which you are playing against a person. Ask again when it is over.
refusal-others-live-game = Game #{ $game } is still being played. Ask again when it is over.
refusal-nothing-to-review = That game has no moves to review.
refusal-no-mistakes = You have no mistakes waiting. `/review` a game of yours, and the clear chances that you missed come back here.
refusal-no-mistake-due = You have solved all your mistakes for now. The next one comes back { $time }.
refusal-reviews-under-way = I am already reviewing two games for you. Ask again when one is done.
refusal-engine-busy = The engine is too busy just now. Please try again in a minute.
refusal-overloaded = I am too busy just now, so that **did not count**. Please try again in a few seconds.
refusal-too-fast = That is too many requests at once. Please wait a few seconds.
refusal-too-many-public-messages = Your commands have made five public posts here in the last minute, which is the limit. Please try again in a minute.
refusal-restored = My data was restored from a backup, and that backup doesn't have what this message shows. `/games` lists your games.
refusal-forgotten = I no longer have that. Please run the command again.

## Moderators and tournaments

refusal-server-only = That only works in a server that has added me.
refusal-not-moderator = That needs the Manage Server permission.
refusal-not-live = Game #{ $game } had already ended. `/admin void` strikes a result.
refusal-still-live = Game #{ $game } is still being played. `/admin abort` ends it.
refusal-no-result = Game #{ $game } has no result to strike.
refusal-no-tournament = There is no tournament in this channel. `/tournament create` opens one.
refusal-tournament-under-way = Another tournament is running in this channel. This one can start once that is over.
refusal-tournament-started = The tournament has started, so its entries are closed. To drop out, use `/tournament withdraw`.
refusal-tournament-over = That tournament is over.
refusal-tournament-full = The tournament is full.
refusal-rounds-are-swiss = Only a Swiss lets you choose how many rounds it has, so leave `rounds` out.
refusal-too-few-entrants = A tournament needs at least 2 players. Organisers who want to play tap Join too.
refusal-not-organiser = Only its organiser or a moderator can do that.
refusal-already-entered = You have already joined.
refusal-not-entered = You are not in this tournament.
refusal-join-to-check-in = You have not joined this tournament yet. Tap **Join** on its sign-up message. That checks you in too.
refusal-bad-span = `pause` takes a length of time with its unit, such as `0`, `5m` or `1d 12h`.
refusal-span-too-long = That is too far off. It can be { $days } days at most.
refusal-bad-time = `begins` and `ends` take a length, such as `30m` or `1d 12h`, or a time, such as `Friday 20:00` or `2027-01-08 20:00`.
refusal-needs-time-of-day = Please add the time of day in full, such as `20:00` or `8pm`.
refusal-day-or-month-first = I can't tell the day from the month in that date. Please name the month, as in `8 January 20:00`.
refusal-wrong-weekday = That date is on another day of the week. Please check it, or give only the date or the weekday.
refusal-no-such-date = There is no such date.
refusal-past-midnight = A time from midnight on could belong to either day. For the night after a Friday, for example, type `Friday 23:59` or `Saturday 0:30`.
refusal-zone-in-time = Please type only the day and the time, and put the time zone in `zone`.
refusal-only-weekdays-repeat = A tournament can repeat weekly or monthly. Type a day such as `every Friday 20:00`, or give the first date and choose `repeat`.
refusal-time-or-length =
    { $minutes ->
        [0] Do you mean a time of day, or a length of time? Please type `{ $time }` or `in { $hours }h`.
       *[other] Do you mean a time of day, or a length of time? Please type `{ $time }` or `in { $hours }h { $minutes }m`.
    }
refusal-needs-zone = For a time of day, set `zone` too, and this server will remember it. A length of time, such as `2h`, needs none.
refusal-no-such-zone = I know no such time zone. Type the capital or the largest city in your zone, such as `London`, and pick from the list.
refusal-time-is-skipped = That time does not exist on that day, because the clocks go forward. Please choose an hour later.
refusal-time-comes-twice = That time comes twice on that day, because the clocks go back. Please choose another, or give a length of time.
refusal-time-has-passed = That time has passed.
refusal-ends-before-start = The deadline has to come after the start. A length in `ends` counts from now.
refusal-ends-is-for-leagues = Only a league has a deadline. Leave `ends` out, or choose the format League.
refusal-league-has-no-pause = A league has no rounds, so it takes no `pause`.
refusal-repeat-needs-time = `repeat` needs `begins` and `zone`, so that each event keeps its local hour. For example: `Friday 20:00` and `Europe/London`.
refusal-one-planned-each = You already have a tournament planned in this channel, or one that repeats. Cancel it first, or use another channel.
refusal-too-many-planned = This channel already has three tournaments planned, which is the limit. Please use another channel.
refusal-league-in-the-way = That league would hold up a tournament that someone else has planned here. Please use another channel, or an earlier `ends`.
refusal-several-tournaments = This channel has several tournaments. Pick the one that you mean in `tournament`.
refusal-deadline-has-passed = The league's deadline has passed.
refusal-same-deadline = That is the deadline already.
refusal-nothing-left-to-play = You have no game left in this league.
refusal-already-organiser = That is the tournament's first organiser. Name someone else.
refusal-not-first-organiser = Only the person who created the tournament, or a moderator, can name its second organiser.
refusal-bot-as-organiser = A bot can't be an organiser.
refusal-organisers-rated-game = The other organiser is still playing that rated game. You can rule on it once it is over, and a moderator can now.
refusal-bad-score = `score` takes two numbers that add up to 64 at most, such as `38-26`.
refusal-score-does-not-fit = That score does not fit that result. A win has unequal numbers and a draw equal ones, and the other results have no score.
refusal-name-too-long = A tournament's name can have { $most } characters at most.
refusal-no-such-tournament = This server has no such tournament.
refusal-which-tournament = Several tournaments have a name like that. Pick one from the suggestions.
refusal-no-sitting-out = This tournament has no further round that you can sit out.
refusal-nothing-to-hold = There is nothing to hold: it is held already, or no round is to come.
refusal-not-paused = The tournament is not paused.
refusal-removed = You were removed from this tournament. Its organiser or a moderator can let you back in.
refusal-not-an-entrant = { $player } is not in this tournament.
refusal-not-removed = { $player } has been let back in already.
refusal-not-in-tournament = Game #{ $game } does not count in any tournament.
refusal-same-result = Game #{ $game } stands that way already.
refusal-moderator-has-ruled = A moderator has ruled on that, so only a moderator can change it.
refusal-own-game = That would change a game of your own, so only a moderator can rule on it, or the other organiser if there is one.
refusal-no-such-forfeit = This channel's tournament has no such forfeit. Pick one from the list in `game`.
refusal-same-forfeit = That result stands that way already.
refusal-nothing-to-claim = Only Light can claim the win, and only until the time that the board shows.
refusal-only-replays-left = Every round has been played, and only a replay is left. To end it now, use `/tournament result`.
refusal-no-round-left = There is no round left to come back for.
refusal-game-replayed = Those two have since played game #{ $game } in its place. Rule on that one.
refusal-player-has-left = One of its players has left the tournament, so it can't be replayed. Choose a result.
refusal-winner-moved-on = It is too late: the knock-out has gone on, and moves have been made in game #{ $game }.

## When something is wrong on our side

trouble-did-not-count = Something went wrong on my side, and that **did not count**. Nothing has changed, so please try again in a moment.
trouble-may-have-counted = Something went wrong on my side, and I can't tell whether that counted. `/board` will show where the game stands.
trouble-counted = That **counted**, but something went wrong while I was showing it. It will catch up by itself.
trouble-done = Done.
trouble-unknown-button = I don't know that button. `/board` brings a fresh board.
trouble-retired-button = That screen is out of date. `/{ $command }` brings a fresh one.
refusal-unknown-command = That command has changed. Restart Discord to get the new one, or see `/help`.
trouble-unreadable-interaction = I could not read that, so it **did not count**. Please try again.
trouble-unsendable = Discord would not take my answer. It may be too large, or a filter in this server may have blocked it.
trouble-missing-permissions = I lack { $permissions } here. You can play on, but I may not be able to keep boards up to date or send reminders until a moderator grants it.
permission-attach-files = Attach Files
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-view-channel = View Channel
