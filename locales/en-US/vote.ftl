# A game in which a channel votes on each move against the bot.

player-channel = The channel
vote-open = { $disc } **Tap a move to vote** for { $color }.
vote-window-seconds =
    { $count ->
        [one] Voting closes { $count } second after the first vote.
       *[other] Voting closes { $count } seconds after the first vote.
    }
vote-window-minutes =
    { $count ->
        [one] Voting closes { $count } minute after the first vote.
       *[other] Voting closes { $count } minutes after the first vote.
    }
vote-window-hours =
    { $count ->
        [one] Voting closes { $count } hour after the first vote.
       *[other] Voting closes { $count } hours after the first vote.
    }
# $when shows as "in 40 seconds".
vote-closes = Voting closes { $when }.
# $tally is like "f5 ×3 · d3 ×1".
vote-tally = 🗳️ Votes: { $tally }
vote-last-tally = -# The last vote ended with { $tally }.
vote-counted = 🗳️ Your vote for **{ $square }** is counted. To change a vote, tap another move. From now on I won't confirm each vote: the board shows the count.
vote-thanks =
    { $voters ->
        [one] Thank you to the one person who voted.
       *[other] Thank you to the { $voters } people who voted.
    }
vote-sharpest =
    { $times ->
        [one] 🎯 Voted for the best move most often (once): { $names }
       *[other] 🎯 Voted for the best move most often ({ $times } times): { $names }
    }
vote-sharpest-more = 🎯 Voted for the best move most often ({ $times } each): { $names }, and { $more } more
vote-result-idle = **No result**: nobody voted for a week.
vote-result-ended = **No result**: the game was ended early.
vote-end-question = End game #{ $game } for the whole channel, with no result?
vote-ended = You ended game #{ $game }.
vote-forced-private = Only you could see that game, so I have ended it. This server does not let you use your own apps in public (the Use External Apps permission). Ask a moderator to add Outflank.
button-end-game = End game

refusal-vote-window = `vote` is how long voting stays open on each move, from `10s` to `1d`, such as `30s`, `5m` or `12h`.
refusal-vote-options = A game with `vote` is public and starts from the standard position. Leave out `start`, `position`, `private` and `coach`.
refusal-vote-under-way = This channel is already voting in game #{ $game }, and `/board` shows it. If it is left without a vote for an hour, or for its voting time if that is longer, you can start another.
refusal-vote-closed = Voting on that move has closed.
refusal-vote-by-tapping = This channel is voting in game #{ $game }. Tap a move on its board to vote. It has no hints or undos, and **End game** ends it.
refusal-not-starter = While people are still voting, only the person who started this game or a moderator can end it.
refusal-fair-vote = You have voted in game #{ $game }, so I give no help with it until it is over.
