command-tournament = Run a Swiss, a round robin, a knock-out or a league
command-tournament-create = Open a tournament in this channel, for people to join
    .format = Round robin and league: everyone meets. Swiss: fewer rounds. Knock-out: losers leave
    .rounds = How many rounds a Swiss has (default: enough to find a winner)
    .clock = Such as 5+3 or 1d (default: this server's, or 5+3 for a club night)
    .rated = Whether its games change ratings (default: False)
    .name = What to call it, in up to 40 characters
    .start = Balanced deals one even opening to all the games of a round (default: Standard)
    .begins = When it begins by itself, such as 30m or Friday 20:00 (default: when you tap Start)
    .pause = Between rounds, such as 0, 5m or 1d (default: 1m under a live clock, otherwise 0)
    .ends = A league's deadline, such as 30d or Sunday 22:00 (default: two weeks after the start)
    .repeat = Open the next one whenever one ends, at the same local hour (default: it does not repeat)
    .zone = The time zone of your times, such as Europe/London (default: this server's)
command-tournament-start = Begin the tournament, or end the pause before its next round (its organiser or a moderator)
    .tournament = Its name or number, if this channel has several
command-tournament-standings = Points, tie-breaks and the crosstable, of this or a past tournament
    .tournament = Its name or number (default: this channel's)
command-tournament-withdraw = Leave this channel's tournament, and resign your game in it
    .tournament = Its name or number, if this channel has several
command-tournament-cancel = Call off this channel's tournament and its unfinished games (its organiser or a moderator)
    .tournament = Its name or number, if this channel has several
command-tournament-result = Correct a game's result, or have it replayed (its organiser or a moderator)
    .game = The game's number, or a forfeit from the list
    .result = The colour that wins, a draw, a new game in its place, or a loss for both
    .score = The winner's discs first, such as 38-26 (default: a finished board's margin, or else 64-0)
command-tournament-remove = Take a player out of this channel's tournament (its organiser or a moderator)
    .player = They lose any game that they are playing in it
    .tournament = Its name or number, if this channel has several
command-tournament-organiser = Add a second organiser, who can also rule on your games, or remove them
    .player = Name the second organiser again to remove them
    .tournament = Its name or number, if this channel has several
command-tournament-export = The crosstable as CSV, and the games as PGN
    .tournament = Its name or number (default: this channel's)

format-round-robin = Round robin
format-swiss = Swiss
format-knock-out = Knock-out
format-double-round-robin = Double round robin
format-league = League
repeat-weekly = Weekly
repeat-monthly = Monthly
award-draw = Draw
award-replay = Replay
award-double-forfeit = Double forfeit
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Forfeit in round { $round } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-unplayed-label = { $code } · Not played · ⚫ { $dark } { $score } ⚪ { $light }

## The sign-up sheet

tournament-swiss = Swiss tournament
tournament-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
tournament-most-rounds =
    { $rounds ->
        [one] up to { $rounds } round
       *[other] up to { $rounds } rounds
    }
pause-seconds =
    { $count ->
        [one] { $count } second between rounds
       *[other] { $count } seconds between rounds
    }
pause-minutes =
    { $count ->
        [one] { $count } minute between rounds
       *[other] { $count } minutes between rounds
    }
pause-hours =
    { $count ->
        [one] { $count } hour between rounds
       *[other] { $count } hours between rounds
    }
pause-days =
    { $count ->
        [one] { $count } day between rounds
       *[other] { $count } days between rounds
    }
tournament-players =
    { $players ->
        [one] **{ $players } player** { $names }
       *[other] **{ $players } players** { $names }
    }
tournament-begins = It begins on { $time }, { $when }.
tournament-how-to-join = -# Tap Join to enter. { $organiser } starts it, with 2 to { $most } players.
tournament-how-to-join-unorganised = -# Tap Join to enter. A moderator starts it, with 2 to { $most } players.
tournament-how-to-join-scheduled = -# Tap Join to enter, and I'll ping you shortly before. It takes 2 to { $most } players.
tournament-how-to-join-late = -# You can still join, from the next round and with no points.
stage-signing-up = not started
stage-playing = round { $round } of { $rounds }
stage-finished = finished
stage-cancelled = cancelled
button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-sit-out = Sit out
button-play-after-all = Play after all
button-come-back = Come back
button-claim = Claim the win
button-check-in = Check in
button-hold = Hold
button-release = End the hold
button-next-round = Next round
button-readmit = Let back in
button-crosstable = Crosstable
button-bracket = Bracket
button-export-tournament = Export

## What happens to it

tournament-started =
    { $rounds ->
        [one] The tournament is on: { $players } players, { $rounds } round.
       *[other] The tournament is on: { $players } players, { $rounds } rounds.
    }
tournament-start-is-near = ⏰ **{ $name }** begins { $when }.
tournament-check-in = Tap **Check in** before then, or it begins without you: { $players }
tournament-checked-in = ✅ You are checked in.
tournament-check-in-closed = **{ $name }** begins without the players who did not check in.
tournament-queued = It begins five minutes after the tournament that is running in this channel ends.
tournament-waits-for-channel = **{ $name }** has to wait, because another tournament is running here. I'll ping its players when that one ends.
tournament-too-few = **{ $name }** has not begun, because it has fewer than 2 players. Tap **Start** once they have joined.
tournament-too-few-checked-in = **{ $name }** has not begun, because fewer than 2 players checked in. **Start** begins it with everyone who has joined.
tournament-cannot-post = I may not post in this channel, so pairings and boards won't appear by themselves. **In each round, use `/board` to get yours.**
tournament-entered = You play in round { $round }. I'll ping you when it begins.
tournament-plays-now = You have a game in round { $round }, which is under way.
tournament-sits-out = You sit out round { $round }, and score nothing in it. After that you are paired again.
tournament-sits-out-forfeit = You sit out round { $round }, so your opponent in it wins by forfeit. After that you play again.
tournament-no-show = { $player }, you did not turn up for your game, so you have forfeited it and are withdrawn from the tournament.
tournament-how-to-come-back = Tap **Come back** to play from the next round.
claim-open = { $player }, Dark has not turned up. Tap **Claim the win**, or you both forfeit { $deadline }.
claim-done = You win game #{ $game } by forfeit.
result-both-forfeited = **Both players forfeit**: neither turned up. The game is not rated.
result-ruled-double-forfeit = ⚖️ **Both players forfeit by a ruling.** The game is not rated.
tournament-left = { $player } has left the tournament.
tournament-withdrew = { $player } has withdrawn from the tournament.
tournament-cancelled = { $by } has cancelled the tournament.
tournament-games-cancelled = Its unfinished games end with no result.
tournament-won = ### 🏆 { $player } wins
tournament-tied = ### 🏆 A tie for first
tournament-no-winner = ### No winner
tournament-over = The tournament is over.
tournament-congratulations = Congratulations, { $players }!
tournament-ended-early = It ended early, because no further round could be paired.

## Rulings

ruling-won = ⚖️ { $by } has ruled that { $winner } wins game #{ $game } against { $loser }.
ruling-drawn = ⚖️ { $by } has ruled that game #{ $game }, between { $dark } and { $light }, is a draw.
ruling-replay = ⚖️ { $by } has ruled that { $dark } and { $light } replay game #{ $game }.
ruling-forfeit-won = ⚖️ { $by } has ruled that { $winner } wins against { $loser } in round { $round }.
ruling-forfeit-drawn = ⚖️ { $by } has ruled that { $dark } and { $light } draw in round { $round }.
ruling-forfeit-replay = ⚖️ { $by } has ruled that { $dark } and { $light } play their game of round { $round } after all.
ruling-unplayed-won = ⚖️ { $by } has ruled that { $winner } wins against { $loser }.
ruling-unplayed-drawn = ⚖️ { $by } has ruled that { $dark } and { $light } draw.
ruling-unplayed-replay = ⚖️ { $by } has ruled that { $dark } and { $light } play their game after all.
ruling-double-forfeit = ⚖️ { $by } has ruled that { $dark } and { $light } both forfeit their game.
ruling-score = It counts as { $score }.
ruling-deadline-moved = ⏰ { $by } has moved the deadline to { $time }.
ruling-organiser-added = ⚖️ { $by } has made { $player } the tournament's second organiser.
ruling-organiser-removed = ⚖️ { $by } has removed { $player } as the tournament's second organiser.
ruling-replay-waits = The replay begins as soon as both are free.
ruling-ratings-follow = Ratings follow the ruling.
ruling-unrated = That game no longer counts for ratings.
ruling-as-played = That changes the standings only: ratings stay as the game was played.
ruling-removed = ⚖️ { $by } has removed { $player } from the tournament.
ruling-readmitted = ⚖️ { $by } has let { $player } back into the tournament.
ruling-removal-costs = Game #{ $game } goes to { $winner }.
ruling-removal-costs-all = Their unfinished games go to their opponents: { $players }
ruling-plays-on = The organiser's own game plays on, and only a moderator can rule on it.
ruling-still-out = A game that they lost meanwhile stays lost, unless `/tournament result` changes it.
ruling-start-held = ⏸️ { $by } has put off the start. It now waits for **Start**.
ruling-held = ⏸️ { $by } is holding the next round.
ruling-resumed = ▶️ { $by } has let the tournament go on.
ruling-announced = Done, and announced in { $link }.

## Rounds and standings

round-heading = ### Round { $round } of { $rounds }
round-heading-named = ### { $name } · Round { $round } of { $rounds }
round-key = -# Dark is named first. ↻ marks a replay.
# Between two players' names, until there is a score.
score-pending = v
round-bye = { $player } has a bye
round-forfeit = { $player } wins by forfeit, as { $absent } did not play
round-forfeit-short = { $player } wins; { $absent } forfeits
round-double-forfeit = { $dark } and { $light } both forfeit
round-awaited = The tournament is waiting for these games:
round-awaited-more = … and { $more } more
round-awaited-unplayed = Games that have not begun, which the crosstable lists: { $unplayed }
round-awaited-advice = -# `/tournament result` decides a game now.
round-higher-seed = { $player } goes on as the higher seed.
round-sitting-out = Sitting out: { $names }
round-next = **Round { $round } begins { $when }.**
round-held = **Round { $round } waits for the organiser.**
round-watch = Go to a game in progress
round-board-link = Game #{ $game } is at { $link }.
standings-line = `{ $rank }` **{ $points }** { $points ->
        [1] pt
       *[other] pts
    } · { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } discs
standings-line-knock-out = `{ $rank }` { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } discs
standings-tie-break = tie-break { $quotient }
standings-withdrawn = withdrawn
standings-removed = removed
standings-key = -# Won-drawn-lost. The tie-break is Brightwell's: discs, plus six for each of the opponents' points.
standings-key-knock-out = -# Won-drawn-lost. Places go by the round reached.
standings-key-struck = -# Whoever leaves with under half of their games played has all their results struck.
standings-empty = Nobody has joined yet.
standings-others = Other tournaments of this server
crosstable-key = -# Round by round: `+3` beat number 3, `=3` drew, `-3` lost, `?3` no result. `*` is a bye. Points are in bold.
crosstable-key-to-come = `>3` is still to come.
bracket-round = __Round { $round }__
bracket-quarter-finals = __Quarter-finals__
bracket-semi-finals = __Semi-finals__
bracket-final = __Final__
bracket-key = -# Numbers are seeds, and winners are in bold. After two draws, the higher seed goes on.
stats-tournament = 🏆 Place { $rank } of { $players } in { $name }
stats-tournament-unplaced = 🏆 No place in { $name }
tournament-export =
    { $games ->
        [0] Here is the crosstable. There is no played game to go with it yet.
        [one] Here are the crosstable and { $games } finished game, which `/review` can read.
       *[other] Here are the crosstable and { $games } finished games, which `/review` can read.
    }
tournament-csv-alt = The crosstable, for a spreadsheet
tournament-pgn-alt = The games, in PGN

## Leagues. $players is a list of mentions, $time a date and time, and $when is like "in 3 days".

league-started = The league is on, with { $players } players.
stage-league = games decided: { $decided } of { $games }
league-how-to-play = Tap **Ready** when you have time for a game. It begins as soon as one of your opponents is ready too.
league-all-begun = All your games have begun. Their boards follow here, and **My games** lists yours.
league-ready = 🟢 Ready now: { $players }
league-others = Not ready now: { $players }
league-nobody-ready = Nobody is ready just now.
league-you-are-ready = 🟢 You are ready, and that runs out { $when }. I'll ping you if a game begins before then.
league-game-begins = { $player } is ready too, so your game begins now.
league-game-has-begun = Your game has begun.
league-not-ready = You are no longer ready.
league-deadline = The deadline is { $time }, { $when }.
league-usual-deadline = The deadline will be two weeks after the start.
league-past-deadline = The deadline has passed. Games that have begun are played out.
league-deadline-is-near = ⏰ The deadline of **{ $name }** is { $when }, and you have games left.
league-unplayed-games = An unplayed game goes to whoever was ready more often, or else both lose it.
league-games-play-on = They can be played out after it, but the result waits for them.
league-which-deadline = The deadline is { $time }. When should it be?
button-ready = Ready
button-not-ready = No longer ready
button-move-deadline = Move deadline
button-hour-later = An hour later
button-day-later = A day later
button-week-later = A week later
button-hour-sooner = An hour sooner
button-day-sooner = A day sooner
crosstable-key-league = -# `+3 40-24` beat number 3 by that score, `=3` drew, `-3` lost, `?3` no result. Points are in bold. `*` marks a forfeit.
crosstable-playing = playing no. { $numbers }
crosstable-to-play = still to play no. { $numbers }
crosstable-times-ready = ready ×{ $times }
crosstable-key-ready = `×2` counts how often a player was ready, which decides a game that is never played.

## Series. $season is the next message, and $zone is like "Europe/Berlin".

season-name = Q{ $quarter } { $year }
season-heading = **{ $name }** · season { $season }
season-line = `{ $rank }` **{ $points }** · { $player } · events: { $events }
season-empty = No event of this season has finished yet.
season-past-champions = 👑 Champions: { $champions }
season-key = -# Points are in bold. An event gives one for playing, and one for each player who finishes below you. Your best { $counted } count.
season-over = 👑 The season { $season } of **{ $name }** is over. Its title goes to { $players }.
stats-champion = 👑 Champion of { $name }, { $season }
stats-earlier-titles = 👑 Earlier titles: { $more }
series-weekly = weekly (`{ $zone }`)
series-monthly = monthly (`{ $zone }`)
series-cancel-which = This tournament repeats. Do you want to cancel only this one, or end the series too?
series-ended = It will not repeat.
series-goes-on = The next one takes place as planned.
series-stopped = **{ $name }** has had too few players three times in a row, so it no longer repeats. `/tournament create` starts a new series.
stage-dropped = dropped, with too few players
button-season = Season
button-cancel-event = Only this one
button-cancel-series = End the series
